"""How a claim finds its rows in a run's tables, or finds that the run lacks them."""

import math
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any

import pandas as pd

SIZES = [50, 100, 200, 400]
LARGEST = SIZES[-1]
TOP = LARGEST**2 / 4
FIGURES = {"erdos_renyi": "fig6", "spatial": "fig7", "small_world": "fig4"}
"""From the most resilient ensemble to the least, as the paper orders them."""


class NotRunError(LookupError):
    """The run has no result with the parameters that a claim is about."""


class Tables(dict[str, pd.DataFrame]):
    def __missing__(self, name: str) -> pd.DataFrame:
        raise NotRunError


Measure = tuple[float, float]
"""A value and its standard error, which is NaN for a single network or an extreme."""
Quantities = dict[str, Callable[[Tables], Measure]]
"""By the name of the claim."""


def rows_with(table: pd.DataFrame, **wanted: Any) -> pd.DataFrame:
    """Return the `table`'s rows with a `wanted` value in each column. Every value has to occur."""
    for column, value in wanted.items():
        values = value if isinstance(value, list) else [value]
        if column not in table or not set(values) <= set(table[column]):
            raise NotRunError
        table = table[table[column].isin(values)]
    return table


def first(rows: pd.DataFrame, column: str) -> Measure:
    """Return that `column` of the first of these `rows`, with its error."""
    if rows.empty or column not in rows:
        raise NotRunError
    return rows[column].iloc[0], rows[f"{column}_error"].iloc[0]


def ratio(one: Measure, other: Measure) -> Measure:
    """Return `one` over the `other`, which is independent of it."""
    value = one[0] / other[0]
    return value, abs(value) * math.hypot(one[1] / one[0], other[1] / other[0])


def least_ratio(measures: Sequence[Measure]) -> Measure:
    """Return the smallest ratio of one of the `measures` to the one before it."""
    return min(ratio(later, earlier) for earlier, later in pairwise(measures))
