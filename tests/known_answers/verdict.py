"""Whether a sampled curve is right, by its own error bars."""

import math
from typing import NamedTuple

import numpy as np

MOST_ERRORS = 4.5
"""Ten seeds of the suite have about 10,000 bins. If all were independent and normal, one of them
would pass this limit in one run of fifteen."""
SPARE_DECADES = 1
"""A value must have a bin if it lies so far above the depth, unless its tail is marked."""
SHARE_OF_TAIL = 0.25
"""That holds for values with at least this share of the tail from them on. A value that is far
rarer than those beyond it may have no bin, which changes no tail probability."""


class Verdict(NamedTuple):
    worst: float
    """The largest distance of a bin from the answer, in standard errors."""
    scatter: float
    """The root mean square of those distances."""
    error: float
    """The root mean square of the bins' errors, in decades."""
    missing: list[float]
    """The values that should have a bin, and have none."""
    is_marked: bool

    @property
    def is_right(self):
        return self.worst < MOST_ERRORS and not self.missing


def judge(result, answer, depth):
    """Bins that are shown have to be right even in a tail that is marked."""
    table = result.table[result.table["high"] > answer.known_from]
    inside = (table["low"].to_numpy()[:, None] <= answer.values) & (
        answer.values < table["high"].to_numpy()[:, None]
    )
    exact = inside @ answer.chances
    doubts = inside @ (answer.chances * answer.log10_errors) / exact
    errors = table["log10_error"].to_numpy()
    gaps = table["log10_probability"].to_numpy() - np.log10(exact)
    scores = abs(gaps) / (np.hypot(errors, doubts) + 1e-9)

    peak = result.table.loc[result.table["log10_probability"].idxmax()]
    least = 10 ** (peak["log10_probability"] - depth + SPARE_DECADES)
    is_marked = {side: not result.header[side]["converged"] for side in ("lower", "upper")}
    values, which = np.unique(answer.values, return_inverse=True)
    chances, is_upper = np.bincount(which, answer.chances), values > peak["low"]
    tails = np.where(is_upper, chances[::-1].cumsum()[::-1], chances.cumsum())
    is_needed = (chances > least) & (chances > SHARE_OF_TAIL * tails)
    is_needed &= ~np.where(is_upper, is_marked["upper"], is_marked["lower"])
    missing = values[is_needed & (np.bincount(which, inside.any(axis=0)) == 0)].tolist()
    scatter, error = (math.sqrt((each**2).sum() / max(len(each), 1)) for each in (scores, errors))
    return Verdict(float(scores.max(initial=0)), scatter, error, missing, any(is_marked.values()))
