"""Beyond the paper: the rate functions of all three ensembles, and their limits."""

import textwrap
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from netres.plots.rates import (
    CLOSED_FORM,
    GRID,
    LIMITS,
    RATE,
    RESCALED,
    draw_extrapolation,
    draw_rates,
    highest_rate,
    of_series,
    power_laws,
    undetermined,
)
from netres.plots.style import SMALLEST_FONT, TEXT_WIDTH, new_figure
from netres.plots.transport import TITLES, heading

SHIFT = 0.012
"""In r, so that the two forms' error bars stand side by side."""


def draw_gaps(axes: Axes, rows: pd.DataFrame) -> list[Any]:
    """Draw one ensemble's limits less its closed form, and return the handles of any power laws."""
    closed, handles = of_series(rows, "closed form"), []
    closed_form = partial(np.interp, xp=closed["r"], fp=closed["rate"])
    axes.axhline(0, **CLOSED_FORM)
    for shift, (form, look) in zip((-SHIFT, SHIFT), LIMITS.items(), strict=True):
        r, rate, error = of_series(rows, f"{form} limit")[["r", "rate", "rate_error"]].to_numpy().T
        axes.errorbar(r + shift, rate - closed_form(r), error, **look)
    if rows["ensemble"].iloc[0] == "small_world":
        for rate, style in power_laws(rows):
            handles += axes.plot(GRID, rate - closed_form(GRID), **style)
    axes.set(xlabel=RESCALED, ylabel=r"$\phi^\infty -$ closed form", xlim=(0, 1.02))
    axes.locator_params("y", nbins=5)
    return handles


def draw_both_forms(axes: Axes, rows: pd.DataFrame) -> None:
    """Draw one ensemble's φ against 1/N as in Fig. 8's inset, with both forms of extrapolation."""
    inverse = draw_extrapolation(axes, rows)
    limit = of_series(rows[rows["inset"]], "prefactor limit").iloc[0]
    correction = (limit["amplitude"] - limit["shape"] * np.log(inverse)) * inverse
    axes.plot(inverse, limit["rate"] + correction, color="0.7", linewidth=2.2, zorder=1)
    axes.legend(axes.lines[-2:], ["$bN^{-c}$", r"$(u\, \ln N + w)/N$"], loc="lower right")
    axes.set(xlabel="$1/N$", ylabel=r"$\phi$", xlim=(0, None))
    axes.locator_params(nbins=4)
    axes.set_title(f"(f) Small world at $r = {limit['r']}$", loc="left")


def draw(table: pd.DataFrame) -> Figure:
    figure = new_figure(TEXT_WIDTH, 4.9)
    top, bottom = np.asarray(figure.subfigures(2, height_ratios=(3, 2)))
    rates, limits = top.subplots(1, 3, sharey=True), bottom.subplots(1, 3)
    of = {name: table[table["ensemble"] == name] for name in TITLES}
    handles: dict[str, Any] = {}
    for axes, letter, (name, rows) in zip(rates, "abc", of.items(), strict=True):
        handles |= {handle.get_label(): handle for handle in draw_rates(axes, rows)}
        axes.set(xlabel=RESCALED, xlim=(0, 1.02))
        axes.set_title(f"({letter}) {heading(name)}", loc="left")
        note = textwrap.fill(undetermined(rows), 36)
        axes.text(0.09, 0.96, note, va="top", fontsize=SMALLEST_FONT, transform=axes.transAxes)
    rates[0].set(ylabel=RATE, ylim=(0, highest_rate(table)))
    for axes, letter, name in zip(limits, "de", ("erdos_renyi", "small_world"), strict=False):
        handles |= {handle.get_label(): handle for handle in draw_gaps(axes, of[name])}
        axes.set_title(f"({letter}) {heading(name)}, limits", loc="left")
    draw_both_forms(limits[2], of["small_world"])
    sizes_first = [handles[key] for key in sorted(handles, key=lambda key: "$N =" not in key)]
    figure.legend(handles=sizes_first, loc="outside lower center", ncols=5, columnspacing=1)
    return figure
