"""The whole config: config.yaml, under a preset, under the command line."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field, ValidationError
from ruamel.yaml import YAML
from ruamel.yaml.error import MarkedYAMLError, YAMLError

from netres.errors import NetresError
from netres.growth.settings import GrowthSettings
from netres.settings import Section, Whole
from netres.sources import WORKFLOW_ROOT

PRESETS = WORKFLOW_ROOT / "workflow" / "presets"


class Config(Section):
    """config.yaml explains each key."""

    preset: Literal["paper", "quick", "smoke"]
    seed: Annotated[Whole, Field(ge=0)]
    growth: GrowthSettings


def load_config(overrides: Mapping[str, Any], files: Sequence[Path] = ()) -> Config:
    """Layer the shipped config.yaml, the current folder's, the preset, `files` and `overrides`."""
    base = _read(WORKFLOW_ROOT / "config.yaml")
    if Path("config.yaml").exists():
        base = _merged(base, _read(Path("config.yaml")))
    chosen: dict[str, Any] = {}
    for layer in [*map(_read, files), overrides]:
        chosen = _merged(chosen, layer)
    preset = chosen.get("preset", base["preset"])
    if preset in ("quick", "smoke"):
        base = _merged(base, _read(PRESETS / f"{preset}.yaml"))
    try:
        return Config.model_validate(_merged(base, chosen))
    except ValidationError as error:
        raise NetresError(_first_problem(error)) from None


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
    return content or {}


def _merged(base: Mapping[str, Any], top: Mapping[str, Any]) -> dict[str, Any]:
    result = dict(base)
    for key, value in top.items():
        both_nested = isinstance(value, Mapping) and isinstance(base.get(key), Mapping)
        result[key] = _merged(base[key], value) if both_nested else value
    return result


def _first_problem(error: ValidationError) -> str:
    problem = error.errors()[0]
    key = ".".join(str(part) for part in problem["loc"])
    message = problem["msg"].removeprefix("Value error, ").removeprefix("Input ")
    if problem["type"] == "extra_forbidden":
        return f"config: {key}: unknown key"
    if isinstance(problem["input"], dict):
        return f"config: {key}: {message}" if key else f"config: {message}"
    return f"config: {key}: {message} (got {problem['input']!r})"
