"""The probability of any range of the observable, where the samples can tell."""

import math
from typing import NamedTuple

import numpy as np

from netres.common.arrays import Floats
from netres.errors import NetresError
from netres.rare.exploring.spacing import DOWN, UP
from netres.rare.gluing.distribution import LEAST_COUNT, Distribution
from netres.rare.gluing.levels import tied_with
from netres.rare.model import Observable


class Probability(NamedTuple):
    log10: float
    log10_error: float
    """One standard error, in decades."""

    @property
    def value(self) -> float:
        return float(10**self.log10)

    @property
    def error(self) -> float:
        return self.value * self.log10_error * math.log(10)


def edges_around(low: float, high: float, values: Floats, integer: bool) -> Floats:
    """Return the edges of a bin that holds this range, and the `values` that tie with its ends."""
    if not low <= high:
        raise NetresError(f"the range from {low} to {high} is empty")
    lowest, highest = tied_with(low, values, integer)[0], tied_with(high, values, integer)[1]
    return np.array([lowest, np.nextafter(highest, math.inf)])


def probability_between(
    distribution: Distribution, observable: Observable, low: float, high: float
) -> Probability:
    """A range may pass the last samples only if what lies beyond them cannot matter."""
    values = distribution.gluing.values
    edges = edges_around(low, high, values, observable.integer)
    lowest, highest = observable.lowest, observable.highest
    if (lowest is not None and edges[1] <= lowest) or (highest is not None and edges[0] > highest):
        return Probability(-math.inf, 0.0)
    passed = [
        side
        for side, edge in zip((DOWN, UP), edges, strict=True)
        if side * edge > side * distribution.end(side)
    ]
    curve = distribution.curve(edges)
    log, error = float(curve.estimate.values[0]), float(curve.estimate.errors[0])
    is_thin = curve.counts[0] < LEAST_COUNT or distribution.seldom_entered(edges)[0]
    if is_thin or not all(distribution.goes_far_enough(edges, log, side) for side in passed):
        raise NetresError(
            f"too few samples to tell the probability from {low:.12g} to {high:.12g}: they span "
            f"{values.min():.12g} to {values.max():.12g}. Widen the range, or sample to a "
            "greater depth."
        )
    return Probability(min(log, 0.0) / math.log(10), error / math.log(10))
