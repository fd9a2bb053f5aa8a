"""Building blocks of the typed config. `--config` delivers strings, so numbers are parsed first."""

from collections.abc import Mapping
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from netres.errors import NetresError

Item = TypeVar("Item")


class Section(BaseModel):
    """A group of parameters that refuses unknown keys."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


def as_number(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError("should be a number, not true or false")
    if not isinstance(value, str) or value.isdecimal():
        return value
    try:
        return float(value)
    except ValueError:
        raise ValueError("should be a number") from None


def _listed(value: Any) -> Any:
    if isinstance(value, str):
        return value.split(",")
    return [value] if isinstance(value, int | float) else value


def _ascending(values: list[Any]) -> list[Any]:
    if len(set(values)) < len(values):
        raise ValueError("lists a value twice")
    return sorted(values)


Whole = Annotated[int, BeforeValidator(as_number)]
Real = Annotated[float, BeforeValidator(as_number)]
Count = Annotated[Whole, Field(gt=0)]
Positive = Annotated[Real, Field(gt=0)]
Probability = Annotated[Real, Field(gt=0, lt=1)]
Grid = Annotated[
    list[Item], Field(min_length=1), BeforeValidator(_listed), AfterValidator(_ascending)
]
"""Distinct values, sorted, so that their order in the config changes nothing."""

Checked = TypeVar("Checked", bound=Section)


def validated(
    section: type[Checked], content: Mapping[str, Any], key: str = "", source: str = "config"
) -> Checked:
    """Raises one line, which names the `source` of the content and the wrong key within `key`."""
    try:
        return section.model_validate(content)
    except ValidationError as error:
        raise NetresError(f"{source}: {_first_problem(error, key)}") from None


def _first_problem(error: ValidationError, within: str) -> str:
    problem = error.errors()[0]
    key = ".".join(str(part) for part in (within, *problem["loc"]) if part not in ("", "[key]"))
    message = problem["msg"].removeprefix("Value error, ").removeprefix("Input ")
    if problem["type"] == "extra_forbidden":
        return f"{key}: unknown key"
    if isinstance(problem["input"], dict):
        return f"{key}: {message}" if key else message
    return f"{key}: {message} (got {problem['input']!r})"
