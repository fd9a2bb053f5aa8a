"""Beyond the paper: the spatial tail beside the split model, with moving and fixed positions."""

from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from netres.pipeline.claims import published
from netres.plots.style import (
    COLOURS,
    PUBLISHED,
    TEXT_WIDTH,
    legend_below_data,
    new_figure,
    plain_log_ticks,
    series,
)
from netres.plots.transport import BACKUP

NETWORKS = {**series(0), "color": "black", "markersize": 2.6, "zorder": 6}
FIXED: dict[str, Any] = {"color": COLOURS[0], "linewidth": 0.6, "markersize": 2, "alpha": 0.8}
DECAY = r"decay length $\tilde c$"


def with_distances(table: pd.DataFrame) -> pd.DataFrame:
    """Add each row's distance from the published line, or else from one through the networks."""
    line, networks = table["log10_published"], table[table["series"] == "networks"]
    if line.isna().all() and len(networks) > 1:
        line = line.fillna(
            table["cb"].map(np.poly1d(np.polyfit(networks["cb"], networks["log10_density"], 1)))
        )
    return table.assign(distance=table["log10_density"] - line)


def draw_climbs(axes: Axes, splits: pd.DataFrame) -> None:
    climbs = splits[splits["series"] == "split up"]
    for index, (sweeps, rows) in enumerate(climbs.groupby("sweeps")):
        cb, distance, error = rows[["cb", "distance", "log10_error"]].to_numpy().T
        colour = COLOURS[index % len(COLOURS)]
        axes.plot(cb, distance, color=colour, label=f"model, climbing, $t$ = {sweeps:g}")
        axes.fill_between(cb, distance - error, distance + error, color=colour, alpha=0.25, lw=0)
    longest = splits[
        (splits["series"] == "split down") & (splits["sweeps"] == splits["sweeps"].max())
    ]
    for sweeps, rows in longest.groupby("sweeps"):
        label = f"model, descending, $t$ = {sweeps:g}"
        axes.plot(rows["cb"], rows["distance"], ":", color="black", label=label)


def draw_networks_tail(axes: Axes, networks: pd.DataFrame) -> None:
    """Finish a panel of the model's tails with the networks' own, and with a legend."""
    points = networks[["cb", "distance", "log10_error"]].to_numpy().T
    axes.errorbar(*points, label="networks", **NETWORKS)
    line = "published line" if networks["log10_published"].notna().any() else "networks' fit"
    axes.set(xlabel=BACKUP, ylabel=f"decades from the {line}")
    axes.locator_params("x", nbins=4)
    legend_below_data(axes, 0.09 * len(axes.get_legend_handles_labels()[0]))


def draw_networks_decay(axes: Axes, networks: pd.DataFrame) -> None:
    for decay, error in networks[["decay", "decay_error"]].head(1).dropna().to_numpy():
        axes.axhspan(decay - error, decay + error, color="0.8", linewidth=0, label="networks")


def draw_decays(axes: Axes, networks: pd.DataFrame, splits: pd.DataFrame) -> None:
    draw_networks_decay(axes, networks)
    fits = splits.drop_duplicates(["series", "sweeps"])
    for name, marker, label in (
        ("split up", "^", "model, climbing"),
        ("split down", "v", "model, descending"),
    ):
        rows = fits[fits["series"] == name]
        style = {**series(0), "color": "black", "marker": marker, "markersize": 4}
        axes.errorbar(rows["sweeps"], rows["decay"], rows["decay_error"], label=label, **style)
    axes.set(xlabel="sweeps $t$ per node that changes sides", ylabel=DECAY)
    if len(fits):
        axes.set_xscale("log")
        plain_log_ticks(axes, sorted(set(fits["sweeps"])))


def draw_fixed_tails(axes: Axes, fixed: pd.DataFrame) -> None:
    """Draw the last stage of each set of positions."""
    last = fixed[fixed["sweeps"] == fixed["sweeps"].max()]
    for index, (_, rows) in enumerate(last.groupby("positions")):
        label = None if index else "model, one set of positions each"
        axes.plot(rows["cb"], rows["distance"], label=label, **FIXED)


def draw_stages(axes: Axes, networks: pd.DataFrame, fixed: pd.DataFrame) -> None:
    draw_networks_decay(axes, networks)
    stages = fixed.drop_duplicates(["positions", "sweeps"])
    for _, rows in stages.groupby("positions"):
        axes.errorbar(rows["sweeps"], rows["decay"], rows["decay_error"], marker="o", **FIXED)
    axes.set(xlabel="sweeps in the stage of a run", ylabel=DECAY, xscale="log")
    plain_log_ticks(axes, sorted(set(stages["sweeps"])))


def draw(table: pd.DataFrame) -> Figure:
    table = with_distances(table)
    networks, fixed = (table[table["series"] == name] for name in ("networks", "split fixed"))
    splits = table[table["series"].isin(["split up", "split down"])]
    figure = new_figure(TEXT_WIDTH, 5.2 if len(fixed) else 2.8)
    panels = figure.subplots(2 if len(fixed) else 1, 2, squeeze=False)
    draw_climbs(panels[0, 0], splits)
    draw_decays(panels[0, 1], networks, splits)
    if len(fixed):
        draw_fixed_tails(panels[1, 0], fixed)
        draw_stages(panels[1, 1], networks, fixed)
    size = f", $N = {table['size'].iloc[0]}$" if len(table) else ""
    for (tails, decays), letters, kind in zip(
        panels, ("ab", "cd"), ("moving", "fixed"), strict=False
    ):
        draw_networks_tail(tails, networks)
        if networks["log10_published"].notna().any():
            tails.axhline(0, **PUBLISHED)
            decays.axhline(published("spatial_decay"), label="published", **PUBLISHED)
        tails.set_title(f"({letters[0]}) Spatial tail with {kind} positions{size}", loc="left")
        decays.set_title(f"({letters[1]}) Its decay length", loc="left")
    legend_below_data(panels[0, 1], 0.2, loc="lower right", ncols=2, columnspacing=1)
    return figure
