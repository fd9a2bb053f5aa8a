"""Fig. 5: the least resilient network found, and its core."""

import igraph as ig
import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from netres.common.arrays import Floats
from netres.plots.loads import draw_loads, place_nodes
from netres.plots.style import COLOURS, new_figure
from netres.plots.transport import segments


def draw_links(axes: Axes, rows: pd.DataFrame, places: Floats, halo: float) -> None:
    links = rows[["source", "target"]].to_numpy()
    draw_loads(axes, places, links, rows["load"].to_numpy(), widest=2.6)
    marks = (
        (rows["highest"], COLOURS[1], "highest load"),
        (takes_over(rows), COLOURS[5], "takes over when it fails"),
    )
    for chosen, colour, label in marks:
        for index, link in enumerate(links[chosen]):
            (line,) = axes.plot(*places[link].T, color=colour, linewidth=halo, zorder=1)
            line.set(label="" if index else label, solid_capstyle="round")


def takes_over(rows: pd.DataFrame) -> "pd.Series[bool]":
    return rows["load_after"] - rows["load"] > rows["cb"] / 2


def draw_core(axes: Axes, table: pd.DataFrame) -> None:
    """The marked links and those that touch them, laid out anew."""
    ends = table[["source", "target"]]
    core = np.unique(ends[table["highest"] | takes_over(table)])
    rows = table[ends.isin(core).any(axis=1)]
    links = np.unique(rows[["source", "target"]], return_inverse=True)[1].reshape(-1, 2)
    rows = rows.assign(source=links[:, 0], target=links[:, 1])
    graph = ig.Graph(links.tolist())
    places = place_nodes(graph) if graph.is_connected() else np.array(graph.layout_circle().coords)
    draw_links(axes, rows, places, halo=5.5)
    axes.margins(0.08)


def draw(table: pd.DataFrame) -> Figure:
    figure, first = new_figure(height=3.5), table.iloc[0]
    whole, core = figure.subplots(2, height_ratios=(3, 2))
    places = np.zeros((first["size"], 2))
    places[table[["source", "target"]].to_numpy()] = segments(table)
    draw_links(whole, table, places, halo=4.5)
    whole.set_adjustable("datalim")  # a narrow network would push the title off the page
    r = first["cb"] / (first["size"] ** 2 / 4)
    backup = rf"$c_\mathrm{{b}} = {first['cb']:.0f} = {r:.3f}\,N^2/4$"
    whole.set_title(f"Small world, $N = {first['size']}$, {backup}", loc="left")
    figure.colorbar(whole.collections[0], ax=[whole, core], label="load", shrink=0.6)
    figure.legend(*whole.get_legend_handles_labels(), loc="outside lower center", ncols=2)
    draw_core(core, table)
    core.set(title="Its core", anchor="C")
    return figure
