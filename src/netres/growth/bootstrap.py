"""Error bars from resampling whole networks, whose nodes and links are not independent.

An estimate is an array of replicas: entry 0 comes from the sample itself, and the others from
resamples. Any function of estimates, taken replica by replica, is again an estimate.
"""

from typing import Any

import numpy as np
from numpy.random import Generator

from netres.common.arrays import Array, Flags, Floats

RESAMPLES = 200


class Bootstrap:
    """One set of resamples of `count` rows, drawn in runs of consecutive rows."""

    def __init__(self, count: int, rng: Generator, runs: int = 500) -> None:
        runs = min(runs, count)
        self._starts = np.arange(runs) * count // runs
        draws = rng.multinomial(runs, np.full(runs, 1 / runs), RESAMPLES)
        self._weights = np.vstack([np.ones(runs), draws])

    def mean(self, values: Array, where: Flags | None = None) -> Floats:
        """The mean of the chosen rows; NaN in a replica that has none."""
        chosen = np.ones(len(values), bool) if where is None else where
        flat = np.where(chosen[:, None], values.reshape(len(values), -1), 0)
        means = ratio(self._total(flat), self._total(chosen[:, None]))
        return means.reshape(len(means), *values.shape[1:])

    def _total(self, rows: Array) -> Floats:
        total: Floats = self._weights @ np.add.reduceat(rows, self._starts, dtype=float)
        return total


def ratio(numerator: Array, denominator: Array) -> Floats:
    """NaN where there is nothing to divide by."""
    quotient: Floats = numerator / np.where(denominator == 0, np.nan, denominator)
    return quotient


def with_error(name: str, estimate: Floats) -> dict[str, Any]:
    """Two columns of a table: the value, and its standard error as NAME_error."""
    spread = np.ma.masked_invalid(estimate[1:]).std(axis=0, ddof=1)
    error = np.where(np.isnan(estimate[0]), np.nan, np.ma.filled(spread, np.nan))
    return {name: estimate[0], f"{name}_error": error[()]}
