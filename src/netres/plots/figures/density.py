"""Figs. 4, 6 and 7: the density of c_b, its exponential tail, its peak and its resilient tail."""

import math
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from netres.pipeline.claims import published
from netres.plots.curves import centres, draw_curves, note_early_ends
from netres.plots.style import FITTED, HALF_WIDTH, PUBLISHED, inset, new_figure, series
from netres.plots.transport import BACKUP, heading, with_error

DENSITY = r"$P(c_\mathrm{b})$"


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
    if fitted["log10_published"].notna().any():
        values = [published(f"{first['ensemble']}_{key}") for key in ("amplitude", "decay")]
        label = rf"published: $\tilde c$ = {values[1]:g}, $\log_{{10}}a$ = −{-values[0]:g}"
        handles += line(values[0], values[1], label, PUBLISHED)
    return handles


def draw_distances(axes: Axes, table: pd.DataFrame) -> str:
    """Draw the fitted bins less the published line, or else less our fit. Return a title."""
    fitted = table[table["fitted"]]
    has_published = fitted["log10_published"].notna().any()
    cb, line = centres(fitted), fitted["log10_published" if has_published else "log10_fit"]
    look = {**series(table["size"].nunique() - 1), "markersize": 2.4}
    axes.errorbar(cb, fitted["log10_density"] - line, fitted["log10_error"], **look)
    axes.plot(cb, fitted["log10_fit"] - line, **FITTED)
    if has_published:
        axes.plot(cb, line - line, **PUBLISHED)
    axes.set(xlabel=BACKUP, ylabel="decades of $P$")
    axes.margins(y=0.15)
    axes.locator_params(nbins=4)
    name = "the published line" if has_published else "the fitted line"
    return f"Distance from {name}, $N = {table['size'].max()}$"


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


def draw(table: pd.DataFrame) -> Figure:
    has_fit = table["decay"].notna().any()
    heights = (2.5, 0.85, 0.95) if has_fit else (2.5, 0.95)
    figure = new_figure(HALF_WIDTH, height=5.6 if has_fit else 4.3)
    axes, *additions = figure.subplots(len(heights), height_ratios=heights)
    curves, fits = draw_curves(axes, table), draw_fits(axes, table)
    lowest, widest = table["log10_density"].min(), table["cb_high"].max()
    axes.set(xlabel=BACKUP, ylabel=DENSITY, xlim=(-0.02 * widest, 1.03 * widest))
    axes.set_ylim(1.25 * lowest, -0.1 * lowest)
    axes.locator_params("x", nbins=5)
    axes.add_artist(axes.legend(handles=fits, loc="lower left", borderaxespad=0.5))
    axes.legend(handles=curves, loc="lower left", bbox_to_anchor=(0.27, 0.15), handlelength=1)
    draw_peaks(inset(axes, (0.62, 0.67, 0.34, 0.3), BACKUP, DENSITY), table)
    titles = [heading(table["ensemble"].iloc[0])]
    if has_fit:
        titles.append(draw_distances(additions[0], table))
    draw_resilient_tails(additions[-1], table)
    titles.append(f"The resilient tail, at small {BACKUP}")
    for panel, letter, title in zip([axes, *additions], "abc", titles, strict=False):
        panel.set_title(f"({letter}) {title}", loc="left")
    note_early_ends(axes, table)
    return figure
