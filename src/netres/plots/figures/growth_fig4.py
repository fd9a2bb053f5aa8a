"""Fig. 4: histograms of λmax."""

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from netres.growth.model import LAMBDA_C
from netres.growth.tables.published import SECOND_PEAK
from netres.plots.growth import ATTACHMENTS, setting
from netres.plots.style import COLOURS, HALF_WIDTH, PUBLISHED, new_figure


def draw_histogram(axes: Axes, bins: pd.DataFrame, label: str, colour: str, filled: bool) -> None:
    edges = [*bins["lambda_low"], bins["lambda_high"].iloc[-1]]
    if filled:
        axes.stairs(bins["share"], edges, color=colour, fill=True, alpha=0.15)
    axes.stairs(bins["share"], edges, color=colour, label=label, linewidth=1.4 if filled else 0.8)
    centres = (bins["lambda_low"] + bins["lambda_high"]) / 2
    axes.errorbar(centres, bins["share"], bins["share_error"], fmt="none", color=colour, lw=0.5)


def draw(table: pd.DataFrame) -> Figure:
    figure = new_figure(HALF_WIDTH, 5.6)
    exact, rounded, strengths = panels = figure.subplots(3, sharex=True)
    signed, weighted = (table[table["links"] == links] for links in ("signed", "weighted"))
    draw_histogram(exact, signed[signed["solver"] == "exact"], "", COLOURS[0], True)
    draw_histogram(rounded, signed[signed["solver"] == "dense"], "", COLOURS[1], True)
    for index, (attachment, name) in enumerate(ATTACHMENTS.items()):
        bins = weighted[weighted["attachment"] == attachment]
        label = f"{name}, {bins['networks'].iloc[0]:,} networks"
        draw_histogram(strengths, bins, label, COLOURS[2 + index], not index)
    strengths.legend(loc="upper right", borderaxespad=0.3)
    for axes, rows in zip(panels, (signed, signed, weighted), strict=True):
        # The lines stop below the legends.
        lines = [
            axes.axvline(SECOND_PEAK, ymax=0.75, **PUBLISHED),
            axes.axvline(LAMBDA_C, ymax=0.75, color="black", linestyle=":"),
        ]
        axes.set(ylabel="share per bin", yscale="log", ylim=(0.5 / rows["networks"].max(), 30))
    labels = ["published second peak", r"edge of the stable subset, $\lambda_\mathrm{c}$"]
    exact.legend(lines, labels, loc="upper center", borderaxespad=0.3)
    first = weighted.iloc[0]
    exact.set_title(f"(a) ±1 links, {setting(signed)}", loc="left")
    rounded.set_title("(b) The same networks, by a floating-point solver", loc="left")
    strengths.set_title(
        rf"(c) Weighted links, $N = {first['size']}$, $\beta = {first['beta']:g}$", loc="left"
    )
    strengths.set(xlabel=r"$\lambda_\max$", xlim=(-1.03, 0.01))
    return figure
