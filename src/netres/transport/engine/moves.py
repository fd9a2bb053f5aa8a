"""The paper's move, and its counterpart for networks of fixed degrees.

These proposals are reversible with respect to the ensemble: Q(G) q(G → G′) = Q(G′) q(G′ → G). So
the Hastings factor is 1, and inside the window they are accepted with the paper's Eq. (5),

    min{1, exp(tilt · [c_b(G′) − c_b(G)])},    tilt = −1/T.

Each fills in a Change, and returns False if the result is not a simple graph.
"""

import math
from typing import NamedTuple

from numpy.random import Generator

from netres.common.arrays import Array
from netres.transport.engine.lean import lean, lean_inlined
from netres.transport.engine.network import (
    NEXT,
    Change,
    Network,
    begin,
    plan_addition,
    plan_edit,
    plan_removal,
)

ERDOS_RENYI, SMALL_WORLD, SPATIAL, SAME_DEGREES = range(4)


class Law(NamedTuple):
    """An ensemble, as compiled code sees it."""

    kind: int
    probability: float
    """That of a link (Erdős–Rényi), of a rewiring (small world), or f of Eq. (2) (spatial)."""
    exponent: float
    """The spatial ensemble's α."""
    near_share: float
    """The chance that a small world's rewiring redraws a link's near end, and not its far one."""


@lean_inlined
def below(rng: Generator, limit: int) -> int:
    """Draw a whole number from 0 to `limit` − 1."""
    return int(rng.random() * limit)


@lean_inlined
def _sum(weights: Array) -> float:
    total = 0.0
    for index in range(len(weights)):
        total += weights[index]
    return total


@lean_inlined
def product(factors: Array) -> float:
    """Four at a time, so that the processor need not wait for each result."""
    result, rest = 1.0, len(factors) % 4
    for at in range(rest):
        result *= factors[at]
    for at in range(rest, len(factors), 4):
        result *= (factors[at] * factors[at + 1]) * (factors[at + 2] * factors[at + 3])
    return result


@lean
def pick(weights: Array, rng: Generator) -> int:
    """Draw an index with a chance in proportion to its weight."""
    threshold, index, so_far = rng.random() * _sum(weights), 0, weights[0]
    while so_far <= threshold:  # ends in time, since this sum repeats the total's roundings
        index += 1
        so_far += weights[index]
    return index


@lean
def share_of(weights: Array, index: int) -> float:
    """The chance that `pick` draws this index."""
    return float(weights[index] / _sum(weights))


@lean_inlined
def link_probability(law: Law, size: int, dx: float, dy: float) -> float:
    """The chance that two nodes of a spatial network are linked, by the paper's Eq. (2)."""
    base = 1 + math.sqrt(size * math.pi * (dx * dx + dy * dy)) * (1 / law.exponent)
    return law.probability / (base * base * base if law.exponent == 3 else base**law.exponent)


@lean_inlined
def home(network: Network, node: int, owned: int) -> int:
    """Where a small world's link ends unless it is rewired: one or two places along the ring."""
    following: int = network.ring[node, NEXT]
    return network.ring[following, NEXT] if owned else following


@lean_inlined
def rewired(law: Law, network: Network, node: int, owned: int, rng: Generator) -> int:
    """Redraw an end of a small world's link, and return the link in the code of `SmallWorld`."""
    size = len(network.degrees)
    hop = 1 + below(rng, size - 1)
    if law.near_share and rng.random() < law.near_share:
        far = home(network, node, owned)
        return far + size * ((far + hop - node) % size)
    return (node + hop) % size


@lean
def redraw_node(law: Law, network: Network, change: Change, rng: Generator) -> bool:
    """The paper's move: a random node gets new links, drawn as the ensemble draws them."""
    size = len(network.degrees)
    node = below(rng, size)
    if law.kind == SMALL_WORLD:
        return _redraw_owned_links(law, network, change, node, rng)
    unlink(network, change, node)
    if law.kind == SPATIAL:
        _redraw_position(law, network, change, node, rng)
        return True
    log_miss, other = math.log1p(-law.probability), -1
    while True:
        other += 1 + int(math.log1p(-rng.random()) / log_miss)  # the gap to the next link
        if other >= size:
            return True
        if other != node:
            plan_addition(network, change, node, other)


@lean_inlined
def unlink(network: Network, change: Change, node: int) -> None:
    """Start a plan in which `node` loses all its links."""
    begin(network, change, node)
    for slot in range(network.degrees[node]):
        plan_removal(change, node, int(network.neighbours[node, slot]))


@lean
def set_misses(law: Law, network: Network, change: Change) -> None:
    """Find each node's chance not to be linked to the planned position."""
    size, x, y = len(network.degrees), change.facts.x, change.facts.y
    for other in range(size):  # a loop of its own, so that it runs in vectors
        dx, dy = network.positions[0, other] - x, network.positions[1, other] - y
        change.misses[other] = 1 - link_probability(law, size, dx, dy)


@lean_inlined
def _redraw_position(law: Law, network: Network, change: Change, node: int, rng: Generator) -> None:
    """Plan a uniform new position for a spatial node, and its links from there."""
    change.facts.x, change.facts.y = rng.random(), rng.random()
    set_misses(law, network, change)
    # One random number per link, not per pair: the link is where the chance of none sinks below it.
    none_so_far, uniform = 1.0, rng.random()
    for other in range(len(network.degrees)):
        none_so_far *= change.misses[other]
        if none_so_far <= uniform:
            none_so_far, uniform = 1.0, rng.random()
            if other != node:
                plan_addition(network, change, node, other)


@lean_inlined
def _redraw_owned_links(
    law: Law, network: Network, change: Change, node: int, rng: Generator
) -> bool:
    """Plan a small-world node's two links: each is rewired with chance p, or else at home."""
    begin(network, change, node)
    for owned in range(2):
        end = home(network, node, owned)
        if rng.random() < law.probability:
            end = rewired(law, network, node, owned, rng)
        plan_edit(change, node, owned, end)
    return follow_edits(network, change)


@lean
def follow_edits(network: Network, change: Change) -> bool:
    """Plan the links of a small world whose edits so far all give links new ends."""
    edits, size = change.edits, len(network.degrees)
    for row in range(change.facts.edits):
        owner, old = edits[row, 0], network.ring[edits[row, 0], edits[row, 1]]
        plan_removal(change, (owner + old // size) % size, old % size)
    simple = True
    for row in range(change.facts.edits):
        owner, new = edits[row, 0], edits[row, 2]
        simple &= plan_addition(network, change, (owner + new // size) % size, new % size)
    return simple


@lean
def swap_links(network: Network, links: Array, change: Change, rng: Generator) -> bool:
    """Two random links exchange an end each, which keeps all degrees."""
    one, other, end = below(rng, len(links)), below(rng, len(links)), below(rng, 2)
    a, b = int(links[one, 0]), int(links[one, 1])
    c, d = int(links[other, end]), int(links[other, 1 - end])
    begin(network, change, a)
    plan_removal(change, a, b)
    plan_removal(change, c, d)
    return (
        one != other
        and plan_addition(network, change, a, d)
        and plan_addition(network, change, c, b)
    )
