"""Beyond the paper: the rate functions less their closed forms, as a test of the limit."""

from typing import Any

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from netres.pipeline.claims import claims
from netres.plots.rates import RESCALED, of_series
from netres.plots.style import (
    FITTED,
    TEXT_WIDTH,
    legend_below_data,
    new_figure,
    plain_log_ticks,
    series,
)
from netres.plots.transport import TITLES, heading

OFFSET = r"offset $-\ln P - N\phi_0(r)$"
ENSEMBLES = ("small_world", "erdos_renyi")


def draw_offsets(axes: Axes, rows: pd.DataFrame) -> None:
    """Each size's bins, and their mean over the tested range."""
    for index, (size, own) in enumerate(rows.dropna(subset="size").groupby("size")):
        bins, label = of_series(own, "bin"), f"$N = {size:.0f}$"
        look: dict[str, Any] = {**series(index), "markersize": 2.4}
        axes.errorbar(bins["r"], bins["offset"], bins["offset_error"], label=label, **look)
        test = of_series(own, "test")
        axes.hlines(test["offset"], test["r_from"], test["r_to"], color=look["color"], lw=0.7)
    axes.set(xlabel=RESCALED, ylabel=OFFSET, xlim=(0, 1.02))


def draw_drifts(axes: Axes, tests: pd.DataFrame) -> None:
    low, high = claims()["small_world_closed_form"].accepted(0)
    axes.axhspan(100 * low, 100 * high, color="0.92", linewidth=0, label="pass mark at $N = 400$")
    axes.axhline(0, **FITTED)
    for name, marker, fill in zip(ENSEMBLES, "os", ("black", "white"), strict=True):
        size, drift, error = (
            tests[tests["ensemble"] == name][["size", "drift", "drift_error"]].to_numpy().T
        )
        look: dict[str, Any] = {
            **series(0),
            "color": "black",
            "marker": marker,
            "markerfacecolor": fill,
        }
        axes.errorbar(size, 100 * drift, 100 * error, label=TITLES[name], markersize=4, **look)
    axes.set(xlabel="$N$", ylabel="excess slope, %", xscale="log")
    axes.set_yscale("symlog", linthresh=100 * high, linscale=0.7)
    axes.yaxis.set_major_formatter(lambda y, _: f"{y:g}".replace("-", "−"))
    bottom, top = axes.get_ylim()
    axes.set_ylim(min(200 * low, bottom), 2 * top)
    plain_log_ticks(axes, sorted(set(tests["size"])))
    axes.set_title("(c) The slope in $r$, against the closed form's", loc="left")
    axes.legend(loc="upper right")


def draw_sizes(axes: Axes, points: pd.DataFrame) -> None:
    for index, r in enumerate(sorted(set(points["r"]))[1::2]):
        own = points[points["r"] == r]
        look: dict[str, Any] = {
            **series(index),
            "color": f"{0.6 * 0.6**index:.2f}",
            "linestyle": "-",
        }
        axes.errorbar(own["size"], own["offset"], own["offset_error"], label=f"$r = {r:g}$", **look)
    axes.set(xlabel="$N$", ylabel=OFFSET)
    axes.set_title("(d) The small worlds' offset against the size", loc="left")
    if axes.containers:
        axes.set_xscale("log")
        plain_log_ticks(axes, sorted(set(points["size"])))
        legend_below_data(axes, 0.18, loc="lower right", ncols=2, columnspacing=1)


def draw(table: pd.DataFrame) -> Figure:
    figure = new_figure(TEXT_WIDTH, 5.0)
    upper, (drifts, sizes) = figure.subplots(2, 2)
    for axes, letter, name in zip(upper, "ab", ENSEMBLES, strict=True):
        draw_offsets(axes, table[table["ensemble"] == name])
        axes.set_title(f"({letter}) {heading(name)}", loc="left")
    legend_below_data(upper[0], 0.2, loc="lower right", ncols=3, columnspacing=0.5, handlelength=1)
    draw_drifts(drifts, of_series(table, "test"))
    draw_sizes(sizes, of_series(table[table["ensemble"] == "small_world"], "point"))
    return figure
