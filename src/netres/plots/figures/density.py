"""Figs. 4, 6 and 7: the density of c_b, its exponential tail, its peak and its resilient tail."""

import math
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from netres.pipeline.claims import published
from netres.plots.curves import centres, draw_curves, note_early_ends
from netres.plots.style import FITTED, PUBLISHED, inset, new_figure, series
from netres.plots.transport import BACKUP, TITLES, with_error

DENSITY = r"$P(c_\mathrm{b})$"
PUBLISHED_SIZE = 400


def draw_fits(axes: Axes, table: pd.DataFrame) -> list[Any]:
    fitted, first = table[table["fitted"]], table.iloc[0]
    if math.isnan(first["decay"]):
        return list(axes.plot([], [], " ", label="too few bins in the tail for a fit"))
    span = np.array([first["fit_from"], fitted["cb_high"].max()])

    def line(power: float, decay: float, label: str, style: dict[str, Any]) -> list[Any]:
        return list(axes.plot(span, power - span / decay / math.log(10), label=label, **style))

    decay, power = (
        with_error(first[key], first[f"{key}_error"]) for key in ("decay", "log10_amplitude")
    )
    label = rf"$a\,e^{{-c_\mathrm{{b}}/\tilde c}}$: $\tilde c$ = {decay}, $\log_{{10}}a$ = {power}"
    handles = line(first["log10_amplitude"], first["decay"], label, FITTED)
    if first["as_published"] and table["size"].max() == PUBLISHED_SIZE:
        values = [published(f"{first['ensemble']}_{key}") for key in ("amplitude", "decay")]
        label = rf"paper: $\tilde c$ = {values[1]:g}, $\log_{{10}}a$ = −{-values[0]:g}"
        handles += line(values[0], values[1], label, PUBLISHED)
    return handles


def draw_peaks(axes: Axes, table: pd.DataFrame) -> None:
    for index, (_, rows) in enumerate(table.groupby("size")):
        density = 10 ** rows["log10_density"]
        errors = density * rows["log10_error"] * math.log(10)
        style = {**series(index), "linestyle": "-", "linewidth": 0.4, "markersize": 1.6}
        axes.errorbar(centres(rows), density, errors, **style)
    axes.set(xlim=(0, 2.5 * centres(rows).iloc[density.argmax()]), ylim=(0, None))


def draw_resilient_tails(axes: Axes, table: pd.DataFrame) -> None:
    """Up to a little beyond each peak. On the linear axis they are a column at zero."""
    peaks = centres(table)[table.groupby("size")["log10_density"].transform("idxmax")].to_numpy()
    draw_curves(axes, table[centres(table) <= 4 * peaks])
    axes.set(xlabel=BACKUP, ylabel=DENSITY, xscale="log")
    axes.locator_params("y", nbins=4)
    axes.set_title("The resilient tail", loc="left")


def draw(table: pd.DataFrame) -> Figure:
    figure = new_figure(height=4.8)
    axes, resilient = figure.subplots(2, height_ratios=(2.1, 1))
    draw_resilient_tails(resilient, table)
    curves, fits = draw_curves(axes, table), draw_fits(axes, table)
    lowest, widest = table["log10_density"].min(), table["cb_high"].max()
    axes.set(xlabel=BACKUP, ylabel=DENSITY, xlim=(-0.02 * widest, 1.03 * widest))
    axes.set_ylim(1.22 * lowest, -0.1 * lowest)
    axes.locator_params("x", nbins=5)
    title = TITLES[table["ensemble"].iloc[0]]
    axes.set_title(title[0].upper() + title[1:], loc="left")
    axes.add_artist(axes.legend(handles=fits, loc="lower left", borderaxespad=0.3))
    axes.legend(handles=curves, loc="lower left", bbox_to_anchor=(0.22, 0.15), handlelength=1)
    draw_peaks(inset(axes, (0.63, 0.66, 0.34, 0.31), BACKUP, DENSITY), table)
    note_early_ends(axes, table)
    return figure
