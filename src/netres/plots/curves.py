"""Glued distributions on an axis of decades, with a note on any that ends early."""

import textwrap
from typing import Any

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.ticker import FuncFormatter, MaxNLocator

from netres.plots.style import series


def centres(table: pd.DataFrame, prefix: str = "cb_") -> "pd.Series[float]":
    return (table[f"{prefix}low"] + table[f"{prefix}high"]) / 2


def draw_curves(axes: Axes, table: pd.DataFrame, prefix: str = "cb_") -> list[Any]:
    """One for each size. Returns their handles."""
    axes.yaxis.set_major_locator(MaxNLocator(7, integer=True, steps=[1, 2, 5, 10]))
    axes.yaxis.set_major_formatter(FuncFormatter(lambda power, _: f"$10^{{{power:g}}}$"))
    return [
        axes.errorbar(
            centres(rows, prefix),
            rows["log10_density"],
            rows["log10_error"],
            label=f"$N = {size}$" + ("$^†$" if _early_ends(rows) else ""),
            markersize=2.4,
            zorder=3 - index / 100,  # the larger sizes' dense peaks would hide the smaller sizes
            **series(index),
        )
        for index, (size, rows) in enumerate(table.groupby("size"))
    ]


def note_early_ends(axes: Axes, table: pd.DataFrame) -> None:
    """Below the plot, which keeps its size."""
    notes = [
        f"† N = {size}, {end}." for size, rows in table.groupby("size") for end in _early_ends(rows)
    ]
    figure = axes.get_figure(root=True)
    assert figure
    width, height = figure.get_size_inches()
    lines = [line for note in notes for line in textwrap.wrap(note, int(23 * width))]
    if lines:
        figure.set_figheight(height + 0.11 * len(lines))
        figure.supxlabel("\n".join(lines), x=0.02, ha="left", fontsize=6.5)


def _early_ends(rows: pd.DataFrame) -> list[str]:
    first = rows.iloc[0]
    sides = (side for side in ("lower", "upper") if not first[f"{side}_converged"])
    return [f"the {side} tail ends early: {first[f'{side}_end']}" for side in sides]
