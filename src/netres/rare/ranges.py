"""The probability of any range of the observable, where the samples can tell."""

import math
from typing import NamedTuple

import numpy as np

from netres.errors import NetresError
from netres.rare.distribution import LEAST_COUNT, Distribution
from netres.rare.model import Observable
from netres.rare.spacing import DOWN, UP

TIED = 1e-7
"""Values that differ by less than this share are the same value, summed in another order."""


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


def widened(low: float, high: float) -> tuple[float, float]:
    """So that the range holds the values that tie with its ends."""
    if not low <= high:
        raise NetresError(f"the range from {low} to {high} is empty")
    below, above = (TIED * (abs(end) or TIED) if math.isfinite(end) else 0 for end in (low, high))
    return low - below, high + above


def probability_between(
    distribution: Distribution, observable: Observable, low: float, high: float
) -> Probability:
    """A range may pass the last samples only if what lies beyond them cannot matter."""
    edges, values = np.array(widened(low, high)), distribution.gluing.values
    lowest, highest = observable.lowest, observable.highest
    if (lowest is not None and edges[1] < lowest) or (highest is not None and edges[0] > highest):
        return Probability(-math.inf, 0.0)
    passed = [
        side
        for side, edge in zip((DOWN, UP), edges, strict=True)
        if side * edge > side * distribution.end(side)
    ]
    samples = ((edges[0] <= values) & (values < edges[1])).sum()
    if samples < LEAST_COUNT or not all(
        distribution.tail_probability(edges, side)[1] for side in passed
    ):
        raise NetresError(
            f"too few samples to tell the probability from {low:g} to {high:g}: they span "
            f"{values.min():g} to {values.max():g}. Widen the range, or sample to a greater depth."
        )
    estimate = distribution.curve(edges).estimate
    return Probability(
        min(float(estimate.values[0]), 0.0) / math.log(10), float(estimate.errors[0]) / math.log(10)
    )
