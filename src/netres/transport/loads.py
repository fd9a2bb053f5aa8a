"""Loads and backup capacity on igraph: the plain twin of the compiled engine (Sec. 3)."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from numbers import Real
from typing import Literal

import igraph as ig
import numpy as np

from netres.common.arrays import Floats

TIE = 1e-9
"""Loads within this share of the highest load count as equal to it."""
LENGTH_RATIO = 10_000_000
"""No link may be more times as long as the shortest, since igraph compares paths to ten digits."""

Length = str | Literal[False] | None
Router = Callable[[ig.Graph], Floats]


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


def loads_by_length(graph: ig.Graph) -> Floats:
    """Return the loads when paths are shortest by the links' attribute `length`."""
    lengths = np.array(graph.es["length"])
    # igraph takes all paths for equally long if they are far below 1, so the unit must not matter.
    return np.array(graph.edge_betweenness(directed=False, weights=lengths / lengths.min()))


def with_lengths(graph: ig.Graph, length: Length) -> ig.Graph | None:
    """Return a bare copy whose links have the checked `length`, or None if links are to be counted.

    `length` is the argument of `backup_capacity`.
    """
    if length is False or (length is None and "length" not in graph.edge_attributes()):
        return None
    if (name := "length" if length is None else length) not in graph.edge_attributes():
        raise ValueError(f"the links have no attribute {name!r}, only {graph.edge_attributes()}")
    lengths = graph.es[name]
    for link, value in enumerate(lengths):
        if not (isinstance(value, Real) and 0 < float(value) < math.inf):
            raise ValueError(f"link {link} has {value!r} as its {name!r}, not a number above 0")
    if lengths and max(lengths) > LENGTH_RATIO * float(min(lengths)):
        raise ValueError(f"a link's {name!r} is over {LENGTH_RATIO:,} times that of the shortest")
    checked = {"length": [float(value) for value in lengths]}
    return ig.Graph(graph.vcount(), graph.get_edgelist(), edge_attrs=checked)


def fail_link(graph: ig.Graph, loads: Floats, link: int, loads_of: Router = link_loads) -> Failure:
    damaged = graph.copy()
    damaged.delete_edges(link)
    if not damaged.is_connected():
        return Failure(link, math.inf, None)
    after = loads_of(damaged)
    increase = np.concatenate([after[:link], [-math.inf], after[link:]]) - loads
    # Of links that are hit equally hard the first counts, whatever the last bits say.
    worst_hit = np.argmax(increase >= increase.max() - TIE * loads.max())
    return Failure(link, float(increase.max()), int(worst_hit))


def highest_loaded(loads: Floats) -> list[int]:
    """Return all the links that tie for the highest of the `loads`."""
    return [int(link) for link in np.flatnonzero(loads >= loads.max() * (1 - TIE))]


def fail_highest_load(graph: ig.Graph, loads: Floats, loads_of: Router = link_loads) -> Failure:
    """Of tied highest loads the worst to lose counts, so that node labels don't matter."""
    failures = (fail_link(graph, loads, link, loads_of) for link in highest_loaded(loads))
    return max(failures, key=lambda failure: failure.increase)


def survives_highest_load(graph: ig.Graph, loads_of: Router = link_loads) -> bool:
    """Return whether c_b is finite: the `graph` is connected, and no bridge has the highest load.

    `loads_of` computes the loads, which only a graph with bridges needs.
    """
    if not graph.is_connected():
        return False
    bridges = set(graph.bridges())
    return not bridges or bridges.isdisjoint(highest_loaded(loads_of(graph)))


def full_backup_capacity(
    graph: ig.Graph, loads: Floats, top: Failure, loads_of: Router = link_loads
) -> float:
    """Return the largest rise in any link's load over the loss of any one link (Fig. 2).

    The paper disregards a loss that splits the network, so bridges do not fail. A loss reroutes
    only the lost link's own load, and no other load rises by more than that. So links fail in the
    order of their loads, until none that is left carries more than the largest rise so far.

    Args:
        graph: A connected graph.
        loads: Those of its links.
        top: The failure of its highest-loaded link, which must not be a bridge.
        loads_of: Computes the loads of a damaged graph.
    """
    largest, passed_over = top.increase, {top.link, *graph.bridges()}
    for link in np.argsort(-loads).tolist():
        if loads[link] <= largest:
            break
        if link not in passed_over:
            largest = max(largest, fail_link(graph, loads, link, loads_of).increase)
    return largest


def backup_capacity(graph: ig.Graph, length: Length = None) -> float:
    """The largest rise in any link's load when the link with the highest load fails (Eq. 3).

    It is `inf` if the network is disconnected, before the failure or after it.

    Args:
        graph: A simple undirected graph of two or more nodes.
        length: The links' attribute by which paths are shortest. By default that is `length` if
            they have one. Otherwise, or with False, the shortest paths have the fewest links.
    """
    if graph.is_directed() or not graph.is_simple() or graph.vcount() < 2:
        raise ValueError(
            "backup_capacity needs a simple undirected graph of two or more nodes: "
            "try graph.as_undirected().simplify()"
        )
    if not graph.is_connected():
        return math.inf
    if (measured := with_lengths(graph, length)) is not None:
        return fail_highest_load(measured, loads_by_length(measured), loads_by_length).increase
    return fail_highest_load(graph, link_loads(graph)).increase
