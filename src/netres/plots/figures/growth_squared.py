"""A control that we searched for: growth with strengths that are squares of uniform numbers."""

from typing import Any

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from netres.growth.tables.published import DELTAS, SECOND_PEAK
from netres.pipeline.claims import published
from netres.plots.figures.growth_fig4 import draw_histogram
from netres.plots.rates import of_series
from netres.plots.style import COLOURS, PUBLISHED, TEXT_WIDTH, new_figure, series
from netres.plots.transport import with_error

GRAPHS = {
    "grown": ("grown", "growth_clustering"),
    "rewired": ("rewired", "growth_clustering_rewired"),
    "erdos_renyi": ("random", "growth_clustering_erdos_renyi"),
}
"""By their columns: the label, and the claim that has the published value."""


def draw_strengths(axes: Axes, rows: pd.DataFrame) -> None:
    for index, (sign, symbol) in enumerate(((1, "+"), (-1, "-"))):
        bins = rows[rows["sign"] == sign]
        exponent = with_error(bins["exponent"].iloc[0], bins["exponent_error"].iloc[0])
        label = rf"$\delta_{symbol}$ = {exponent}; published {DELTAS[sign][0]}"
        look = series(index)
        axes.errorbar(bins["strength"], bins["density"], bins["density_error"], label=label, **look)
        line: dict[str, Any] = {**PUBLISHED, "color": look["color"], "linewidth": 0.7}
        axes.plot(bins["strength"], bins["published_density"], **line)
    axes.set(xscale="log", yscale="log", xlabel="$|s|$", ylabel=r"$\mathrm{Pr}(s)$", ylim=(0.1, 30))
    axes.set_title(f"(a) Strengths in $S_-$, $N = {rows['size'].iloc[0]}$", loc="left")
    axes.legend(loc="upper right", handlelength=0.8)


def draw_peaks(axes: Axes, rows: pd.DataFrame) -> None:
    for index, (_, bins) in enumerate(rows.groupby(["size", "beta", "networks"])):
        label = rf"$N = {bins['size'].iloc[0]}$, $\beta = {bins['beta'].iloc[0]:g}$"
        draw_histogram(axes, bins, label, COLOURS[2 + index], not index)
    axes.axvline(SECOND_PEAK, ymax=0.7, label="published peak", **PUBLISHED)
    axes.set(xlabel=r"$\lambda_\max$", ylabel="share of networks per bin", yscale="log")
    axes.set(xlim=(-1.03, 0.01), ylim=(0.5 / rows["networks"].max(), 3))
    axes.set_title("(b) The largest eigenvalue", loc="left")
    axes.legend(loc="upper right")


def draw_clustering(axes: Axes, rows: pd.DataFrame) -> None:
    row, labels = rows.iloc[0], [label for label, _ in GRAPHS.values()]
    values, errors = ([row[f"{name}{suffix}"] for name in GRAPHS] for suffix in ("", "_error"))
    axes.errorbar(labels, values, errors, label="measured", **series(0))
    if (row["size"], row["beta"]) == (100, 50):
        theirs = [published(claim) for _, claim in GRAPHS.values()]
        axes.plot(labels, theirs, "_", color=PUBLISHED["color"], ms=14, mew=1, label="published")
    axes.set(ylabel="clustering of in-neighbours", xlim=(-0.5, 2.5))
    axes.set_ylim(0, 1.1 * axes.get_ylim()[1])
    axes.set_title(f"(c) $S_-$, $N = {row['size']}$", loc="left")
    axes.legend(loc="lower left")


def draw(table: pd.DataFrame) -> Figure:
    figure = new_figure(TEXT_WIDTH, 2.7)
    strengths, peaks, clustering = figure.subplots(1, 3, width_ratios=(3, 3, 2))
    draw_strengths(strengths, of_series(table, "strengths"))
    draw_peaks(peaks, of_series(table, "lambda_max"))
    draw_clustering(clustering, table[table["measure"] == "in_clustering"])
    note = "Squared strengths are a reading that we searched for, and not the model as written."
    figure.supxlabel(note, fontsize=8)
    return figure
