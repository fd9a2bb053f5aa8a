"""The bins in which a distribution is shown."""

import math

import numpy as np

from netres.common.arrays import Floats
from netres.rare.distribution import Distribution
from netres.rare.model import Observable
from netres.rare.spacing import DOWN, UP

REAL_BINS = 50
MOST_INTEGER_BINS = 200


def edges_for(observable: Observable, distribution: Distribution) -> Floats:
    """The observable's own, or else even ones as far as the samples go."""
    if observable.edges is not None:
        return np.array(observable.edges)
    low, high = distribution.end(DOWN), distribution.end(UP)
    if not observable.integer:
        return np.linspace(low, high, REAL_BINS + 1)
    values = distribution.gluing.values
    first, last = math.ceil(max(low, values.min())), math.floor(min(high, values.max()))
    return np.arange(first, last + 2, (last - first) // MOST_INTEGER_BINS + 1) - 0.5
