"""Fig. 5: the least resilient network found, and its core."""

import igraph as ig
import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure

from netres.plots.loads import draw_loads, place_nodes
from netres.plots.style import COLOURS, HALF_WIDTH, new_figure
from netres.plots.transport import segments


def takes_over(rows: pd.DataFrame) -> "pd.Series[bool]":
    return rows["load_after"] - rows["load"] > rows["cb"] / 2


def draw_core(axes: Axes, table: pd.DataFrame) -> None:
    """Lay out anew the link of highest load, those that take over from it, and their neighbours.

    They are drawn by their role, in colours that the scale of loads does not have.
    """
    ends = table[["source", "target"]]
    core = np.unique(ends[table["highest"] | takes_over(table)])
    rows = table[ends.isin(core).any(axis=1)]
    links = np.unique(rows[["source", "target"]], return_inverse=True)[1].reshape(-1, 2)
    graph = ig.Graph(links.tolist())
    places = place_nodes(graph) if graph.is_connected() else np.array(graph.layout_circle().coords)
    roles = (
        ("highest load", rows["highest"], "black", 3, "-"),
        ("takes over\nwhen that fails", takes_over(rows), COLOURS[1], 1.8, "--"),
        ("other links", ~(rows["highest"] | takes_over(rows)), "0.6", 0.9, "-"),
    )
    for label, chosen, colour, width, style in roles:
        if lines := list(places[links[chosen]]):
            axes.add_collection(
                LineCollection(lines, color=colour, lw=width, ls=style, label=label)
            )
    axes.plot(*places.T, "o", color="0.15", markerfacecolor="white", markersize=4.5)
    axes.margins(0.08)
    axes.set_aspect("equal", adjustable="datalim")
    axes.set_axis_off()
    axes.legend(loc="center left", bbox_to_anchor=(1, 0.5), handlelength=2.4, labelspacing=0.6)


def draw(table: pd.DataFrame) -> Figure:
    figure, first = new_figure(HALF_WIDTH, 4.0), table.iloc[0]
    parts = np.asarray(figure.subfigures(2, height_ratios=(2, 1)))
    whole, core = (part.add_subplot() for part in parts)
    places, links = np.zeros((first["size"], 2)), table[["source", "target"]].to_numpy()
    places[links] = segments(table)
    lines = draw_loads(whole, places, links, table["load"].to_numpy(), widest=3.2)
    whole.set_adjustable("datalim")  # a narrow network would push the title off the page
    r = first["cb"] / (first["size"] ** 2 / 4)
    backup = rf"$c_\mathrm{{b}} = {first['cb']:.0f} = {r:.3f}\,N^2/4$"
    whole.set_title(f"(a) Small world, $N = {first['size']}$, {backup}", loc="left")
    whole.figure.colorbar(lines, ax=whole, label="load", shrink=0.8)
    draw_core(core, table)
    core.set_title("(b) Its core", loc="left")
    return figure
