"""The values that an observable takes: which are the same, and whether they are evenly spaced."""

import numpy as np

from netres.common.arrays import Floats, Integers

ROUNDING, ROUNDING_AT_ZERO = 1e-9, 1e-12
"""Values are one level if they differ by less than this share of their own size, or the largest."""
MOST_LATTICE_STEPS = 10_000
"""Any few real numbers lie on some lattice, if it may be fine enough."""
FEW_LEVELS = 50
"""An observable with no more is discrete, however they are spaced."""


def levels_of(values: Floats, integer: bool) -> tuple[Floats, Integers]:
    """The distinct values in ascending order, and the index of each given value among them."""
    levels, index = np.unique(values, return_inverse=True)
    if integer:
        return levels, index
    rounding = ROUNDING * abs(levels[1:]) + ROUNDING_AT_ZERO * abs(levels).max()
    is_new = np.concatenate([[True], np.diff(levels) > rounding])
    return levels[is_new], (np.cumsum(is_new) - 1)[index]


def lattice_step(levels: Floats, integer: bool) -> float:
    """The step of which all gaps between the levels are multiples, or 0 if there is none."""
    gaps = np.diff(levels)
    if integer:
        return float(np.gcd.reduce([int(gap) for gap in gaps] or [1]))
    if not len(gaps) or gaps.sum() > MOST_LATTICE_STEPS * gaps.min():
        return 0.0
    multiples = gaps / gaps.min()
    is_lattice = abs(multiples - multiples.round()).max() < 1e-5
    return float(gaps.sum() / multiples.round().sum()) if is_lattice else 0.0
