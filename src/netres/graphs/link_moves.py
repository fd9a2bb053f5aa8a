"""Moves of one or two links, which can build the structures that a deep tail is made of.

Many triangles are far likelier in one clique than scattered, but a move that redraws a node from
the ensemble hardly ever adds the one link that a clique lacks. These moves propose such links on
purpose. Each returns the logarithm of its Metropolis–Hastings ratio under the ensemble,

    Q(new)/Q(old) · q(new → old)/q(old → new),

where Q is a graph's probability and q that of the proposal. The chain tests that ratio together
with the bias, so that the bias can pay for an unlikely link.
"""

import math
from collections.abc import Callable

import igraph as ig
from numpy.random import Generator

from netres.graphs.partners import (
    chance_of_pair,
    chance_of_partner,
    link_end,
    random_link,
    random_pair,
    random_partner,
)

Proposal = tuple[ig.Graph, float]
"""A new graph, and the logarithm of its Metropolis–Hastings ratio."""


def toggle_link(
    graph: ig.Graph, link_chance: Callable[[ig.Graph, int, int], float], rng: Generator
) -> Proposal | None:
    """Add a link or delete a random one, where each pair is linked with its own `link_chance`."""
    links, is_added = graph.ecount(), rng.random() < 0.5
    pair = random_pair(graph, rng) if is_added else random_link(graph, rng)
    if pair is None or not 0 < (chance := link_chance(graph, *pair)) < 1:
        return None
    odds, moved = chance / (1 - chance), graph.copy()
    if is_added:
        moved.add_edges([pair])
        return moved, math.log(odds / (links + 1) / chance_of_pair(graph, *pair))
    moved.delete_edges([pair])
    return moved, -math.log(odds / links / chance_of_pair(moved, *pair))


def move_link(graph: ig.Graph, rng: Generator) -> Proposal | None:
    """Put a random link elsewhere, in an ensemble where all graphs are equally probable."""
    old, moved = link_end(graph, rng), graph.copy()
    moved.delete_edges([old])
    if (new := random_pair(moved, rng)) is None:
        return None
    log_ratio = math.log(chance_of_pair(moved, *old) / chance_of_pair(moved, *new))
    moved.add_edges([new])
    return moved, log_ratio


def swap_links(graph: ig.Graph, rng: Generator) -> Proposal | None:
    """Swap the ends of two links a–x and b–y, in an ensemble where all graphs are equally probable.

    The node b is a partner for a, and the way back is the same move with b and x exchanged.
    """
    a, x = link_end(graph, rng)
    if (b := random_partner(graph, a, rng)) is None or not (around := graph.neighbors(b)):
        return None
    if (moved := swapped(graph, a, x, b, around[int(rng.random() * len(around))])) is None:
        return None
    forth = chance_of_partner(graph, a, b) / len(around)
    back = chance_of_partner(moved, a, x) / graph.degree(x)
    return moved, math.log(back / forth)


def swapped(graph: ig.Graph, a: int, x: int, b: int, y: int) -> ig.Graph | None:
    """Return a copy with the links a–b and x–y for a–x and b–y, or None if it is not simple."""
    if a == b or x == y or graph.are_adjacent(a, b) or graph.are_adjacent(x, y):
        return None
    moved = graph.copy()
    moved.delete_edges([(a, x), (b, y)])
    moved.add_edges([(a, b), (x, y)])
    return moved
