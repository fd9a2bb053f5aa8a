"""Which rungs get further steps, for a curve to meet its target error.

A rung of n steps adds v to a bin's variance, and v·n stays the same as it runs longer. So one more
step lowers that variance by v/n. Steps go, a few at a time, to the rung where that gain is largest
in the bin that is farthest from its target. For a single bin, this ends at Neyman's allocation,
n ∝ √(vn).
"""

import math

import numpy as np

from netres.common.arrays import Flags, Floats
from netres.rare.effort.target import Target
from netres.rare.results.glued import Glued
from netres.storage import Stored

AIM = 0.85
"""The share of the target error that is aimed at, since the variances are estimates themselves."""
MOST_FOR_DRAWS = 0.75
"""The share of the allowed variance that may go to the draws, which get no more steps."""
INCREMENT = 0.03
"""A rung grows by this share at a time, which is far finer than the estimates are."""


def allocate(curve: Glued, target: Target, first: Glued) -> Stored:
    """Return the steps per chain of each rung of the `curve` that should run longer, by its name.

    The budget of the `target` counts from the steps of the `first` pass.
    """
    used = [rung for rung in curve.header["rungs"] if rung["used"]]
    errors, targets = curve.log_density.errors / math.log(10), _targets(curve, target)
    is_upper = curve.is_upper
    # A tail that meets its target is left alone, even if it misses the stricter aim.
    is_short = np.where(is_upper, *((errors > targets)[own].any() for own in (is_upper, ~is_upper)))
    is_open = is_short & (errors > AIM * targets)
    if not (used and is_open.any()):
        return Stored({"steps": {}}, {})

    taken = np.array([rung["steps"] for rung in used], float)
    allowed = (AIM * targets[is_open]) ** 2
    variances = _variances(curve, is_open, allowed)
    for_draws = np.minimum(variances[0], MOST_FOR_DRAWS * allowed)
    # What the draws add beyond that is counting noise, which the rungs on that bin can outweigh.
    lows, highs = np.array([(rung["low"], rung["high"]) for rung in used]).T[:, :, None]
    holds = (lows < curve.centres[is_open]) & (curve.centres[is_open] < highs)
    of_rungs = variances[1:] + (variances[0] - for_draws) * holds / np.maximum(holds.sum(axis=0), 1)
    spare = target.affordable_steps(_all_steps(first)) - _all_steps(curve)
    steps = _spent(of_rungs / (allowed - for_draws), taken, spare)
    longer = {
        rung["name"]: int(n) for rung, n in zip(used, steps, strict=True) if n > rung["steps"]
    }
    return Stored({"steps": longer}, {})


def _spent(variances: Floats, taken: Floats, spare: float) -> Floats:
    """Return each rung's steps. `variances` are by rung and bin, in units of the allowed sum."""
    steps, products = taken.copy(), variances * taken[:, None]
    while spare >= 1 and (totals := (1 / steps) @ products).max() > 1:
        # Rounded, so that no processor's last bits decide between two equal candidates.
        worst = totals.astype(np.float32).argmax()
        best = (products[:, worst] / steps**2).astype(np.float32).argmax()
        more = min(math.ceil(INCREMENT * steps[best]), spare)
        steps[best], spare = steps[best] + more, spare - more
    return steps


def _targets(curve: Glued, target: Target) -> Floats:
    """Return each bin's target error, which is infinite where none was asked for."""
    is_asked = curve.within_depth & (target.up_to is None or curve.lows < target.up_to)
    errors = np.where(curve.is_upper, target.errors["upper"], target.errors["lower"])
    return np.where(is_asked, errors, math.inf)


def _all_steps(curve: Glued) -> int:
    return sum(rung["steps"] for rung in curve.header["rungs"])


def _variances(curve: Glued, bins: Flags, allowed: Floats) -> Floats:
    """Return the variance that each run adds to these `bins`, with the draws in the first row.

    The rows of a curve's deviations are the runs' batches, and then the gap between the curves from
    below and above. When all rungs run f times as long, the gap's variance g falls as 1/f², and the
    rest r as 1/f. The total that is shared out here reaches the `allowed` one at that same f.
    """
    squares = (curve.log_density.deviations[:, bins] / math.log(10)) ** 2
    batches = curve.stored.arrays["batches"]
    gap = squares[batches.max() + 1]
    rest = squares.sum(axis=0) - gap
    total = (rest + np.sqrt(rest**2 + 4 * allowed * gap)) / 2

    used = [rung["records"] for rung in curve.header["rungs"] if rung["used"]]
    firsts = batches[np.cumsum([0, curve.header["draws"], *used[:-1]])]
    of_runs = np.add.reduceat(squares[: batches.max() + 1], firsts)
    return np.asarray(total * of_runs / np.maximum(of_runs.sum(axis=0), np.finfo(float).tiny))
