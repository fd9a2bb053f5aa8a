"""Plants a pattern, such as a clique, in a typical graph whose pairs are linked independently.

Let a pattern have L places, and be present at a given one with the probability p. Planting it at a
random place favours each graph in proportion to the number X of copies that the graph holds. So a
planted graph has the weight L·p/X, and for any set A of graphs,

    P(A) ≥ P(A, and X > 0) = the mean of the weight·[the graph is in A].

That bounds a tail from below, with no Markov chain that could miss the pattern.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import combinations

import igraph as ig
import numpy as np
from numpy.random import Generator

from netres.common.arrays import Integers
from netres.graphs.ensembles import IndependentPairs

MOST_CORE = 12
"""In a graph with a denser core than this, counting the cliques may take too long."""
MOST_PAIRS = 10**6
"""A larger pattern would take more time to plant than its evidence is worth."""


@dataclass(frozen=True)
class Pattern:
    """A pattern at one place."""

    firsts: range
    seconds: range
    """Its pairs join each of the first nodes to each later one of the second."""
    are_linked: bool
    """Whether those pairs are all linked, or none of them is."""
    places: int
    copies: Callable[[ig.Graph], int]
    """Counts the places at which a graph has the pattern. Too high a count is safe."""


def plant(
    ensemble: IndependentPairs, kind: int, size: int, rng: Generator
) -> tuple[ig.Graph, float]:
    """Return a draw with `PATTERNS[kind]` of that size in it, and the log of the graph's weight.

    The weight is 0 if the pattern cannot occur, and the draw then stays as it is.
    """
    graph = ensemble.draw(rng)
    nodes = rng.permutation(graph.vcount())
    pattern = PATTERNS[kind](graph, nodes, size)
    if not pattern.places or len(pattern.firsts) * len(pattern.seconds) > MOST_PAIRS:
        return graph, -math.inf
    pairs = np.stack(np.meshgrid(pattern.firsts, pattern.seconds), axis=-1).reshape(-1, 2)
    pairs = nodes[pairs[pairs[:, 0] < pairs[:, 1]]]
    chances = ensemble.link_chances(graph, pairs)
    if not (chances := chances if pattern.are_linked else 1 - chances).all():
        return graph, -math.inf
    links = np.array(graph.get_eids(pairs.tolist(), error=False))
    if pattern.are_linked:
        graph.add_edges(pairs[links < 0].tolist())
    else:
        graph.delete_edges(links[links >= 0].tolist())
    log_expected = math.log(pattern.places) + float(np.log(chances).sum())
    return graph, log_expected - math.log(pattern.copies(graph))


def _clique(graph: ig.Graph, nodes: Integers, size: int) -> Pattern:
    places, is_sparse = math.comb(len(nodes), size + 1), max(graph.coreness()) <= MOST_CORE

    def copies(planted: ig.Graph) -> int:
        return len(planted.cliques(size + 1, size + 1)) if is_sparse else places

    return Pattern(range(size), range(size + 1), True, places, copies)


def _star(graph: ig.Graph, nodes: Integers, size: int) -> Pattern:
    def copies(planted: ig.Graph) -> int:
        return sum(math.comb(degree, size) for degree in planted.degree())

    places = len(nodes) * math.comb(len(nodes) - 1, size)
    return Pattern(range(1), range(size + 1), True, places, copies)


def _star_at_node_0(graph: ig.Graph, nodes: Integers, size: int) -> Pattern:
    """An observable that singles out a node usually takes the first, which few stars would hit."""
    nodes[:] = 0, *nodes[nodes > 0]
    places = math.comb(len(nodes) - 1, size)
    return Pattern(range(1), range(size + 1), True, places, lambda g: math.comb(g.degree(0), size))


def _two_hubs(graph: ig.Graph, nodes: Integers, size: int) -> Pattern:
    """Two nodes with `size` common neighbours are the cheapest source of many squares."""

    def copies(planted: ig.Graph) -> int:
        hubs = [set(around) for around in planted.get_adjlist() if len(around) >= size]
        return sum(math.comb(len(one & other), size) for one, other in combinations(hubs, 2))

    places = math.comb(len(nodes), 2) * math.comb(len(nodes) - 2, size)
    return Pattern(range(2), range(2, size + 2), True, places, copies)


def _cut(graph: ig.Graph, nodes: Integers, size: int) -> Pattern:
    """No link leaves a set of `size` nodes."""
    places = math.comb(len(nodes), size) * (2 * size <= len(nodes))
    return Pattern(range(size), range(size, len(nodes)), False, places, partial(_unions, size))


def _unions(size: int, graph: ig.Graph) -> int:
    """Count the sets of components that have `size` nodes in all."""
    ways = np.array([1] + [0] * size, object)
    for part in graph.connected_components().sizes():
        ways[part:] = ways[part:] + ways[:-part]
    return int(ways[size])


def _lone_nodes(graph: ig.Graph, nodes: Integers, size: int) -> Pattern:
    def copies(planted: ig.Graph) -> int:
        return math.comb(planted.degree().count(0), size)

    return Pattern(range(size), range(len(nodes)), False, math.comb(len(nodes), size), copies)


PATTERNS = (_clique, _star, _star_at_node_0, _two_hubs, _cut, _lone_nodes)
"""Each takes the graph, its nodes in random order, and a size from 1 up."""
