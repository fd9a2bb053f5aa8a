"""Where a move puts a new link: at random, or so that it closes a short cycle or feeds a hub.

Each random choice here has a twin that gives its probability, for a move's Hastings factor. All
graphs are simple and undirected.
"""

import igraph as ig
from numpy.random import Generator

ANY, HUB, TRIANGLE, SQUARE = 0.4, 0.2, 0.25, 0.15
"""The shares of the ways to find a partner: any node, the end of a random link, and the end of a
random walk of two or of three steps. They change only the speed."""
FROM_A_LINK = 0.5
"""The share of new pairs whose first node is the end of a random link, and not any node."""


def random_link(graph: ig.Graph, rng: Generator) -> tuple[int, int] | None:
    """Return the ends of a random link, or None if the graph has none."""
    return link_end(graph, rng) if graph.ecount() else None


def link_end(graph: ig.Graph, rng: Generator) -> tuple[int, int]:
    """Return a node, with a chance in proportion to its degree, and a random neighbour of it."""
    link, is_turned = divmod(int(rng.random() * 2 * graph.ecount()), 2)
    one, other = graph.es[link].tuple
    return (other, one) if is_turned else (one, other)


def random_partner(graph: ig.Graph, node: int, rng: Generator) -> int | None:
    """Return a node to which `node` is not yet linked, or None if this try finds none."""
    way = rng.random()
    if way < ANY:
        partner = int(rng.random() * graph.vcount())
    elif way < ANY + HUB:
        partner = link_end(graph, rng)[0] if graph.ecount() else node
    else:
        partner = node
        for _ in range(2 if way < ANY + HUB + TRIANGLE else 3):
            around = graph.neighbors(partner) or [node]
            partner = around[int(rng.random() * len(around))]
    return None if partner == node or graph.are_adjacent(node, partner) else partner


def chance_of_partner(graph: ig.Graph, node: int, partner: int) -> float:
    """Return the chance that `random_partner` gives `partner`, which is not linked to `node`."""
    return _partner_chance(graph, node, partner, _walks_between(graph, node, partner))


def random_pair(graph: ig.Graph, rng: Generator) -> tuple[int, int] | None:
    """Return two nodes that are not yet linked, or None if this try finds none."""
    if rng.random() >= FROM_A_LINK:
        node = int(rng.random() * graph.vcount())
    elif graph.ecount():
        node = link_end(graph, rng)[0]
    else:
        return None
    partner = random_partner(graph, node, rng)
    return None if partner is None else (node, partner)


def chance_of_pair(graph: ig.Graph, one: int, other: int) -> float:
    """Return the chance that `random_pair` gives these unlinked nodes, in either order."""
    walks, chance = _walks_between(graph, one, other), 0.0
    for node, partner in ((one, other), (other, one)):
        first = (1 - FROM_A_LINK) / graph.vcount() + FROM_A_LINK * _share_of_ends(graph, node)
        chance += first * _partner_chance(graph, node, partner, walks)
    return chance


def _partner_chance(graph: ig.Graph, node: int, partner: int, walks: float) -> float:
    by_walking = walks / graph.degree(node) if walks else 0.0
    return float(ANY / graph.vcount() + HUB * _share_of_ends(graph, partner) + by_walking)


def _share_of_ends(graph: ig.Graph, node: int) -> float:
    return float(graph.degree(node) / (2 * graph.ecount() or 1))


def _walks_between(graph: ig.Graph, one: int, other: int) -> float:
    """Sum the chances of the walks between two unlinked nodes, leaving out their first step."""
    near, far, total = graph.neighbors(one), graph.neighbors(other), 0.0
    if len(near) > len(far):
        near, far = far, near
    last_but_one = set(far)
    for first in near:
        around = graph.neighbors(first)
        onward = TRIANGLE * (first in last_but_one)
        for second in last_but_one.intersection(around):
            onward += SQUARE / graph.degree(second)
        total += onward / len(around)
    return total
