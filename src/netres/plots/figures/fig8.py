"""Fig. 8: the small-world rate function, and its extrapolation to large N."""

import math
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from netres.pipeline.claims import published
from netres.plots.rates import RATE, draw_backup_rates, of_series, undetermined
from netres.plots.style import FITTED, PUBLISHED, inset, new_figure, series
from netres.plots.transport import with_error


def draw_laws(axes: Axes, table: pd.DataFrame) -> list[Any]:
    law, r, handles = of_series(table, "power law").iloc[0], np.linspace(0, 1, 100), []
    if not math.isnan(law["shape"]):
        alpha, beta = (with_error(law[key], law[f"{key}_error"]) for key in ("amplitude", "shape"))
        label = rf"$\alpha r^\beta$: $\alpha$ = {alpha}, $\beta$ = {beta}"
        handles += axes.plot(r, law["amplitude"] * r ** law["shape"], label=label, **FITTED)
    if law["as_published"]:
        factor, power = published("rate_alpha"), published("rate_beta")
        label = rf"paper: $\alpha$ = {factor}, $\beta$ = {power}"
        handles += axes.plot(r, factor * r**power, label=label, **PUBLISHED)
    return handles


def draw_extrapolation(axes: Axes, rows: pd.DataFrame) -> None:
    points = of_series(rows, "point")
    power, prefactor = (of_series(rows, f"{form} limit").iloc[0] for form in ("power", "prefactor"))
    axes.errorbar(
        1 / points["size"], points["rate"], points["rate_error"], **{**series(0), "color": "black"}
    )
    inverse = np.linspace(1e-6, 1.1 / points["size"].min(), 100)
    axes.plot(inverse, power["rate"] + power["amplitude"] * inverse ** power["shape"], **FITTED)
    correction = (prefactor["amplitude"] - prefactor["shape"] * np.log(inverse)) * inverse
    axes.plot(inverse, prefactor["rate"] + correction, color="0.45", linewidth=0.7, linestyle="-.")
    text = f"$r = {power['r']}$"
    if not math.isnan(power["rate"]):
        text += f"\n$\\phi^\\infty$ = {with_error(power['rate'], power['rate_error'])}"
    axes.text(0.95, 0.1, text, ha="right", fontsize=7, transform=axes.transAxes)
    axes.set(xlim=(0, None))


def draw(table: pd.DataFrame) -> Figure:
    figure = new_figure(height=3.9)
    axes = figure.add_subplot()
    handles = draw_backup_rates(axes, table) + draw_laws(axes, table)
    axes.set(ylabel=RATE)
    axes.set_title("Small world", loc="left")
    axes.set_title(undetermined(table), loc="right", fontsize=6.5)
    figure.legend(handles=handles, loc="outside lower center", ncols=2, columnspacing=1)
    draw_extrapolation(
        inset(axes, (0.16, 0.68, 0.38, 0.29), "$1/N$", r"$\phi$"), table[table["inset"]]
    )
    return figure
