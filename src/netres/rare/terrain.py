"""How far a ladder is to reach, and how wide a window should be on the way."""

import math
from dataclasses import dataclass
from typing import Self

import numpy as np

from netres.common.arrays import Floats

NATS_PER_WINDOW = 8
UP, DOWN = 1, -1
SIDES = {"upper": UP, "lower": DOWN}


@dataclass(frozen=True)
class Reach:
    """A tail ends at its bound or at its depth, whichever comes first. None is no limit."""

    lowest: float | None = None
    highest: float | None = None
    lower_depth: float | None = None
    """In decades below the density at the median."""
    upper_depth: float | None = None
    anchor: float | None = None
    """A value that must be passed. On its side, depth counts from there."""
    integer: bool = False

    def bound(self, direction: int) -> float:
        bound = self.highest if direction == UP else self.lowest
        return direction * math.inf if bound is None else bound

    def nats(self, direction: int) -> float:
        depth = self.upper_depth if direction == UP else self.lower_depth
        return math.inf if depth is None else depth * math.log(10)


@dataclass(frozen=True)
class Terrain:
    reach: Reach
    median: float
    spreads: tuple[float, float]
    """Below the median and above it."""

    @classmethod
    def around(cls, typical: Floats, reach: Reach) -> Self:
        low, median, high = np.quantile(typical, [0.16, 0.5, 0.84], method="nearest")
        below, above = (gap or typical.std() or 1.0 for gap in (median - low, high - median))
        return cls(reach, float(median), (float(below), float(above)))

    def spread(self, direction: float) -> float:
        return self.spreads[bool(direction > 0)]

    def width(self, value: float, tilt: float) -> float:
        """Narrow near the peak, where the density bends most, and where it is steep."""
        spread = self.spread(value - self.median)
        width = min(
            2 * spread + 0.7 * abs(value - self.median),
            NATS_PER_WINDOW / max(abs(tilt), 1e-300),
            max((self.reach.bound(UP) - self.median) / 8, 2 * spread),
        )
        return max(width, 4.5 if self.reach.integer else spread / 20)

    def share_of_way(self, value: float, direction: int) -> float:
        """From the median to the tail's bound."""
        return (value - self.median) / (self.reach.bound(direction) - self.median or 1)

    def depth(self, values: Floats, tilts: Floats, direction: int) -> Floats:
        """How far the log density has fallen at `values`, which lead outwards from the median.

        A tilt that makes a window's histogram flat is minus the slope of the log density there.
        """
        start = self.median if self.reach.anchor is None else self.reach.anchor
        outwards = np.maximum(direction * values, direction * start)
        falls = np.diff(outwards) * direction * (tilts[1:] + tilts[:-1]) / 2
        return np.concatenate([[0.0], np.cumsum(falls)])
