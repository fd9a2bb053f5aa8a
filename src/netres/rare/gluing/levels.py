"""The values that an observable takes: which are the same, and whether they are evenly spaced."""

import math

import numpy as np

from netres.common.arrays import Flags, Floats, Integers

LAST_BITS = 2.0**-44
"""The share of a number that is rounding noise, whatever else is known of it."""
ROUNDING, ROUNDING_AT_ZERO = 1e-9, 1e-13
"""Longer sums lose more: this share of their size, or of the span of all values, if that is less.
Near zero the span alone counts."""
LARGEST_TERMS = 100
"""But no more of it than this, so that one huge value does not turn all ordinary ones into 0."""
APART = 1000
"""Close values are the same only if the next ones are so many times farther away."""
MOST_LATTICE_STEPS = 10_000
"""Any few real numbers lie on some lattice, if it may be fine enough."""
FEW_LEVELS = 50
"""An observable with no more is discrete, however they are spaced."""


def levels_of(values: Floats, integer: bool) -> tuple[Floats, Integers]:
    """Return the distinct values in ascending order, and the index of each given one among them.

    Values that differ only by rounding, as when a sum is taken in another order, are one level.
    """
    levels, index = np.unique(values, return_inverse=True)
    if integer:
        return levels, index
    is_new = _begins_a_level(levels)
    return levels[is_new], (np.cumsum(is_new) - 1)[index]


def _begins_a_level(ascending: Floats) -> Flags:
    span, sizes, gaps = np.ptp(ascending), abs(ascending[1:]), np.diff(ascending)
    noise = (
        LAST_BITS * sizes
        + ROUNDING * np.minimum(sizes, span)
        + ROUNDING_AT_ZERO * min(span, LARGEST_TERMS)
    )
    is_new = np.concatenate([[True], gaps > noise])
    firsts = np.flatnonzero(is_new)
    ends, gaps = np.append(firsts[1:], len(ascending)), np.r_[np.inf, gaps, np.inf]
    is_crowded = APART * (ascending[ends - 1] - ascending[firsts]) > np.fmin(
        gaps[firsts], gaps[ends]
    )
    # The small values of a heavy tail crowd together, and have to be judged on their own scale.
    for first, end in zip(firsts[is_crowded], ends[is_crowded], strict=True):
        is_new[first:end] = _begins_a_level(ascending[first:end])
    return is_new


def tied_with(value: float, values: Floats, integer: bool) -> tuple[float, float]:
    """Return the lowest and the highest of `value` and those `values` that are the same level."""
    if math.isinf(value):
        return value, value
    together = np.append(values, value)
    index = levels_of(together, integer)[1]
    return float(together[index == index[-1]].min()), float(together[index == index[-1]].max())


def lattice_step(levels: Floats, integer: bool) -> float:
    """The step of which all gaps between the levels are multiples, or 0 if there is none."""
    gaps = np.diff(levels)
    if integer:
        return float(math.gcd(*map(int, gaps)) or 1)
    if not len(gaps) or gaps.sum() > MOST_LATTICE_STEPS * gaps.min():
        return 0.0
    multiples = gaps / gaps.min()
    noise = 1e-5 + min(4 * multiples.max() * math.ulp(abs(levels).max()) / gaps.min(), 0.01)
    is_lattice = abs(multiples - multiples.round()).max() < noise
    return float(gaps.sum() / multiples.round().sum()) if is_lattice else 0.0
