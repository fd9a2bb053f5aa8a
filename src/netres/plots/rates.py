"""Rate functions and their limits, as Fig. 8 and its companion draw them."""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes

from netres.common.arrays import Floats
from netres.pipeline.claims import published
from netres.plots.style import FITTED, PUBLISHED, series
from netres.plots.transport import with_error

_POINTS = {"linestyle": "none", "elinewidth": 0.6, "zorder": 6}
LIMITS: dict[str, dict[str, Any]] = {
    "power": {**_POINTS, "marker": "o", "color": "black", "label": r"$N \to \infty$ by $bN^{-c}$"},
    "prefactor": {
        **_POINTS,
        "marker": "x",
        "color": "0.45",
        "label": r"$N \to \infty$ by $(u\, \ln N + w)/N$",
    },
}
CLOSED_FORM: dict[str, Any] = {"color": "#F0C808", "linewidth": 3, "zorder": 1}
"""A broad band below all else, which shows on both sides of any line that runs along it."""
RATE = r"$\phi = -\ln P\,/\,N$"
RESCALED = r"$r = c_\mathrm{b}\,/\,(N^2/4)$"
GRID = np.linspace(0, 1, 100)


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


def highest_rate(table: pd.DataFrame) -> float:
    """Return the top of an axis of φ. It cuts off the resilient tail, which rises without bound."""
    curves = of_series(table, "curve")
    return float(1.15 * curves["rate"][curves["r"] >= min(0.1, curves["r"].max())].max())


def power_laws(table: pd.DataFrame) -> Iterator[tuple[Floats, dict[str, Any]]]:
    """Yield the small worlds' α·r^ν on `GRID`, ours and the paper's, each with its style."""
    law = of_series(table, "power law").iloc[0]
    if not math.isnan(law["shape"]):
        alpha, nu = (with_error(law[key], law[f"{key}_error"]) for key in ("amplitude", "shape"))
        label = rf"$\alpha r^\nu$: $\alpha$ = {alpha}, $\nu$ = {nu}"
        yield law["amplitude"] * GRID ** law["shape"], {"label": label, **FITTED}
    if law["as_published"]:
        factor, power = published("rate_alpha"), published("rate_beta")
        label = rf"published: $\alpha$ = {factor}, $\nu$ = {power}"
        yield factor * GRID**power, {"label": label, **PUBLISHED}


def draw_extrapolation(axes: Axes, table: pd.DataFrame) -> Floats:
    """Draw φ against 1/N at the inset's r, with the paper's form. Return that line's 1/N."""
    rows = table[table["inset"]]
    points, limit = of_series(rows, "point"), of_series(rows, "power limit").iloc[0]
    for index, size in enumerate(sorted(set(of_series(table, "curve")["size"]))):
        own = points[points["size"] == size]
        axes.errorbar(1 / own["size"], own["rate"], own["rate_error"], zorder=6, **series(index))
    inverse = np.linspace(1e-6, 1.1 / points["size"].min(), 100)
    axes.plot(inverse, limit["rate"] + limit["amplitude"] * inverse ** limit["shape"], **FITTED)
    return np.asarray(inverse)


def undetermined(table: pd.DataFrame) -> str:
    """Says where the paper's form of extrapolation has no result."""
    limits = of_series(table, "power limit")
    missing = limits["r"][limits["rate"].isna()]
    if missing.empty:
        return ""
    where = "any $r$" if len(missing) == len(limits) else "$r$ = " + ", ".join(map(str, missing))
    return f"The data determine no limit by $bN^{{-c}}$ at {where}."
