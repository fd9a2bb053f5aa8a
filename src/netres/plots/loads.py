"""A network drawn with its loads."""

import math
from collections.abc import Mapping, Sequence

import igraph as ig
import numpy as np
from matplotlib import colormaps, patheffects
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.colors import ListedColormap, Normalize
from matplotlib.figure import Figure

from netres.common.arrays import Array, Floats
from netres.plots.maps import draw_frame, drop_crowded_names, map_of
from netres.plots.style import COLOURS, PAGE, new_figure, use_style

_SHADES = ListedColormap(colormaps["viridis_r"](np.linspace(0.18, 1, 256)))  # yellow is too faint
_MOST_NAMED = 150
_MOST_RELAXED = 1000
_PIVOTS = 50


def draw_loads(
    axes: Axes,
    positions: Array,
    links: Array,
    loads: Array,
    *,
    highest: float | None = None,
    labels: Mapping[int, str] | None = None,
    widest: float = 3.5,
) -> LineCollection:
    """Draw links wider and darker with their load; return them, for a colour bar.

    `positions` has a row of x and y for each node, and `links` a row of two nodes for each load.
    Panels that are given the same `highest` load share one scale.
    """
    positions, links, loads = np.asarray(positions), np.asarray(links, int), np.asarray(loads)
    scale = Normalize(0, highest or loads.max())
    order = np.argsort(loads, kind="stable")  # the heaviest on top
    lines = LineCollection(
        list(positions[links[order]]),
        array=loads[order],
        cmap=_SHADES,
        norm=scale,
        linewidths=widest * (0.12 + 0.88 * np.asarray(scale(loads[order], clip=True))),
        capstyle="round",
        zorder=2,
    )
    axes.add_collection(lines)
    area = min(12, 600 / len(positions))
    axes.scatter(positions[:, 0], positions[:, 1], s=area, color="0.15", linewidths=0, zorder=3)
    for node, label in (labels or {}).items():
        axes.annotate(
            label,
            tuple(positions[node]),
            xytext=(2, 2),
            textcoords="offset points",
            fontsize=6.5,
            parse_math=False,
            path_effects=[patheffects.withStroke(linewidth=1.5, foreground="white")],
            zorder=4,
        )
    axes.set_aspect("equal")
    axes.set_axis_off()
    return lines


def place_nodes(graph: ig.Graph) -> Floats:
    """Positions whose distances follow those in a connected graph. No random number is drawn."""
    size = graph.vcount()
    if size <= _MOST_RELAXED:
        return np.array(graph.layout_kamada_kawai(seed=_pivot_scaling(graph).tolist()).coords)
    return _pivot_scaling(graph)


def _pivot_scaling(graph: ig.Graph) -> Floats:
    """Multidimensional scaling on distances to a few nodes; igraph's own needs all N² of them."""
    size = graph.vcount()
    squares = np.array(graph.distances(range(0, size, math.ceil(size / _PIVOTS))), float).T ** 2
    squares -= squares.mean(axis=0)
    squares -= squares.mean(axis=1, keepdims=True)
    # Unequal weights choose the axes of a symmetric graph, which rounding would choose otherwise.
    squares *= np.linspace(1, 1.01, squares.shape[1])
    vectors, values, _ = np.linalg.svd(squares, full_matrices=False)
    positions = vectors[:, :2] * np.sqrt(values[:2])
    # A nudge in a direction of its own parts the nodes that have the same neighbours.
    angles = np.arange(size) * math.pi * (3 - math.sqrt(5))
    nudges = 0.05 * np.column_stack([np.cos(angles), np.sin(angles)])
    # The signs and the last bits depend on the processor, and relaxation would magnify them.
    positions *= np.copysign(1, nudges.sum(axis=1) @ positions)
    return np.asarray(positions * math.sqrt(size) / np.abs(positions).max() + nudges).round(4)


def loads_figure(
    graph: ig.Graph, loads: Floats, names: Sequence[str], marked: Mapping[int, str]
) -> Figure:
    """Draw the loads on a map if the nodes have coordinates, and otherwise by graph distances.

    `marked` gives the legend's text for one or two links that are to stand out.
    """
    use_style()
    figure = new_figure(PAGE, 6.0)
    axes = figure.add_subplot()
    chart, links = map_of(graph), np.array(graph.get_edgelist())
    positions = chart.positions if chart else place_nodes(graph)
    busiest = np.argsort(-np.array(graph.strength(weights=loads)), kind="stable").tolist()
    labels = {node: names[node] for node in busiest} if len(names) <= _MOST_NAMED else None
    lines = draw_loads(axes, positions, links, loads, labels=labels)
    figure.colorbar(lines, ax=axes, shrink=0.5, label="load (pairs of nodes)")
    # The first is wider, so that both show where they run side by side.
    for (link, text), colour, width in zip(marked.items(), COLOURS[1::2], (10, 7), strict=False):
        ends = positions[links[link]].T
        axes.plot(*ends, color=colour, lw=width, solid_capstyle="round", zorder=1, label=text)
    if chart:
        draw_frame(axes, chart)
    legend = figure.legend(loc="outside lower center", fontsize=9, handletextpad=1.0)
    for entry in legend.get_texts():
        entry.set_parse_math(False)
    if chart:
        drop_crowded_names(figure, axes)
    return figure
