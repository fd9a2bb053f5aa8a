"""A control that we searched for: λmax where a single-precision solver decides on each node."""

from typing import Any

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from netres.growth.tables.published import SECOND_PEAK
from netres.plots.style import COLOURS, PUBLISHED, TEXT_WIDTH, new_figure, plain_log_ticks, series

SOLVERS = {"plain": "plain solver", "permuting": "permuting solver", "exact": "exact"}
JOINED_BINS = 2


def draw_histograms(axes: Axes, rows: pd.DataFrame) -> None:
    for index, (beta, bins) in enumerate(rows.groupby("beta")):
        shares = bins["share"].to_numpy().reshape(-1, JOINED_BINS).sum(axis=1)
        edges = [*bins["lambda_low"].iloc[::JOINED_BINS], bins["lambda_high"].iloc[-1]]
        colour = COLOURS[index % len(COLOURS)]
        axes.stairs(shares, edges, color=colour, linewidth=0.9, label=rf"$\beta = {beta:g}$")
    axes.axvline(SECOND_PEAK, **PUBLISHED)
    axes.set(xlabel=r"$\lambda_\max$ by that solver", xlim=(-1.03, 0.01), yscale="log")
    axes.set_ylim(0.5 / rows["networks"].max(), 1.5)


def draw_medians(axes: Axes, ensembles: pd.DataFrame) -> None:
    for index, (solver, label) in enumerate(SOLVERS.items()):
        rows = ensembles[(ensembles["solver"] == solver) & (ensembles["beta"] > 0)]
        values = rows[["beta", "less_stable_median", "less_stable_median_error"]].to_numpy().T
        look: dict[str, Any] = {**series(index), "color": "black"}
        axes.errorbar(*values, label=label, **look)
    axes.axhline(SECOND_PEAK, label="published peak", **PUBLISHED)
    axes.set(xlabel=r"$\beta$", ylabel=r"median $\lambda_\max$ of $S_+$", ylim=(-1.2, 0.05))
    axes.set(xscale="log", xlim=(0.8, 1.3 * max(ensembles["beta"].max(), 1)))
    plain_log_ticks(axes, [1, 2, 5, 10, 20, 50, 100])
    axes.set_title("(c) The second peak", loc="left")
    axes.legend(loc="lower left", handlelength=1.2)


def draw(table: pd.DataFrame) -> Figure:
    figure = new_figure(TEXT_WIDTH, 2.8)
    plain, permuting, medians = figure.subplots(1, 3)
    for axes, letter, solver in ((plain, "a", "plain"), (permuting, "b", "permuting")):
        draw_histograms(axes, rows := table[table["solver"] == solver])
        size = rows["size"].iloc[0]
        axes.set_title(f"({letter}) {SOLVERS[solver].capitalize()}, $N = {size}$", loc="left")
    plain.set_ylabel("share of networks per bin")
    handles = plain.get_legend_handles_labels()[0]
    title = "Single precision is a reading that we searched for, and not the model as written."
    figure.legend(
        handles=handles, loc="outside lower center", ncols=6, title=title, title_fontsize=8
    )
    draw_medians(medians, table.drop_duplicates(["solver", "beta"]))
    return figure
