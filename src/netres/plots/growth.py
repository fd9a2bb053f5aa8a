"""What the growth paper's figures share."""

from collections.abc import Sequence

import pandas as pd
from matplotlib.axes import Axes

GAMMA, GAMMA_ERROR = 2.23, 0.05
"""The published degree exponent, drawn for comparison."""
ATTACHMENTS = {"distinct": "four distinct partners", "paired": "2-cycles allowed"}


def setting(rows: pd.DataFrame) -> str:
    first = rows.iloc[0]
    return rf"$N = {first['size']}$, $\beta = {first['beta']:g}$, {first['networks']:,} networks"


def plain_log_ticks(axes: Axes, ticks: Sequence[float]) -> None:
    """Label these places on a logarithmic x axis as plain numbers, and keep its range."""
    limits = axes.get_xlim()
    axes.set_xticks(ticks, [f"{tick:g}" for tick in ticks])
    axes.set_xticks([], minor=True)
    axes.set_xlim(limits)
