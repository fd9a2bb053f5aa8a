"""What the transport paper's figures share."""

import math
from typing import Any

import pandas as pd
from matplotlib.axes import Axes

from netres.common.arrays import Floats
from netres.plots.style import series

TITLES = {"erdos_renyi": "Erdős–Rényi", "small_world": "small world", "spatial": "spatial"}
LINES = {"erdos_renyi": "-", "small_world": "-.", "spatial": "--"}
BACKUP = r"$c_\mathrm{b}$"


def with_error(value: float, error: float) -> str:
    """As in 1022(12): the error in the last digits, of which it has two if the first is 1 or 2."""
    if not error > 0:
        return f"{value:.3g}".replace("-", "−")
    decimals = max(-math.floor(math.log10(error / 3)), 0)
    digits = f"{error:.{decimals}f}" if error >= 1 else f"{error * 10**decimals:.0f}"
    return f"{value:.{decimals}f}({digits})".replace("-", "−")


def look_of(ensemble: str) -> dict[str, Any]:
    """Return the `ensemble`'s keywords for `errorbar`. The two that overlap differ the most."""
    colour, marker = {"erdos_renyi": (0, "o"), "small_world": (2, "s"), "spatial": (1, "^")}[
        ensemble
    ]
    return {**series(colour), "marker": marker, "markersize": 3.2}


def heading(ensemble: str) -> str:
    """Return the `ensemble`'s name as it starts a title."""
    return TITLES[ensemble][0].upper() + TITLES[ensemble][1:]


def segments(links: pd.DataFrame) -> Floats:
    """By link, end and axis."""
    return links[["source_x", "source_y", "target_x", "target_y"]].to_numpy().reshape(-1, 2, 2)


def draw_pooled_means(axes: Axes, table: pd.DataFrame, x: str, y: str) -> None:
    """Draw each ensemble's mean of the column `y` over all biased samples, against `x`."""
    for name, rows in table[table["series"] == "pooled"].groupby("ensemble"):
        look = {"label": TITLES[str(name)], **look_of(str(name))}
        axes.errorbar(rows[x], rows[y], rows[f"{y}_error"], **look)


def draw_unbiased_means(axes: Axes, table: pd.DataFrame, x: str, y: str) -> None:
    """Draw each ensemble's reweighted mean of the column `y` against `x`, as a line in a band."""
    for name, rows in table[table["series"] == "reweighted"].groupby("ensemble"):
        colour, error = look_of(str(name))["color"], rows[f"{y}_error"]
        axes.fill_between(rows[x], rows[y] - error, rows[y] + error, color=colour, alpha=0.25, lw=0)
        axes.plot(rows[x], rows[y], LINES[str(name)], color=colour, label=TITLES[str(name)])
