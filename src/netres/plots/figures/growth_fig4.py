"""Fig. 4: histograms of λmax."""

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from netres.growth.model import LAMBDA_C
from netres.growth.tables.published import SECOND_PEAK
from netres.plots.growth import ATTACHMENTS
from netres.plots.style import COLOURS, PAGE, PUBLISHED, new_figure

SOLVERS = {"exact": "exact eigenvalues", "dense": "the same networks by the dense solver"}


def draw_histogram(axes: Axes, bins: pd.DataFrame, label: str, colour: str, filled: bool) -> None:
    edges = [*bins["lambda_low"], bins["lambda_high"].iloc[-1]]
    if filled:
        axes.stairs(bins["share"], edges, color=colour, fill=True, alpha=0.15)
    axes.stairs(bins["share"], edges, color=colour, label=label, linewidth=1.4 if filled else 0.8)
    centres = (bins["lambda_low"] + bins["lambda_high"]) / 2
    axes.errorbar(centres, bins["share"], bins["share_error"], fmt="none", color=colour, lw=0.5)


def draw(table: pd.DataFrame) -> Figure:
    figure = new_figure(PAGE, 3.0)
    left, right = figure.subplots(1, 2, sharey=True)
    signed, weighted = (table[table["links"] == links] for links in ("signed", "weighted"))
    for index, (solver, label) in enumerate(SOLVERS.items()):
        draw_histogram(left, signed[signed["solver"] == solver], label, COLOURS[index], not index)
    for index, (attachment, name) in enumerate(ATTACHMENTS.items()):
        bins = weighted[weighted["attachment"] == attachment]
        label = f"{name}, {bins['networks'].iloc[0]:,} networks"
        draw_histogram(right, bins, label, COLOURS[2 + index], not index)
    titles = (f"(a) ±1 links, {signed['networks'].iloc[0]:,} networks", "(b) Weighted links")
    for axes, part, title in zip((left, right), (signed, weighted), titles, strict=True):
        # The lines stop below the legend.
        axes.axvline(SECOND_PEAK, ymax=0.68, label="published second peak", **PUBLISHED)
        axes.axvline(
            LAMBDA_C, ymax=0.68, color="black", linestyle=":", label=r"$\lambda_\mathrm{c}$"
        )
        first = part.iloc[0]
        axes.set_title(rf"{title}, $N = {first['size']}$, $\beta = {first['beta']:g}$", loc="left")
        axes.set(xlabel=r"$\lambda_\max$", xlim=(-1.03, 0.01), yscale="log")
        axes.legend(loc="upper right")
    left.set(ylabel="share of networks per bin", ylim=(0.5 / table["networks"].max(), 8))
    return figure
