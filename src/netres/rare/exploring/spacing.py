"""How far a ladder is to reach, and how wide an umbrella window should be on the way."""

import math
from dataclasses import dataclass
from typing import Self

import numpy as np

from netres.common.arrays import Floats
from netres.rare.gluing.levels import lattice_step, levels_of

NATS_PER_WINDOW = 8
"""The log density may fall by so much across a window, for one tilt to flatten it."""
GUIDED_NATS = 16
"""The same for an observable of which nothing is known. A chain may have to give up much of its
value to trade one structure for a likelier one, such as two small cliques for a large one."""
WIDENING = 0.7
"""A window may widen by this share of its distance from the peak, where the curve bends most."""
WINDOWS_TO_A_BOUND = 8
"""The fewest that fit between the median and an upper bound, so that each stays near a line."""
STEEPEST_NATS = 4
"""From one value of a lattice to the next. Where a tail is steeper, an end rung does better."""
LEAST_LATTICE_WIDTH = 4.5
"""Holds four or five values of a lattice, so that a chain has values to move between."""
LEAST_SHARE_OF_SPREAD = 1 / 20
"""Off a lattice. A narrower window would refuse nearly every move."""
MARGIN = 0.5
"""A forecast of the depth is a sum of rough slopes, so its error grows as the root of the depth.
The margin is this many roots: about a decade at a depth of 12."""
UP, DOWN = 1, -1
SIDES = {"upper": UP, "lower": DOWN}


@dataclass(frozen=True)
class TailLimits:
    """A tail ends at its bound or at its depth, whichever comes first. None is no limit."""

    lowest: float | None = None
    highest: float | None = None
    lower_depth: float | None = None
    """In decades below the density at the median."""
    upper_depth: float | None = None
    anchor: float | None = None
    """A value that must be passed. On its side, depth counts from there."""
    integer: bool = False
    guided: bool = False
    """Whether an end rung can take over from the ladder."""

    def bound(self, direction: int) -> float:
        bound = self.highest if direction == UP else self.lowest
        return direction * math.inf if bound is None else bound

    def nats(self, direction: int) -> float:
        """The tail's depth in natural logarithms."""
        depth = self.upper_depth if direction == UP else self.lower_depth
        return math.inf if depth is None else depth * math.log(10)

    def margin(self, direction: int) -> float:
        """How much deeper than asked a forecast aims, in natural logarithms."""
        return MARGIN * math.sqrt(self.nats(direction))

    def aim(self, direction: int) -> float:
        """The depth with its margin, to which pilots, ladder and end rung all go."""
        return self.nats(direction) + self.margin(direction)


@dataclass(frozen=True)
class WindowSpacing:
    """The scale of a distribution, from its independent draws, and the widths that follow."""

    limits: TailLimits
    median: float
    spreads: tuple[float, float]
    """One standard deviation, measured by quantiles: below the median, and above it."""
    step: float = 0
    """Between neighbouring values, if the draws lie on a lattice."""

    @classmethod
    def around(cls, typical: Floats, limits: TailLimits) -> Self:
        low, median, high = np.quantile(typical, [0.16, 0.5, 0.84], method="nearest")
        below, above = (gap or typical.std() or 1.0 for gap in (median - low, high - median))
        step = 0.0
        if limits.integer or limits.guided:
            levels = levels_of(typical, limits.integer)[0]
            step = lattice_step(levels, limits.integer)
            # A window on the median has to reach across any gap in the support beside it.
            place = int(abs(levels - median).argmin())
            gap = np.diff(levels[max(place - 1, 0) : place + 2]).max(initial=0)
            if gap > 1.5 * step:
                below, above = max(below, 1.5 * gap), max(above, 1.5 * gap)
        return cls(limits, float(median), (float(below), float(above)), step)

    def spread(self, direction: float) -> float:
        return self.spreads[bool(direction > 0)]

    def width(self, value: float, tilt: float) -> float:
        """Narrow near the peak, where the density bends most, and where it is steep."""
        spread = self.spread(value - self.median)
        width = min(
            2 * spread + WIDENING * abs(value - self.median),
            (GUIDED_NATS if self.limits.guided else NATS_PER_WINDOW) / max(abs(tilt), 1e-300),
            max((self.limits.bound(UP) - self.median) / WINDOWS_TO_A_BOUND, 2 * spread),
        )
        return max(width, LEAST_LATTICE_WIDTH * self.step or spread * LEAST_SHARE_OF_SPREAD)

    def steepest(self) -> float:
        """The largest outward tilt that a ladder takes on."""
        return STEEPEST_NATS / self.step if self.limits.guided and self.step else math.inf

    def share_of_way(self, value: float, direction: int) -> float:
        """How far `value` lies on the way from the median (0) to the tail's bound (1)."""
        return (value - self.median) / (self.limits.bound(direction) - self.median or 1)

    def expected_depth(self, values: Floats, tilts: Floats, direction: int) -> Floats:
        """Forecast the depth at `values`, which lead outwards from the median, from their `tilts`.

        A tilt that makes a window's histogram flat is minus the slope of the log density there.
        """
        start = self.median if self.limits.anchor is None else self.limits.anchor
        outwards = np.maximum(direction * values, direction * start)
        falls = np.diff(outwards) * direction * (tilts[1:] + tilts[:-1]) / 2
        return np.concatenate([[0.0], np.cumsum(falls)])
