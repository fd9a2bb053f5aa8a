"""The config's `networks` and `models` sections."""

import re
from collections.abc import Mapping, Sequence
from itertools import product
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    FilePath,
    JsonValue,
    PlainValidator,
    model_validator,
)

from netres.common.settings import Count, Grid, Positive, Real, Section, Whole
from netres.common.text import in_words
from netres.graphs.settings import EnsembleName
from netres.rare.effort.schedule import Schedule
from netres.rare.effort.settings import Rungs
from netres.rare.effort.target import Target
from netres.rare.fitting.rates import USUAL_R
from netres.transport.settings import MOST_NODES


def _safe_name(name: str) -> str:
    if not (name.isascii() and name.replace("_", "").replace("-", "").isalnum()):
        raise ValueError("becomes part of file names, so use only letters, digits, - and _")
    return name


def _words(value: Any) -> Any:
    if isinstance(value, list):
        return [str(item) for item in value]
    return value.split(",") if isinstance(value, str) else value


Files = Annotated[tuple[FilePath, ...], BeforeValidator(_words)]
Name = Annotated[str, AfterValidator(_safe_name)]


def _word_or_number(value: Any) -> Any:
    if not re.fullmatch(r"[\w.+-]+", str(value), re.ASCII):
        raise ValueError("becomes part of file names, so it should be a number or one word")
    return value


def _one_kind(values: Any) -> Any:
    if isinstance(values, list) and len({isinstance(value, str) for value in values}) > 1:
        raise ValueError("mixes numbers and words")
    return values


Swept = Annotated[
    Grid[Annotated[bool | int | float | str, AfterValidator(_word_or_number)]],
    BeforeValidator(_one_kind),
]


MOST_SEEDS = 100
SEED_STRIDE = 1000
"""Between the seeds of a count, so that a run under the next master seed shares none of them."""


def _count_or_seeds(value: Any) -> int | list[int]:
    words = list(map(str, value if isinstance(value, list | tuple | range) else [value]))
    if not all(map(str.isdecimal, words)):
        raise ValueError("should be a number of runs, or a list of whole seeds")
    numbers = sorted(map(int, words))
    if len(set(numbers)) < len(numbers):
        raise ValueError("lists a seed twice")
    is_count = isinstance(value, int | str)
    if not 1 <= (numbers[0] if is_count else len(numbers)) <= MOST_SEEDS:
        raise ValueError(f"should ask for 1 to {MOST_SEEDS} runs")
    return numbers[0] if is_count else numbers


class Repeats(Section):
    """How a study's curve is made more precise."""

    seeds: Annotated[int | list[int], PlainValidator(_count_or_seeds)] = 1
    target_error: Annotated[Real, Field(ge=0.001)] | None = None
    most_effort: Annotated[Real, Field(ge=1)] = 20

    def seeds_from(self, master: int) -> list[int]:
        """A count of seeds starts at the master seed."""
        if isinstance(self.seeds, list):
            return self.seeds
        return [master + SEED_STRIDE * run for run in range(self.seeds)]

    def applied_to(self, schedule: Schedule) -> Schedule:
        """Return the `schedule` of each seed's run, with the target error if there is one."""
        if not self.target_error:
            return schedule
        target = Target(dict.fromkeys(schedule.rungs, self.target_error), self.most_effort)
        return schedule.aiming_at(target, runs=len(self.seeds_from(0)))


class Scale(Section):
    """The observable grows as factor·N^power."""

    factor: Positive = 1
    power: Real


class NetworkFile(Section):
    """A network's file, and the options of `netres assess` for reading it."""

    file: FilePath
    largest_component: bool = False
    columns: Annotated[tuple[str, ...], BeforeValidator(_words)] | None = None
    header: bool | None = None
    separator: str | None = None
    encoding: str | None = None

    @property
    def options(self) -> dict[str, Any]:
        """The keywords of `read_network`."""
        return self.model_dump(include={*NetworkFile.model_fields} - {"file"})


class OwnNetwork(NetworkFile, Repeats):
    model: FilePath | None = None
    inputs: Files = ()
    rungs: Rungs = 8


def _as_file(value: Any) -> Any:
    return {"file": value} if isinstance(value, str | Path) else value


class OwnModel(Repeats):
    file: FilePath | None = None
    sizes: Grid[Annotated[Whole, Field(ge=2)]] = Field(default_factory=list)
    ensemble: EnsembleName | None = None
    network: Annotated[NetworkFile | None, BeforeValidator(_as_file)] = None
    parameters: dict[str, JsonValue] = Field(default_factory=dict)
    inputs: Files = ()
    depth: Positive | None = None
    until: Real | None = None
    upper_rungs: Rungs | None = None
    lower_rungs: Rungs | None = None
    step_microseconds: Count = 300
    sweep: dict[Name, Swept] = Field(default_factory=dict)
    scale: Scale | None = None
    rates_at: Grid[Real] = Field(default_factory=lambda: list(USUAL_R))

    @model_validator(mode="after")
    def _complete(self) -> Self:
        if not (self.file or self.ensemble):
            raise ValueError("needs a `file`, an `ensemble`, or both")
        if self.network and (self.sizes or self.ensemble or self.parameters or self.sweep):
            raise ValueError(
                "a fixed `network` takes no `sizes`, `ensemble`, `parameters` or `sweep`"
            )
        if not (self.network or self.sizes):
            raise ValueError("needs `sizes`")
        if not self.file and self.sizes[-1] > MOST_NODES:
            raise ValueError(f"the backup capacity is limited to {MOST_NODES} nodes")
        if twice := set(self.sweep) & set(self.parameters):
            raise ValueError(f"{min(twice)} is under both `sweep` and `parameters`")
        return self

    @property
    def known_scale(self) -> Scale | None:
        """With no file, the observable is the backup capacity, which grows as N²/4."""
        return self.scale or (None if self.file else Scale(factor=0.25, power=2))


def points_of(values: Mapping[str, Sequence[Any]]) -> list[dict[str, Any]]:
    """Every combination. With nothing to vary, that is one empty point."""
    return [dict(zip(values, picked, strict=True)) for picked in product(*values.values())]


def point_name(point: Mapping[str, Any]) -> str:
    """As in `.rewiring_0.2`. It names files, and makes the points' random numbers independent."""
    return "".join(f".{in_words({name: value}).replace('=', '_')}" for name, value in point.items())
