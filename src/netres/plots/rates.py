"""Rate functions and their limits, as Fig. 8 and its companion draw them."""

from typing import Any

import pandas as pd
from matplotlib.axes import Axes

from netres.plots.style import series

_POINTS = {"linestyle": "none", "elinewidth": 0.6, "zorder": 6}
LIMITS: dict[str, dict[str, Any]] = {
    "power": {**_POINTS, "marker": "o", "color": "black", "label": r"$N \to \infty$ by $bN^{-c}$"},
    "prefactor": {
        **_POINTS,
        "marker": "x",
        "color": "0.45",
        "label": r"$N \to \infty$ by $(a \ln N + b)/N$",
    },
}
CLOSED_FORM: dict[str, Any] = {"color": "#F0C808", "linewidth": 3, "zorder": 1}
"""A broad band below all else, which shows on both sides of any line that runs along it."""
RATE = r"$\phi = -\ln P\,/\,N$"
RESCALED = r"$r = c_\mathrm{b}\,/\,(N^2/4)$"


def of_series(table: pd.DataFrame, name: str) -> pd.DataFrame:
    return table[table["series"] == name]


def draw_rates(axes: Axes, table: pd.DataFrame) -> list[Any]:
    """Returns the handles of what the data determine."""
    handles: list[Any] = []
    for index, (size, rows) in enumerate(of_series(table, "curve").groupby("size")):
        style = {**series(index), "markersize": 2.4, "label": f"$N = {size:.0f}$"}
        handles.append(axes.errorbar(rows["r"], rows["rate"], rows["rate_error"], **style))
    for form, look in LIMITS.items():
        if len(rows := of_series(table, f"{form} limit").dropna(subset="rate")):
            handles.append(axes.errorbar(rows["r"], rows["rate"], rows["rate_error"], **look))
    if len(rows := of_series(table, "closed form")):
        handles += axes.plot(rows["r"], rows["rate"], label="closed form", **CLOSED_FORM)
    return handles


def draw_backup_rates(axes: Axes, table: pd.DataFrame) -> list[Any]:
    handles, curves = draw_rates(axes, table), of_series(table, "curve")
    # The resilient tail rises without bound, and would leave no room for the rest.
    fragile = curves[curves["r"] >= min(0.1, curves["r"].max())]
    axes.set(xlabel=RESCALED, xlim=(0, 1.02), ylim=(0, 1.15 * fragile["rate"].max()))
    return handles


def undetermined(table: pd.DataFrame) -> str:
    """Says where the paper's form of extrapolation has no result."""
    limits = of_series(table, "power limit")
    missing = limits["r"][limits["rate"].isna()]
    if missing.empty:
        return ""
    where = "any $r$" if len(missing) == len(limits) else "$r$ = " + ", ".join(map(str, missing))
    return f"The data do not determine $bN^{{-c}}$ at {where}."
