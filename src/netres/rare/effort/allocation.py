"""How many steps each rung needs for the whole curve to meet a target error.

A rung of n steps adds v to a bin's variance, and v·n stays the same as it runs longer. The fewest
steps that bring the sum down to V are n′ = √(vn)·Σ√(vn)/V for each rung: Neyman's allocation.
"""

import math

import numpy as np

from netres.common.arrays import Floats
from netres.rare.effort.target import Target
from netres.rare.results.glued import Glued
from netres.storage import Stored

AIM = 0.8
"""The share of the target error that is aimed at, since the variances are estimates themselves."""
MOST_FOR_DRAWS = 0.75
"""The share of the allowed variance that is set aside for the draws, which get no more steps."""


def allocate(curve: Glued, target: Target, first: Glued) -> Stored:
    """Steps per chain, by the rung's name. The budget counts from the steps of the `first` pass."""
    steps = {rung["name"]: rung["steps"] for rung in curve.header["rungs"]}
    used = [rung["name"] for rung in curve.header["rungs"] if rung["used"]]
    errors = curve.log_density.errors * curve.within_depth / math.log(10)
    if used and (errors > target.error).any():
        taken = np.array([steps[name] for name in used], float)
        variances = _shares_of_variance(curve) * errors**2
        allowed = (AIM * target.error) ** 2
        allowed_to_rungs = allowed - np.minimum(variances[0], MOST_FOR_DRAWS * allowed)
        roots = np.sqrt(variances[1:] * taken[:, None])
        needed = (roots * roots.sum(axis=0) / allowed_to_rungs)[:, errors**2 > allowed]
        more = np.maximum(needed.max(axis=1) - taken, 0)
        budget = target.effort * sum(rung["steps"] for rung in first.header["rungs"])
        more *= min(1, max(budget - sum(steps.values()), 0) / max(more.sum(), 1))
        steps |= dict(zip(used, (taken + more).astype(int).tolist(), strict=True))
    return Stored({"steps": steps}, {})


def _shares_of_variance(curve: Glued) -> Floats:
    """By run, the draws first, and by bin. Each row of the deviations is one batch of one run."""
    distribution = curve.distribution
    lengths = [len(distribution.typical), *(rung.values.size for rung in distribution.rungs)]
    batches = curve.stored.arrays["batches"]
    firsts = batches[np.cumsum([0, *lengths[:-1]])]
    variances = np.add.reduceat(curve.log_density.deviations[: batches.max() + 1] ** 2, firsts)
    return np.asarray(variances / np.maximum(variances.sum(axis=0), np.finfo(float).tiny))
