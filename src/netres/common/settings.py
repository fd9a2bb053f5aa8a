"""Building blocks of the typed config. `--config` delivers strings, so numbers are parsed first."""

from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

Item = TypeVar("Item")


class Section(BaseModel):
    """A group of parameters that refuses unknown keys."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


def _number(value: Any) -> Any:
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


Whole = Annotated[int, BeforeValidator(_number)]
Real = Annotated[float, BeforeValidator(_number)]
Count = Annotated[Whole, Field(gt=0)]
Positive = Annotated[Real, Field(gt=0)]
Probability = Annotated[Real, Field(gt=0, lt=1)]
Grid = Annotated[
    list[Item], Field(min_length=1), BeforeValidator(_listed), AfterValidator(_ascending)
]
"""Distinct values, sorted, so that their order in the config changes nothing."""
