"""Fig. 8: the small-world rate function, and its extrapolation to large N."""

import math
from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from netres.common.arrays import Floats
from netres.pipeline.claims import published
from netres.plots.rates import (
    CLOSED_FORM,
    LIMITS,
    RATE,
    RESCALED,
    draw_backup_rates,
    of_series,
    undetermined,
)
from netres.plots.style import FITTED, PUBLISHED, inset, new_figure, series
from netres.plots.transport import with_error

GRID = np.linspace(0, 1, 100)
SHIFT = 0.008
"""In r, so that the two forms' error bars stand side by side."""


def laws_of(table: pd.DataFrame) -> Iterator[tuple[Floats, dict[str, Any]]]:
    """α·r^β on `GRID`, ours and the paper's, each with its style."""
    law = of_series(table, "power law").iloc[0]
    if not math.isnan(law["shape"]):
        alpha, beta = (with_error(law[key], law[f"{key}_error"]) for key in ("amplitude", "shape"))
        label = rf"$\alpha r^\beta$: $\alpha$ = {alpha}, $\beta$ = {beta}"
        yield law["amplitude"] * GRID ** law["shape"], {"label": label, **FITTED}
    if law["as_published"]:
        factor, power = published("rate_alpha"), published("rate_beta")
        label = rf"paper: $\alpha$ = {factor}, $\beta$ = {power}"
        yield factor * GRID**power, {"label": label, **PUBLISHED}


def draw_gaps(axes: Axes, table: pd.DataFrame) -> None:
    """The limits again, less the closed form, on a scale that shows their errors."""
    closed = of_series(table, "closed form")
    closed_form = partial(np.interp, xp=closed["r"], fp=closed["rate"])
    axes.axhline(0, **CLOSED_FORM)
    for shift, (form, look) in zip((-SHIFT, SHIFT), LIMITS.items(), strict=True):
        r, rate, error = of_series(table, f"{form} limit")[["r", "rate", "rate_error"]].to_numpy().T
        axes.errorbar(r + shift, rate - closed_form(r), error, **look)
    for rate, style in laws_of(table):
        axes.plot(GRID, rate - closed_form(GRID), **style)
    axes.set(xlabel=RESCALED, ylabel=r"$\phi^\infty -$ closed form")


def draw_extrapolation(axes: Axes, rows: pd.DataFrame) -> None:
    points = of_series(rows, "point")
    power, prefactor = (of_series(rows, f"{form} limit").iloc[0] for form in ("power", "prefactor"))
    axes.errorbar(
        1 / points["size"], points["rate"], points["rate_error"], **{**series(0), "color": "black"}
    )
    inverse = np.linspace(1e-6, 1.1 / points["size"].min(), 100)
    axes.plot(inverse, power["rate"] + power["amplitude"] * inverse ** power["shape"], **FITTED)
    correction = (prefactor["amplitude"] - prefactor["shape"] * np.log(inverse)) * inverse
    axes.plot(inverse, prefactor["rate"] + correction, color="0.7", linewidth=2.2, zorder=1)
    text = f"$r = {power['r']}$"
    if not math.isnan(power["rate"]):
        text += f"\n$\\phi^\\infty$ = {with_error(power['rate'], power['rate_error'])}"
    axes.text(0.95, 0.1, text, ha="right", fontsize=7, transform=axes.transAxes)
    axes.set(xlim=(0, None))


def draw(table: pd.DataFrame) -> Figure:
    figure = new_figure(height=4.9)
    axes, gaps = figure.subplots(2, sharex=True, height_ratios=(5, 2))
    handles = draw_backup_rates(axes, table)
    for rate, style in laws_of(table):
        handles += axes.plot(GRID, rate, **style)
    draw_gaps(gaps, table)
    axes.set(xlabel="", ylabel=RATE)
    axes.set_title("Small world", loc="left")
    axes.set_title(undetermined(table), loc="right", fontsize=6.5)
    figure.legend(handles=handles, loc="outside lower center", ncols=2, columnspacing=1)
    draw_extrapolation(
        inset(axes, (0.16, 0.68, 0.38, 0.29), "$1/N$", r"$\phi$"), table[table["inset"]]
    )
    return figure
