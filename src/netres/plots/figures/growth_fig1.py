"""Fig. 1: one step of growth, in the matrix and in the network."""

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import FancyArrowPatch, Rectangle

from netres.plots.style import COLOURS, TEXT_WIDTH, new_figure

OLD, NEW, NEW_FILL = "0.35", COLOURS[1], "#FBE6D5"


def draw_matrix(axes: Axes, table: pd.DataFrame, size: int) -> None:
    matrix = -np.eye(size)
    matrix[table["to_node"] - 1, table["from_node"] - 1] = table["weight"]
    for corner, width, height in (((0.5, size - 0.5), size, 1), ((size - 0.5, 0.5), 1, size)):
        axes.add_patch(Rectangle(corner, width, height, facecolor=NEW_FILL))
    for (row, column), entry in np.ndenumerate(matrix):
        colour = "0.6" if entry == 0 else NEW if size - 1 in (row, column) else "black"
        text = f"${entry:+.0f}$" if entry else "0"
        axes.text(column + 1, row + 1, text, ha="center", va="center", color=colour)
    nodes = range(1, size + 1)
    axes.set(xlim=(0.5, size + 0.5), ylim=(size + 0.5, 0.5), xticks=nodes, yticks=nodes)
    axes.set(xlabel="node $j$, which acts", ylabel="node $i$, which is acted on", aspect="equal")
    axes.tick_params(length=0)
    axes.set_title("(a) The matrix $M$ gains a row and a column", loc="left")


def draw_network(axes: Axes, table: pd.DataFrame, size: int) -> None:
    angles = 2 * np.pi * np.arange(1, size + 1) / size
    places = list(zip(1.4 * np.cos(angles), np.sin(angles), strict=True))
    for link in table.to_dict("records"):
        arrow = FancyArrowPatch(
            places[link["from_node"] - 1],
            places[link["to_node"] - 1],
            arrowstyle="-|>",
            connectionstyle="arc3,rad=0.06",
            mutation_scale=9,
            shrinkA=8,
            shrinkB=8,
            color=NEW if link["new"] else OLD,
            linewidth=1.2 if link["new"] else 0.7,
            linestyle="-" if link["weight"] > 0 else (0, (4, 2)),
        )
        axes.add_patch(arrow)
    for node, (x, y) in enumerate(places, start=1):
        edge, fill = (NEW, NEW_FILL) if node == size else (OLD, "white")
        axes.plot(x, y, "o", markersize=14, color=edge, markerfacecolor=fill)
        axes.text(x, y, str(node), ha="center", va="center_baseline")
    keys = [Line2D([], [], color=OLD, linestyle=style) for style in ("-", "--")]
    axes.legend(keys, ["positive link", "negative link"], loc="upper right")
    first = table.iloc[0]
    change = rf"$\lambda_\max$: ${first['lambda_before']:.3g} \to {{{first['lambda_after']:.3g}}}$"
    axes.text(2.1, -1.2, rf"{change} at $\beta = {first['beta']:g}$", ha="right", fontsize=8)
    axes.set(xlim=(-1.6, 2.1), ylim=(-1.25, 1.25), aspect="equal")
    axes.set_title(f"(b) Node {size} joins with a link of each sign and direction", loc="left")
    axes.set_axis_off()


def draw(table: pd.DataFrame) -> Figure:
    figure = new_figure(TEXT_WIDTH, 2.85)
    figure.set_layout_engine("compressed")  # which allows for the panels' fixed shapes
    left, right = figure.subplots(1, 2, width_ratios=(1, 1.45))
    size = int(table["size"].iloc[0])
    draw_matrix(left, table, size)
    draw_network(right, table, size)
    return figure
