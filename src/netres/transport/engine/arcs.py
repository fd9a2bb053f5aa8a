"""The two sides of a small world's bottleneck, as arcs of its ring.

The sides are often joined by a long stretch of the ring without shortcuts, which can be cut
anywhere. No rule would find the same place again after a walk, so the cut is drawn at random, and
the walk's Hastings factor has its chance before and after:

    cut(gaps | G) = first(gap | G) · second(other gap | gap, G)

    first     ∝ the traffic across the gap, as `ring.weigh_gaps` gives it
    second    ∝ [n(N − n) / links across]^SHARPNESS, which favours narrow cuts between long arcs

A gap is named after the node before it. Walks leave those two nodes in place.
"""

import math

from numpy.random import Generator

from netres.common.arrays import Array
from netres.transport.engine.capacity import Outcome
from netres.transport.engine.lean import lean, lean_inlined
from netres.transport.engine.moves import pick, share_of
from netres.transport.engine.network import NEXT, PREVIOUS, Network
from netres.transport.engine.ring import weigh_gaps
from netres.transport.engine.sides import CORE, Sides

SHARPNESS = 8
"""With this power, a cut of five links is drawn a sixth as often as one of four."""


@lean
def draw_arcs(
    network: Network, outcome: Outcome, sides: Sides, room: Array, rng: Generator
) -> float:
    """Cut the ring at two gaps, label the arcs, and return ln cut(gaps | G)."""
    weights = room[: len(sides.labels)]
    weigh_gaps(network, outcome, weights)
    sides.facts.first_gap = first = pick(weights, rng)
    chance = share_of(weights, first)
    _weigh_second_gaps(network, first, sides.labels, weights)
    sides.facts.second_gap = second = pick(weights, rng)

    for node in range(len(weights)):
        sides.labels[node], sides.fixed[node] = 0, node in (first, second)
    node, nodes = first, 0
    while node != second:
        node = network.ring[node, NEXT]
        sides.labels[node] = 1
        nodes += 1
    sides.sizes[0], sides.sizes[1] = len(weights) - nodes, nodes
    return math.log(chance * share_of(weights, second))


@lean
def log_chance_of_arcs(network: Network, outcome: Outcome, sides: Sides, room: Array) -> float:
    """Return ln cut(gaps | G) for the gaps of `sides`, whose labels this overwrites."""
    weights = room[: len(sides.labels)]
    weigh_gaps(network, outcome, weights)
    chance = share_of(weights, sides.facts.first_gap)
    _weigh_second_gaps(network, sides.facts.first_gap, sides.labels, weights)
    return math.log(chance * share_of(weights, sides.facts.second_gap))


@lean_inlined
def _weigh_second_gaps(network: Network, first: int, in_arc: Array, weights: Array) -> None:
    """Grow an arc from the first gap, node by node, and count the links that leave it."""
    size = len(weights)
    for node in range(size):
        in_arc[node] = 0
    node, across = first, 0
    weights[first] = 0
    for nodes in range(1, size):
        node = network.ring[node, NEXT]
        in_arc[node] = 1
        for slot in range(network.degrees[node]):
            across += -1 if in_arc[network.neighbours[node, slot]] else 1
        weights[node] = (nodes * (size - nodes) / across) ** SHARPNESS


@lean
def mark_corridors(network: Network, sides: Sides) -> None:
    """Label as CORE the ring on both sides of each gap, up to and with the first node that has a
    shortcut. A new shortcut there would undo the bottleneck.

    A shuffle changes no link of these nodes, so it leaves a network with the same corridors.
    """
    for gap in (sides.facts.first_gap, sides.facts.second_gap):
        _mark_until_shortcut(network, sides.labels, gap, PREVIOUS)
        _mark_until_shortcut(network, sides.labels, network.ring[gap, NEXT], NEXT)


@lean_inlined
def _mark_until_shortcut(network: Network, labels: Array, node: int, direction: int) -> None:
    ring = network.ring
    for _ in range(len(labels)):
        labels[node] = CORE
        before, after = ring[node, PREVIOUS], ring[node, NEXT]
        nearby = (ring[before, PREVIOUS], before, after, ring[after, NEXT])
        for slot in range(network.degrees[node]):
            if network.neighbours[node, slot] not in nearby:
                return
        node = ring[node, direction]
