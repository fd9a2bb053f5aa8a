"""Beyond the paper: the spatial tail beside the split model, from long and from short chains."""

import math

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import NullLocator

from netres.pipeline.claims import published
from netres.plots.curves import in_decades
from netres.plots.figures.density import DENSITY, PUBLISHED_SIZE
from netres.plots.style import COLOURS, PAGE, PUBLISHED, new_figure, series
from netres.plots.transport import BACKUP

NETWORKS = {**series(0), "color": "black", "markersize": 2.6, "zorder": 6}


def draw_tails(axes: Axes, networks: pd.DataFrame, splits: pd.DataFrame) -> None:
    columns = ["cb", "log10_density", "log10_error"]
    axes.errorbar(*networks[columns].to_numpy().T, label="networks, as in Fig. 7", **NETWORKS)
    for index, (sweeps, rows) in enumerate(
        splits[splits["series"] == "split up"].groupby("sweeps")
    ):
        cb, density, error = rows[columns].to_numpy().T
        colour, label = (
            COLOURS[index % len(COLOURS)],
            f"climbing, $t$ = {sweeps:g}",
        )
        axes.plot(cb, density, color=colour, label=label)
        axes.fill_between(cb, density - error, density + error, color=colour, alpha=0.25, lw=0)
    longest = splits[
        (splits["series"] == "split down") & (splits["sweeps"] == splits["sweeps"].max())
    ]
    for sweeps, rows in longest.groupby("sweeps"):
        label = f"descending, $t$ = {sweeps:g}"
        axes.plot(rows["cb"], rows["log10_density"], ":", color="black", label=label)
    in_decades(axes)
    axes.locator_params("x", nbins=5)
    axes.set(xlabel=BACKUP, ylabel=DENSITY)


def draw_decays(axes: Axes, networks: pd.DataFrame, splits: pd.DataFrame) -> None:
    for decay, error in networks[["decay", "decay_error"]].head(1).dropna().to_numpy():
        axes.axhspan(decay - error, decay + error, color="0.8", linewidth=0, label="networks")
    fits = splits.drop_duplicates(["series", "sweeps"])
    for name, marker, label in (("split up", "^", "climbing"), ("split down", "v", "descending")):
        rows = fits[fits["series"] == name]
        style = {**series(0), "color": "black", "marker": marker, "markersize": 4}
        axes.errorbar(rows["sweeps"], rows["decay"], rows["decay_error"], label=label, **style)
    axes.set(xlabel="sweeps $t$ per node that changes sides", ylabel=r"$\tilde c$")
    if len(fits):
        axes.set_xscale("log")
        axes.set_xticks(fits["sweeps"], [f"{sweeps:g}" for sweeps in fits["sweeps"]])
        axes.xaxis.set_minor_locator(NullLocator())


def draw(table: pd.DataFrame) -> Figure:
    figure = new_figure(PAGE, 2.9)
    tails, decays = figure.subplots(1, 2)
    networks, splits = table[table["series"] == "networks"], table[table["series"] != "networks"]
    draw_tails(tails, networks, splits)
    draw_decays(decays, networks, splits)
    if len(table) and table["as_published"].all() and (table["size"] == PUBLISHED_SIZE).all():
        power, decay, cb = (
            published("spatial_amplitude"),
            published("spatial_decay"),
            networks["cb"],
        )
        tails.plot(cb, power - cb / decay / math.log(10), label="paper", **PUBLISHED)
        decays.axhline(decay, label="paper", **PUBLISHED)
    size = f", $N = {table['size'].iloc[0]}$" if len(table) else ""
    tails.set_title(f"(a) Spatial tail{size}, and split model at $t$ sweeps", loc="left")
    decays.set_title("(b) Its fitted decay length", loc="left")
    tails.legend(loc="lower left")
    decays.legend(loc="lower right")
    return figure
