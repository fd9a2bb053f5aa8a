"""Fig. 5: the strengths of the links in S₋ on logarithmic axes, with an inset on linear ones."""

from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from netres.growth.tables.published import DELTAS, strength_density
from netres.plots.growth import ATTACHMENTS
from netres.plots.style import FITTED, HALF_WIDTH, PUBLISHED, inset, new_figure, series
from netres.plots.transport import with_error

DENSITY = r"$\mathrm{Pr}(s)$"
SIGNS = {1: ("+", "$s > 0$"), -1: ("-", "$s < 0$")}
"""The subscript of each sign's exponent, and its name."""


def published_look(index: int) -> dict[str, Any]:
    return {**PUBLISHED, "color": series(index)["color"], "linestyle": ("--", "-.")[index]}


def draw_branches(axes: Axes, bins: pd.DataFrame) -> None:
    points, lines = [], []
    for index, (sign, (symbol, name)) in enumerate(SIGNS.items()):
        rows, delta = bins[bins["sign"] == sign], rf"$\delta_{symbol}$"
        strength, density, error = rows[["strength", "density", "density_error"]].to_numpy().T
        exponent = with_error(rows["exponent"].iloc[0], rows["exponent_error"].iloc[0])
        label = f"{name}: {delta} = {exponent}"
        points.append(axes.errorbar(strength, density, error, label=label, **series(index)))
        axes.plot(strength, rows["fitted_density"], **FITTED)
        label = "published: {} ± {}".format(*DELTAS[sign])
        lines += axes.plot(
            strength, strength_density(strength, sign), label=label, **published_look(index)
        )
    axes.set(xscale="log", yscale="log", ylabel=DENSITY)
    axes.yaxis.set_major_formatter("{x:g}")
    axes.legend(
        handles=points + lines,
        loc="lower left",
        ncols=2,
        columnspacing=0.6,
        handlelength=1.6,
        borderaxespad=0.2,
    )


def draw_linear(axes: Axes, bins: pd.DataFrame) -> None:
    strengths = np.geomspace(bins["strength_low"].min(), 1, 200)
    for index, sign in enumerate(SIGNS):
        rows, look = bins[bins["sign"] == sign], {**series(index), "markersize": 1.8}
        axes.errorbar(sign * rows["strength"], rows["density"], rows["density_error"], **look)
        axes.plot(
            sign * strengths,
            strength_density(strengths, sign),
            **published_look(index),
        )
    axes.set(xlim=(-1, 1), ylim=(0, 2.5))


def draw(table: pd.DataFrame) -> Figure:
    figure = new_figure(HALF_WIDTH, 4.8)
    main, paired = panels = figure.subplots(2, sharex=True, height_ratios=(1.6, 1))
    for axes, letter, (attachment, name) in zip(panels, "ab", ATTACHMENTS.items(), strict=True):
        draw_branches(axes, bins := table[table["attachment"] == attachment])
        axes.set_title(
            f"({letter}) {name.capitalize()}, {bins['networks'].iloc[0]:,} networks", loc="left"
        )
    first = table.iloc[0]
    text = rf"$S_-$, $N = {first['size']}$, $\beta = {first['beta']:g}$"
    main.text(0.04, 0.92, text, fontsize=7.5, transform=main.transAxes)
    main.set_ylim(0.1, 25)
    paired.set(xlabel="link strength $|s|$", ylim=(0.06, 12))
    linear = inset(main, (0.6, 0.66, 0.36, 0.31), "$s$", DENSITY)
    draw_linear(linear, table[table["attachment"] == "distinct"])
    return figure
