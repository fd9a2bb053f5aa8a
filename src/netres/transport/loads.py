"""Loads and backup capacity on igraph: the plain twin of the compiled engine (Sec. 3)."""

import math
from dataclasses import dataclass

import igraph as ig
import numpy as np

from netres.common.arrays import Floats

TIE = 1e-9
"""Loads within this share of the highest load count as equal to it."""


@dataclass(frozen=True)
class Failure:
    """What the loss of one link does."""

    link: int
    increase: float
    """The largest rise of any other link's load; inf if the network falls apart."""
    worst_hit: int | None
    """The link whose load rises most; None if the network falls apart."""


def link_loads(graph: ig.Graph) -> Floats:
    """Each link's share of the shortest paths between all unordered pairs of nodes."""
    return np.array(graph.edge_betweenness(directed=False))


def fail_link(graph: ig.Graph, loads: Floats, link: int) -> Failure:
    damaged = graph.copy()
    damaged.delete_edges(link)
    if not damaged.is_connected():
        return Failure(link, math.inf, None)
    increase = np.insert(link_loads(damaged), link, -math.inf) - loads
    # Of links that are hit equally hard the first counts, whatever the last bits say.
    worst_hit = np.argmax(increase >= increase.max() - TIE * loads.max())
    return Failure(link, float(increase.max()), int(worst_hit))


def fail_highest_load(graph: ig.Graph, loads: Floats) -> Failure:
    """Of tied highest loads the worst to lose counts, so that node labels don't matter."""
    tied = np.flatnonzero(loads >= loads.max() * (1 - TIE))
    failures = (fail_link(graph, loads, int(link)) for link in tied)
    return max(failures, key=lambda failure: failure.increase)


def backup_capacity(graph: ig.Graph) -> float:
    """The largest rise in any link's load when the link with the highest load fails (Eq. 3).

    It is `inf` if the network is disconnected, before the failure or after it.
    """
    if graph.is_directed() or not graph.is_simple() or graph.vcount() < 2:
        raise ValueError(
            "backup_capacity needs a simple undirected graph of two or more nodes: "
            "try graph.as_undirected().simplify()"
        )
    if not graph.is_connected():
        return math.inf
    return fail_highest_load(graph, link_loads(graph)).increase
