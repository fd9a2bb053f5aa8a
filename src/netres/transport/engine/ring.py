"""Moves for small worlds, whose bottlenecks are breaks in the ring."""

import math

from numpy.random import Generator

from netres.common.arrays import Array
from netres.transport.engine.capacity import Outcome
from netres.transport.engine.lean import lean, lean_inlined
from netres.transport.engine.moves import Law, below, follow_edits, home, rewired
from netres.transport.engine.network import NEXT, PREVIOUS, Change, Network, begin, plan_edit

BREAK_WEIGHT = 2.0
"""The weight of a gap that no link crosses. A gap that the top link crosses weighs 1 or more, so
a break is mended about as often as a narrow place is broken."""
REWIRINGS_TRIED = 0.4
"""The share of the rewirings that are proposed at all. The ensemble refuses nine in ten, so leaving
some out saves their evaluation, and the others are accepted so much more often."""


@lean
def relocate_node(network: Network, change: Change, node: int, host: int) -> bool:
    """Take a node out of a small world's ring, and put it back after `host`.

    Ends at home follow the new order, and redrawn ends stay with their nodes, so the network's
    probability stays the same. One such move does what would take many rewirings in concert.
    The way back has the node's old predecessor for its host. Return False if there is no move.
    """
    ring = network.ring
    before, after, beyond = ring[node, PREVIOUS], ring[node, NEXT], ring[host, NEXT]
    if host in (node, before):
        return False
    begin(network, change, node)
    owners = (node, before, ring[before, PREVIOUS], host, ring[host, PREVIOUS])
    for index, owner in enumerate(owners):
        if owners.index(owner) < index:
            continue
        new_home = owner
        for owned in range(2):
            new_home = _next_after_move(ring, node, host, new_home)
            far = ring[owner, owned] % len(ring)
            if far == home(network, owner, owned):
                plan_edit(change, owner, owned, ring[owner, owned] - far + new_home)
            elif ring[owner, owned] == new_home:
                return False  # a rewired link would come home, which is far more probable
    simple = follow_edits(network, change)
    for first, second in ((before, after), (host, node), (node, beyond)):
        plan_edit(change, first, NEXT, second)
        plan_edit(change, second, PREVIOUS, first)
    return simple


@lean_inlined
def _next_after_move(ring: Array, node: int, host: int, place: int) -> int:
    """The node that follows `place` once `node` has moved behind `host`."""
    if place == host:
        return node
    following: int = ring[host if place == node else place, NEXT]
    return ring[node, NEXT] if following == node else following


@lean
def weigh_gaps(network: Network, outcome: Outcome, weights: Array) -> None:
    """Weigh the gap after each node by the traffic across it, or as a break."""
    ring, highest = network.ring, 0.0
    for link in range(outcome.facts.links):
        highest = max(highest, outcome.peaks[link])
    for node in range(len(weights)):
        weights[node] = 0
    for link in range(outcome.facts.links):
        for end in range(2):
            owner, other = outcome.links[link, end], outcome.links[link, 1 - end]
            for owned in range(2):
                if ring[owner, owned] == other == home(network, owner, owned):
                    weight = (outcome.peaks[link] / highest) ** 2
                    weights[owner] += weight
                    weights[ring[owner, NEXT]] += weight * owned
    for node in range(len(weights)):
        weights[node] = weights[node] or BREAK_WEIGHT


@lean
def toggle_link(law: Law, network: Network, change: Change, gap: int, rng: Generator) -> float:
    """Rewire one of the three links that belong across a gap, or bring it home.

    A link is at home with probability 1 − p + p/(N − 1), and at each other end with p/(N − 1).
    A rewiring picks an end with REWIRINGS_TRIED/(N − 1), and the way home is certain. So it has

        [Q(G′)/Q(G)] · [change(G′ → G)/change(G → G′)] = p / (1 − p + p/(N − 1)) / REWIRINGS_TRIED,

    and the way home has the inverse. Return its log, or −inf if there is no move.
    """
    size, which = len(network.degrees), below(rng, 3)
    owner, owned = (network.ring[gap, PREVIOUS], 1) if which == 2 else (gap, which)
    end = home(network, owner, owned)
    odds = law.probability / (1 - law.probability + law.probability / (size - 1))
    at_home = network.ring[owner, owned] == end
    if at_home and rng.random() > REWIRINGS_TRIED:
        return -math.inf
    begin(network, change, owner)
    plan_edit(change, owner, owned, rewired(law, network, owner, owned, rng) if at_home else end)
    if not follow_edits(network, change) or not change.facts.added:
        return -math.inf
    return math.log(odds / REWIRINGS_TRIED) * (1 if at_home else -1)
