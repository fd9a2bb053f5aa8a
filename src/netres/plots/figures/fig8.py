"""Fig. 8: the small-world rate function, and its extrapolation to large N."""

import math

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from netres.plots import rates
from netres.plots.style import (
    HALF_WIDTH,
    PUBLISHED,
    SMALLEST_FONT,
    add_footnotes,
    inset,
    new_figure,
)
from netres.plots.transport import with_error


def draw_inset(axes: Axes, table: pd.DataFrame) -> None:
    rates.draw_extrapolation(axes, table)
    rows = table[table["inset"]]
    points, limit = rates.of_series(rows, "point"), rates.of_series(rows, "power limit").iloc[0]
    axes.plot(1 / points["size"], points["published_rate"], **PUBLISHED)
    text = f"$r = {limit['r']}$"
    if not math.isnan(limit["rate"]):
        text += f"\n$\\phi^\\infty$ = {with_error(limit['rate'], limit['rate_error'])}"
    axes.text(0.96, 0.08, text, ha="right", fontsize=SMALLEST_FONT, transform=axes.transAxes)
    axes.set(xlim=(0, None))
    axes.margins(y=0.12)


def draw(table: pd.DataFrame) -> Figure:
    figure = new_figure(HALF_WIDTH, 3.8)
    axes = figure.add_subplot()
    handles = rates.draw_rates(axes, table[table["series"].isin(["curve", "power limit"])])
    for rate, style in rates.power_laws(table):
        handles += axes.plot(rates.GRID, rate, **style)
    # The curves stay below the inset, which takes the upper half of the axes up to r = 0.7.
    beneath = rates.of_series(table, "curve").query("0.1 <= r <= 0.7")["rate"]
    top = max([rates.highest_rate(table), *(beneath / 0.55)])
    axes.set(xlabel=rates.RESCALED, ylabel=rates.RATE, xlim=(0, 1.02), ylim=(0, top))
    axes.set_title("Small world", loc="left")
    axes.legend(
        handles=handles,
        loc="upper center",
        bbox_to_anchor=(0.44, -0.15),
        ncols=2,
        columnspacing=0.8,
    )
    draw_inset(inset(axes, (0.21, 0.67, 0.44, 0.3), "$1/N$", r"$\phi$"), table)
    add_footnotes(figure, [rates.undetermined(table)])
    return figure
