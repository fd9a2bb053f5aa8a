"""Fig. 10: the mean diameter against c_b."""

from typing import Any

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from netres.plots.style import HALF_WIDTH, SMALLEST_FONT, inset, new_figure
from netres.plots.transport import BACKUP, draw_pooled_means, draw_unbiased_means, look_of

STARTS = {"typical": "from a typical network", "complete": "from the complete network"}
ARROW = {"arrowstyle": "-|>", "mutation_scale": 5, "linewidth": 0.5, "shrinkA": 0, "shrinkB": 0}


def draw_cold_chains(axes: Axes, table: pd.DataFrame) -> list[Line2D]:
    """Mark each chain's late mean, with an arrow to its lowest state. Return the legend's keys."""
    keys = []
    for start, label in STARTS.items():
        means, lowest = (table[table["series"] == f"{k} from {start}"] for k in ("cold", "lowest"))
        chains = means.merge(lowest, on=["ensemble", "temperature"], suffixes=("", "_lowest"))
        hollow: dict[str, Any] = {"markerfacecolor": "white"} if start == "typical" else {}
        for chain in chains.to_dict("records"):
            look = look_of(chain["ensemble"])
            mean, end = ((chain[f"cb{at}"], chain[f"diameter{at}"]) for at in ("", "_lowest"))
            axes.plot(*mean, look["marker"], color=look["color"], ms=4, zorder=4, **hollow)
            axes.annotate("", end, mean, arrowprops={"color": look["color"], **ARROW})
            axes.update_datalim([end])
        if len(chains):
            keys.append(Line2D([], [], color="black", marker="o", ls="", label=label, **hollow))
    if keys:
        label = r"to the chain's lowest $c_\mathrm{b}$"
        keys.append(
            Line2D([], [], color="black", marker=r"$\leftarrow$", ms=8, mew=0, ls="", label=label)
        )
    return keys


def draw_single_networks(axes: Axes, single: pd.DataFrame) -> None:
    colour = look_of("small_world")["color"]
    axes.plot(
        single["cb"], single["diameter"], ".", color=colour, markersize=1.5, markeredgewidth=0
    )
    axes.set_ylim(0, 1.3 * axes.get_ylim()[1])
    axes.text(0.05, 0.8, "single small worlds", fontsize=SMALLEST_FONT, transform=axes.transAxes)


def draw(table: pd.DataFrame) -> Figure:
    figure, size = new_figure(HALF_WIDTH, 5.2), table["size"].iloc[0]
    pooled, unbiased = figure.subplots(2, height_ratios=(1.15, 1))
    small = table[table["cb"] < min(4 * size, size**2 / 16)]
    draw_pooled_means(pooled, small, "cb", "diameter")
    draw_unbiased_means(unbiased, small, "cb", "diameter")
    keys = draw_cold_chains(unbiased, table)
    for axes in (pooled, unbiased):
        axes.set(xlabel=BACKUP, ylabel="mean diameter $d$", xscale="log")
        axes.set_ylim(0, 1.12 * axes.get_ylim()[1])
        axes.locator_params("y", integer=True, nbins=5)
        axes.legend(handles=axes.get_legend_handles_labels()[0], loc="upper left")
    pooled.set_title(f"(a) All biased samples pooled, $N = {size}$", loc="left")
    unbiased.set_title("(b) With the bias removed, and short chains", loc="left")
    if keys:
        title = r"Short chains, biased toward small $c_\mathrm{b}$:"
        figure.legend(
            handles=keys,
            loc="outside lower center",
            title=title,
            title_fontsize=7.5,
            ncols=2,
            columnspacing=0.6,
            handlelength=1.2,
        )
    whole = inset(pooled, (0.47, 0.13, 0.48, 0.27), BACKUP, "$d$")
    draw_single_networks(whole, table[table["series"] == "single"])
    return figure
