"""What the transport paper's figures share."""

import math
from typing import Any

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.lines import Line2D

from netres.common.arrays import Floats
from netres.plots.style import series

TITLES = {"erdos_renyi": "Erdős–Rényi", "small_world": "small world", "spatial": "spatial"}
BACKUP = r"$c_\mathrm{b}$"


def with_error(value: float, error: float) -> str:
    """As in 1022(12): the error in the last digits, of which it has two if the first is 1 or 2."""
    if not error > 0:
        return f"{value:.3g}".replace("-", "−")
    decimals = max(-math.floor(math.log10(error / 3)), 0)
    digits = f"{error:.{decimals}f}" if error >= 1 else f"{error * 10**decimals:.0f}"
    return f"{value:.{decimals}f}({digits})".replace("-", "−")


def look_of(ensemble: str) -> dict[str, Any]:
    return series(list(TITLES).index(ensemble))


def segments(links: pd.DataFrame) -> Floats:
    """By link, end and axis."""
    return links[["source_x", "source_y", "target_x", "target_y"]].to_numpy().reshape(-1, 2, 2)


def draw_means(axes: Axes, table: pd.DataFrame, x: str, y: str) -> list[Any]:
    """Each ensemble's pooled means as symbols, and its reweighted ones as a line in a band."""
    handles: list[Any] = []
    for name, own in table.groupby("ensemble"):
        pooled, weighted = (own[own["series"] == kind] for kind in ("pooled", "reweighted"))
        look, error = look_of(str(name)), f"{y}_error"
        handles.append(
            axes.errorbar(pooled[x], pooled[y], pooled[error], label=TITLES[str(name)], **look)
        )
        band = weighted[y] - weighted[error], weighted[y] + weighted[error]
        axes.fill_between(weighted[x], *band, color=look["color"], alpha=0.25, linewidth=0)
        axes.plot(weighted[x], weighted[y], color=look["color"])
    return [*handles, Line2D([], [], color="black", label="reweighted")]
