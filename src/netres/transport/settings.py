"""The config's sections on the transport paper."""

import math
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from netres.common.settings import Count, Grid, Positive, Probability, Real, Section, Whole
from netres.rare.effort.settings import Rungs

MOST_NODES = 4000
Size = Annotated[Whole, Field(ge=12, le=MOST_NODES)]
Networks = Annotated[Whole, Field(ge=10)]


class TailStarts(Section):
    small_world: Probability
    erdos_renyi: Probability
    spatial: Probability


class Precision(Section):
    fragile: Annotated[Real, Field(ge=0.01)]
    resilient: Annotated[Real, Field(ge=0.01)]
    up_to: Probability
    most_steps: Annotated[Whole, Field(ge=0)]


class Failures(Section):
    size: Size
    networks: Networks


class Cascades(Section):
    sizes: Grid[Size]
    networks: Networks
    backup_shares: Grid[Annotated[Real, Field(ge=0)]]


class Larger(Section):
    sizes: list[Size]
    ensembles: Grid[Literal["small_world", "erdos_renyi", "spatial"]]
    depth: Positive
    rungs: Rungs


class Rates(Section):
    at: Grid[Probability]
    inset: Probability
    larger: Larger

    @model_validator(mode="after")
    def _inset_is_measured(self) -> Self:
        if self.inset not in self.at:
            raise ValueError("inset should be one of the values in `at`")
        return self


class Cold(Section):
    temperatures: Grid[Positive]
    sweeps: Annotated[Whole, Field(ge=4)]


class Typical(Section):
    sizes: list[Size]
    draws: Networks


def _not_zero(temperature: float) -> float:
    if not temperature:
        raise ValueError("should not be zero")
    return temperature


class Equilibration(Section):
    size: Size
    temperatures: Grid[Annotated[Real, AfterValidator(_not_zero)]]
    sweeps: Annotated[Whole, Field(ge=4)]
    repeats: Annotated[Whole, Field(ge=2)]


class FixedPositions(Section):
    sets: Annotated[Whole, Field(ge=1, le=1000)]
    sweeps: Annotated[Whole, Field(ge=320)]
    """The shortest stage has an eighth of them, which must last for 20 updates of 2 sweeps."""
    repeats: Annotated[Whole, Field(ge=2)]


class Split(Section):
    sweeps: Grid[Count]
    repeats: Annotated[Whole, Field(ge=2)]


class TransportSettings(Section):
    precision: Precision
    tail_from: TailStarts
    drawn_size: Size
    failures: Failures
    cascades: Cascades
    rates: Rates
    cold: Cold
    census: Annotated[Count, Field(ge=500)]
    typical: Typical
    equilibration: Equilibration
    split: Split
    fixed_positions: FixedPositions

    @property
    def sizes(self) -> list[int]:
        """Those at which Erdős–Rényi networks are drawn."""
        return [
            self.drawn_size,
            self.equilibration.size,
            *self.typical.sizes,
            *self.rates.larger.sizes,
        ]


def upper_rungs_at(size: int, at_400: int) -> int:
    """A small network's c_b moves in large jumps, which narrow windows would mostly refuse."""
    share = max(size, 100) / 400
    return math.ceil(at_400 * min(share, math.sqrt(share)))
