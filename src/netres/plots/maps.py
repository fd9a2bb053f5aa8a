"""The positions of nodes that have coordinates, and the frame of their map."""

import math
import warnings
from dataclasses import dataclass

import igraph as ig
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.transforms import Bbox

from netres.common.arrays import Flags, Floats

_DEGREES = (("longitude", "latitude"), ("lon", "lat"), ("lng", "lat"), ("long", "lat"))
_NUDGE = 0.025
"""How far a node without coordinates stands from its neighbours' centre, in widths of the map."""


@dataclass(frozen=True)
class Map:
    positions: Floats
    """One row for each node: longitude and latitude if `in_degrees`, and otherwise x and y."""
    guessed: Flags
    """Whether each node lacks coordinates, so that it was put among its neighbours."""
    in_degrees: bool


def map_of(graph: ig.Graph) -> Map | None:
    """Return the map of a connected graph, or None unless most nodes have a place of their own."""
    keys = {key.lower(): key for key in graph.vertex_attributes()}
    for pair in (*_DEGREES, ("x", "y")):
        if not keys.keys() >= set(pair):
            continue
        positions = np.array([[*map(_coordinate, graph.vs[keys[key]])] for key in pair]).T
        known = np.isfinite(positions).all(axis=1)
        if in_degrees := pair in _DEGREES:
            known &= (np.abs(positions) <= (360, 90)).all(axis=1)
        # Some programs write 0, 0 for every node that they have not placed.
        if 2 * known.sum() < len(known) or len(np.unique(positions[known], axis=0)) < 3:
            continue
        if in_degrees and np.ptp(positions[known, 0] % 360) < np.ptp(positions[known, 0]) - 90:
            positions[known, 0] %= 360  # the network spans the date line
        if not known.all():
            positions[~known] = _among_neighbours(graph, positions, known)
        return Map(positions, ~known, in_degrees)
    return None


def draw_frame(axes: Axes, chart: Map) -> None:
    """Mark the nodes whose place is a guess, and give a map in degrees its axes and true shape."""
    if guessed := int(chart.guessed.sum()):
        text = f"no coordinates, so drawn among its neighbours ({guessed:,})"
        x, y = chart.positions[chart.guessed].T
        axes.scatter(x, y, s=14, c="white", edgecolors="0.15", linewidths=0.6, zorder=3, label=text)
    if chart.in_degrees:
        middle = (chart.positions[:, 1].min() + chart.positions[:, 1].max()) / 2
        axes.set_aspect(1 / max(math.cos(math.radians(middle)), 0.1), adjustable="datalim")
        axes.set_axis_on()
        axes.set(xlabel="longitude (° east)", ylabel="latitude (° north)")
        axes.ticklabel_format(useOffset=False)


def drop_crowded_names(figure: Figure, axes: Axes) -> None:
    """Remove each name that would cover an earlier one, since nodes crowd together on a map."""
    kept: list[Bbox] = []
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
        figure.draw_without_rendering()
        for name in list(axes.texts):
            if (box := name.get_window_extent()).count_overlaps(kept):
                name.remove()
            else:
                kept.append(box)


def _coordinate(value: object) -> float:
    return float(value) if isinstance(value, int | float) else math.nan


def _among_neighbours(graph: ig.Graph, positions: Floats, known: Flags) -> Floats:
    """Put each node that is not `known` at the mean of its neighbours, by Laplace's equation."""
    from scipy.sparse import csgraph, linalg  # slow to import

    rows = csgraph.laplacian(graph.get_adjacency_sparse().astype(float)).tocsr()[~known]
    centres = linalg.spsolve(rows[:, ~known].tocsc(), -rows[:, known] @ positions[known])
    # A nudge in a direction of its own keeps a leaf from hiding under its only neighbour.
    angles = np.arange((~known).sum()) * math.pi * (3 - math.sqrt(5))
    nudges = np.column_stack([np.cos(angles), np.sin(angles)])
    return np.asarray(centres + _NUDGE * np.ptp(positions[known], axis=0).max() * nudges)
