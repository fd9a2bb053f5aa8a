"""The whole config: config.yaml, under a preset, under the command line."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import Field, ValidationError, model_validator
from ruamel.yaml import YAML
from ruamel.yaml.error import MarkedYAMLError, YAMLError

from netres.common.settings import Grid, Section, Whole
from netres.common.sources import WORKFLOW_ROOT
from netres.errors import NetresError
from netres.growth.settings import GrowthSettings
from netres.own.settings import Name, OwnModel, OwnNetwork
from netres.rare.settings import Sampling
from netres.transport.settings import Ensembles, Size, TransportSettings

PRESETS = WORKFLOW_ROOT / "workflow" / "presets"
_OWN_NAMES = ("networks", "models", "parameters")
_CHOICES = ("preset", "engine", "moves", "attachment", "ensemble")
Checked = TypeVar("Checked", bound=Section)


class Config(Section):
    """config.yaml explains each key."""

    preset: Literal["paper", "quick", "smoke"]
    seed: Annotated[Whole, Field(ge=0)]
    engine: Literal["compiled", "igraph"]
    moves: Literal["all", "paper"]
    sizes: Grid[Size]
    ensembles: Ensembles
    sampling: Sampling
    transport: TransportSettings
    growth: GrowthSettings
    networks: dict[Name, OwnNetwork]
    models: dict[Name, OwnModel]

    @model_validator(mode="after")
    def _possible(self) -> Self:
        smallest = min([*self.sizes, *self.transport.sizes])
        if self.ensembles.erdos_renyi.mean_degree >= smallest - 1:
            raise ValueError(f"ensembles.erdos_renyi.mean_degree: too high for N = {smallest}")
        return self


def load_config(overrides: Mapping[str, Any], files: Sequence[Path] = ()) -> Config:
    """Layer the shipped config.yaml, the current folder's, the preset, `files` and `overrides`."""
    base = _read(WORKFLOW_ROOT / "config.yaml")
    if Path("config.yaml").exists():
        base = _merged(base, _read(Path("config.yaml")))
    chosen: dict[str, Any] = {}
    for layer in [*map(_read, files), _lowered(overrides)]:
        chosen = _merged(chosen, layer)
    preset = chosen.get("preset", base["preset"])
    if preset in ("quick", "smoke"):
        base = _merged(base, _read(PRESETS / f"{preset}.yaml"))
    return validated(Config, _merged(base, chosen))


def validated(section: type[Checked], content: Mapping[str, Any], key: str = "") -> Checked:
    try:
        return section.model_validate(content)
    except ValidationError as error:
        raise NetresError(_first_problem(error, key)) from None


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
        if isinstance(value, Mapping):
            value = _lowered(value, "" if within in _OWN_NAMES else key)
        is_choice = key in _CHOICES and within not in _OWN_NAMES and isinstance(value, str)
        result[key] = value.lower() if is_choice else value
    return result


def _merged(base: Mapping[str, Any], top: Mapping[str, Any]) -> dict[str, Any]:
    result = dict(base)
    for key, value in top.items():
        both_nested = isinstance(value, Mapping) and isinstance(base.get(key), Mapping)
        result[key] = _merged(base[key], value) if both_nested else value
    return result


def _first_problem(error: ValidationError, within: str) -> str:
    problem = error.errors()[0]
    key = ".".join(str(part) for part in (within, *problem["loc"]) if part not in ("", "[key]"))
    message = problem["msg"].removeprefix("Value error, ").removeprefix("Input ")
    if problem["type"] == "extra_forbidden":
        return f"config: {key}: unknown key"
    if isinstance(problem["input"], dict):
        return f"config: {key}: {message}" if key else f"config: {message}"
    return f"config: {key}: {message} (got {problem['input']!r})"
