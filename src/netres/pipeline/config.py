"""The whole config: a preset, under the user's files, under the command line."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import reduce
from pathlib import Path
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import Field, FilePath, PrivateAttr, field_validator, model_validator
from ruamel.yaml import YAML
from ruamel.yaml.error import MarkedYAMLError, YAMLError

from netres.common.settings import Grid, Section, Whole, validated
from netres.common.sources import WORKFLOW_ROOT
from netres.errors import NetresError
from netres.graphs.ensembles import ENSEMBLES, named_ensemble
from netres.graphs.settings import EnsembleName, checked_parameters
from netres.growth.settings import GrowthSettings
from netres.rare.effort.settings import Sampling
from netres.studies.settings import Name, OwnModel, OwnNetwork
from netres.transport.paper import PAPER_ENSEMBLES
from netres.transport.settings import Size, TransportSettings

PRESETS = WORKFLOW_ROOT / "workflow" / "presets"
Preset = Literal["paper", "extended", "quick", "smoke"]
_OWN_NAMES = ("networks", "models", "parameters", "sweep")
_CHOICES = ("preset", "engine", "moves", "attachment", "ensemble")


class Config(Section):
    """config.yaml explains each key."""

    preset: Preset
    seed: Annotated[Whole, Field(ge=0)]
    engine: Literal["compiled", "igraph"]
    moves: Literal["all", "paper"]
    sizes: Grid[Size]
    ensembles: dict[EnsembleName, dict[str, Any]]
    sampling: Sampling
    transport: TransportSettings
    growth: GrowthSettings
    networks: dict[Name, OwnNetwork]
    models: dict[Name, OwnModel]
    style: FilePath | None = Field(exclude=True)  # it changes no number, so no record names it
    _stated: frozenset[str] = PrivateAttr(frozenset())

    @property
    def stated_sampling(self) -> dict[str, Any]:
        """Those keys of `sampling` that the user has given, and not the preset."""
        return self.sampling.model_dump(include=set(self._stated))

    @field_validator("ensembles")
    @classmethod
    def _checked(cls, given: dict[str, dict[str, Any]]) -> dict[str, dict[str, Any]]:
        return {
            name: checked_parameters(name, given.get(name, {}), f"ensembles.{name}")
            for name, kind in ENSEMBLES.items()
            if kind.compiled or name in given  # the others have parameters with no usual value
        }

    @model_validator(mode="after")
    def _possible(self) -> Self:
        for name in PAPER_ENSEMBLES:
            smallest = min([*self.sizes, *self.transport.sizes])
            _try_ensemble(name, smallest, self.ensembles[name], f"ensembles.{name}")
        return self

    def parameters_of(self, name: str, given: Mapping[str, Any]) -> dict[str, Any]:
        """Of a user's model. A named ensemble keeps the config's, but for those that are given."""
        own, key = self.models[name], f"models.{name}.parameters"
        if not own.ensemble:
            return dict(given)
        parameters = checked_parameters(
            own.ensemble, {**self.ensembles.get(own.ensemble, {}), **given}, key
        )
        for size in own.sizes:
            _try_ensemble(own.ensemble, size, parameters, key)
        return parameters


def _try_ensemble(name: str, size: int, parameters: Mapping[str, Any], key: str) -> None:
    try:
        named_ensemble(name, size, parameters)
    except NetresError as error:
        raise NetresError(f"config: {key}.{error}") from None


def stated_in(overrides: Mapping[str, Any], files: Sequence[Path] = ()) -> dict[str, Any]:
    """Return all that the `files` and then the `overrides` of the command line state.

    The shipped config.yaml lists every key, so of that file only what differs from the papers'
    values counts.
    """
    layers = [
        _changes(_read(file), _read(PRESETS / "paper.yaml"))
        if file.resolve() == WORKFLOW_ROOT / "config.yaml"
        else _read(file)
        for file in files
    ]
    return reduce(_merged, [*layers, _typed(_lowered(overrides))])


def config_with(stated: Mapping[str, Any]) -> Config:
    """Return the checked config that has the `stated` values, and its preset's for the rest."""
    base = _read(PRESETS / "paper.yaml")
    if stated.get("preset") in get_args(Preset):
        base = _merged(base, _read(PRESETS / f"{stated['preset']}.yaml"))
    config = validated(Config, _merged(base, stated))
    config._stated = frozenset(stated.get("sampling", ()))
    return config


def preset_config(preset: str) -> Config:
    return config_with({"preset": preset})


def _changes(content: Mapping[str, Any], usual: Mapping[str, Any]) -> dict[str, Any]:
    changes = {
        key: value for key, value in content.items() if key not in usual or value != usual[key]
    }
    for key, value in changes.items():
        if isinstance(value, Mapping) and isinstance(usual.get(key), Mapping):
            changes[key] = _changes(value, usual[key])
    return changes


def _read(path: Path) -> dict[str, Any]:
    try:
        content = YAML(typ="safe", pure=True).load(path.read_bytes())
    except MarkedYAMLError as error:
        problem = str(error.problem).split(" with value")[0]
        raise NetresError(f"{path}, line {error.problem_mark.line + 1}: {problem}") from None
    except YAMLError as error:
        raise NetresError(f"{path}: {str(error).splitlines()[0]}; save it as UTF-8") from None
    if not isinstance(content, dict | None):
        raise NetresError(f"{path}: expected lines of the form `key: value`")
    return _lowered(content or {})


def _lowered(content: Mapping[Any, Any], within: str = "") -> dict[str, Any]:
    """Letter case means nothing, except in the names that users give to their own things."""
    result: dict[str, Any] = {}
    for given, value in content.items():
        key = str(given) if within in _OWN_NAMES else str(given).lower()
        if key in result:
            raise NetresError(f"config: {key}: given twice")
        if isinstance(value, Mapping) and within != "parameters":
            value = _lowered(value, "" if within in _OWN_NAMES else key)
        is_choice = key in _CHOICES and within not in _OWN_NAMES and isinstance(value, str)
        result[key] = value.lower() if is_choice else value
    return result


def _typed(content: Any, within: tuple[str, ...] = ()) -> Any:
    """`--config` delivers text only. A model's parameters get the types that YAML gives them."""
    if isinstance(content, Mapping):
        return {key: _typed(value, (*within, key)) for key, value in content.items()}
    if isinstance(content, list):
        return [_typed(item, within) for item in content]
    is_parameter = within[:1] == ("models",) and within[2:3] in (("parameters",), ("sweep",))
    if is_parameter and isinstance(content, str) and re.fullmatch(r"[\w.+~-]+", content):
        with suppress(YAMLError, ValueError):
            value = YAML(typ="safe", pure=True).load(content)
            if isinstance(value, bool | int | float) or content.lower() in ("null", "~"):
                return value
    return content


def _merged(base: Mapping[str, Any], top: Mapping[str, Any]) -> dict[str, Any]:
    result = dict(base)
    for key, value in top.items():
        both_nested = isinstance(value, Mapping) and isinstance(base.get(key), Mapping)
        result[key] = _merged(base[key], value) if both_nested else value
    return result
