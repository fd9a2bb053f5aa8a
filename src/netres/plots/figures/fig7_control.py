"""Beyond the paper: the spatial tail beside the split model, with moving and fixed positions."""

import math
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from netres.pipeline.claims import published
from netres.plots.curves import in_decades
from netres.plots.figures.density import DENSITY, PUBLISHED_SIZE
from netres.plots.style import COLOURS, PAGE, PUBLISHED, new_figure, plain_log_ticks, series
from netres.plots.transport import BACKUP

NETWORKS = {**series(0), "color": "black", "markersize": 2.6, "zorder": 6}
FIXED: dict[str, Any] = {"color": COLOURS[0], "linewidth": 0.6, "markersize": 2, "alpha": 0.8}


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


def draw_networks_decay(axes: Axes, networks: pd.DataFrame) -> None:
    for decay, error in networks[["decay", "decay_error"]].head(1).dropna().to_numpy():
        axes.axhspan(decay - error, decay + error, color="0.8", linewidth=0, label="networks")


def draw_decays(axes: Axes, networks: pd.DataFrame, splits: pd.DataFrame) -> None:
    draw_networks_decay(axes, networks)
    fits = splits.drop_duplicates(["series", "sweeps"])
    for name, marker, label in (("split up", "^", "climbing"), ("split down", "v", "descending")):
        rows = fits[fits["series"] == name]
        style = {**series(0), "color": "black", "marker": marker, "markersize": 4}
        axes.errorbar(rows["sweeps"], rows["decay"], rows["decay_error"], label=label, **style)
    axes.set(xlabel="sweeps $t$ per node that changes sides", ylabel=r"$\tilde c$")
    if len(fits):
        axes.set_xscale("log")
        plain_log_ticks(axes, sorted(set(fits["sweeps"])))


def draw_fixed_tails(axes: Axes, networks: pd.DataFrame, fixed: pd.DataFrame) -> None:
    """Each set's last stage, less the line that is fitted to the networks' tail."""
    line = np.poly1d(np.polyfit(networks["cb"], networks["log10_density"], 1))
    last = fixed[fixed["sweeps"] == fixed["sweeps"].max()]
    for index, (_, rows) in enumerate(last.groupby("positions")):
        label = None if index else "split model, one set of positions each"
        axes.plot(rows["cb"], rows["log10_density"] - line(rows["cb"]), label=label, **FIXED)
    cb, density, error, paper = (
        networks[["cb", "log10_density", "log10_error", "log10_published"]].to_numpy().T
    )
    axes.errorbar(cb, density - line(cb), error, label="networks, moving positions", **NETWORKS)
    if np.isfinite(paper).all():
        axes.plot(cb, paper - line(cb), label="paper", **PUBLISHED)
    axes.locator_params("x", nbins=5)
    axes.set(xlabel=BACKUP, ylabel=r"$\log_{10}P$ less the networks' fit")
    low, high = axes.get_ylim()
    axes.set_ylim(low - 0.2 * (high - low), high)  # room for the legend
    axes.set_title("(c) Fixed positions", loc="left")
    axes.legend(loc="lower left")


def draw_stages(axes: Axes, networks: pd.DataFrame, fixed: pd.DataFrame) -> None:
    draw_networks_decay(axes, networks)
    stages = fixed.drop_duplicates(["positions", "sweeps"])
    for _, rows in stages.groupby("positions"):
        axes.errorbar(rows["sweeps"], rows["decay"], rows["decay_error"], marker="o", **FIXED)
    axes.set(xlabel="sweeps in the stage of a run", ylabel=r"$\tilde c$", xscale="log")
    plain_log_ticks(axes, sorted(set(stages["sweeps"])))
    axes.set_title("(d) The decay length of each set, beside the lines of (b)", loc="left")


def draw(table: pd.DataFrame) -> Figure:
    networks, fixed = (table[table["series"] == name] for name in ("networks", "split fixed"))
    splits = table[table["series"].isin(["split up", "split down"])]
    figure = new_figure(PAGE, 5.4 if len(fixed) else 2.9)
    tails, decays, *lower = figure.subplots(2 if len(fixed) else 1, 2).ravel()
    draw_tails(tails, networks, splits)
    draw_decays(decays, networks, splits)
    if lower:
        draw_fixed_tails(lower[0], networks, fixed)
        draw_stages(lower[1], networks, fixed)
    if len(table) and table["as_published"].all() and (table["size"] == PUBLISHED_SIZE).all():
        power, decay = published("spatial_amplitude"), published("spatial_decay")
        cb = networks["cb"]
        tails.plot(cb, power - cb / decay / math.log(10), label="paper", **PUBLISHED)
        for axes in [decays, *lower[1:]]:
            axes.axhline(decay, label="paper", **PUBLISHED)
    size = f", $N = {table['size'].iloc[0]}$" if len(table) else ""
    tails.set_title(f"(a) Spatial tail{size}, and split model at $t$ sweeps", loc="left")
    decays.set_title("(b) Its fitted decay length, with moving positions", loc="left")
    tails.legend(loc="lower left")
    decays.legend(loc="lower right")
    return figure
