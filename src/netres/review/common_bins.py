"""Two runs' densities in the bins that they share, where each chose its own from its samples."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

import numpy as np
import pandas as pd

from netres.common.arrays import Floats

SAME_EDGE = 1e-4
"""Edges that lie closer than this share of the usual bin are the same."""


def in_common_bins(tables: Sequence[pd.DataFrame], curve: list[str]) -> list[pd.DataFrame]:
    """Join bins up to the edges that both tables have. The columns `curve` tell curves apart."""
    mine, theirs = (dict(list(table.groupby(curve))) for table in tables)
    rows: tuple[list[dict[str, Any]], ...] = ([], [])
    for key in (key for key in mine if key in theirs):
        pair = (mine[key], theirs[key])
        slack = SAME_EDGE * max((bins["high"] - bins["low"]).median() for bins in pair)
        one, other = (np.union1d(bins["low"], bins["high"]) for bins in pair)
        edges = one[abs(one[:, None] - other).min(axis=1) < slack]
        for joined, bins in zip(rows, pair, strict=True):
            joined += [
                dict(zip(curve, key, strict=True)) | row for row in _joined(bins, edges, slack)
            ]
    columns = [*curve, "low", "high", "log10_density", "log10_error"]
    return [pd.DataFrame(joined, columns=columns) for joined in rows]


def _joined(bins: pd.DataFrame, edges: Floats, slack: float) -> Iterator[dict[str, Any]]:
    lows, highs, logs, errors = bins[["low", "high", "log10_density", "log10_error"]].to_numpy().T
    for low, high in pairwise(edges):
        inside = (lows > low - slack) & (highs < high + slack)
        widths = (highs - lows)[inside]
        if inside.any() and widths.sum() > high - low - 2 * slack:  # no bin is missing between
            top = logs[inside].max()
            masses = 10 ** (logs[inside] - top) * widths
            yield {
                "low": low,
                "high": high,
                "log10_density": top + np.log10(masses.sum() / (high - low)),
                # Neighbouring bins move together, so their errors add and do not average out.
                "log10_error": np.average(errors[inside], weights=masses),
            }
