"""The move of a walk: a node leaves its side of a cut, and joins the other with all its links.

The paper's move lands a node wholly on the smaller side about once in a hundred tries. These
proposals do so directly. In each, `old` and `new` list the nodes of the side that is left and of
the side that is joined, without the one that moves.
"""

import math

from numpy.random import Generator

from netres.common.arrays import Array
from netres.transport.engine.lean import lean, lean_inlined
from netres.transport.engine.moves import (
    SMALL_WORLD,
    SPATIAL,
    Law,
    below,
    product,
    set_misses,
    unlink,
)
from netres.transport.engine.network import PREVIOUS, Change, Network, plan_addition
from netres.transport.engine.ring import relocate_node
from netres.transport.engine.sides import Sides


@lean_inlined
def plan_transfer(
    law: Law,
    network: Network,
    sides: Sides,
    change: Change,
    node: int,
    old: Array,
    new: Array,
    rng: Generator,
) -> float:
    """Plan a move of `node`, and return its Hastings factor H, or 0 if there is no such move."""
    if law.kind == SMALL_WORLD:
        return _along_the_ring(network, sides, change, node, old, new, rng)
    unlink(network, change, node)
    if law.kind == SPATIAL:
        return _in_space(law, network, change, old, new, rng)
    return _by_new_links(law, network, change, old, new, rng)


@lean
def _by_new_links(
    law: Law, network: Network, change: Change, old: Array, new: Array, rng: Generator
) -> float:
    """Draw Erdős–Rényi links, given that there are some and that all go to `new`.

    For a side of m nodes that condition has the probability

        w(m) = (1 − p)^(N − 1 − m) · [1 − (1 − p)^m]  ∝  (1 − p)^−m − 1,    and H = w(new) / w(old).
    """
    log_miss = math.log1p(-law.probability)
    none_new, none_old = math.exp(log_miss * len(new)), math.exp(log_miss * len(old))
    place = int(math.log1p(-(1 - none_new) * rng.random()) / log_miss)
    while place < len(new):
        plan_addition(network, change, change.facts.node, new[place])
        place += 1 + int(math.log1p(-rng.random()) / log_miss)  # the gap to the next link
    return (1 / none_new - 1) / (1 / none_old - 1)


@lean
def _in_space(
    law: Law, network: Network, change: Change, old: Array, new: Array, rng: Generator
) -> float:
    """Put the node near a random node of `new`, and draw links, given that all go to that side.

        H = [w(x′, new) / g(x′, new)] / [w(x, old) / g(x, old)]

        w(x, side)    the chance that a node at x has some links, and all of them to that side
        g(x, side)    the density of proposed places at x, ∝ the share of the side that is near x

    Near means within 1/√N along both axes, which is the typical distance between nodes.
    """
    facts, reach = change.facts, 1 / math.sqrt(len(network.degrees))
    host = new[below(rng, len(new))]
    x = network.positions[0, host] + reach * (2 * rng.random() - 1)
    y = network.positions[1, host] + reach * (2 * rng.random() - 1)
    if not (0 <= x < 1 and 0 <= y < 1):
        return 0.0
    w_old, g_old, _ = _survey(law, network, change, old, reach)
    facts.x, facts.y = x, y
    w_new, g_new, none_new = _survey(law, network, change, new, reach)

    # As in the paper's move, but the first threshold is high enough for one link to be certain.
    none_so_far, uniform = 1.0, 1 - (1 - none_new) * rng.random()
    for other in new:
        none_so_far *= change.misses[other]
        if none_so_far <= uniform:
            none_so_far, uniform = 1.0, rng.random()
            plan_addition(network, change, facts.node, other)
    return w_new * g_old / (g_new * w_old)


@lean
def _survey(
    law: Law, network: Network, change: Change, side: Array, reach: float
) -> tuple[float, float, float]:
    """Return w, g and the chance of no link to `side`, for the node at its planned place."""
    x, y, misses = change.facts.x, change.facts.y, change.misses
    set_misses(law, network, change)
    misses[change.facts.node] = 1
    none, near = 1.0, 0
    for other in side:
        none *= misses[other]
        dx, dy = network.positions[0, other] - x, network.positions[1, other] - y
        near += max(abs(dx), abs(dy)) <= reach
    return product(misses) * (1 / none - 1), near / len(side), none


@lean
def _along_the_ring(
    network: Network,
    sides: Sides,
    change: Change,
    node: int,
    old: Array,
    new: Array,
    rng: Generator,
) -> float:
    """Move a small world's node to follow a random node of `new`.

    The network's probability stays the same, and the way back has to draw the node's predecessor
    from `old`, so H = len(new) / len(old). The gaps that bound the arcs are left alone, and so are
    the links across the cut.
    """
    host, facts = new[below(rng, len(new))], change.facts
    if sides.fixed[host] or sides.fixed[network.ring[node, PREVIOUS]]:
        return 0.0
    if not relocate_node(network, change, node, host):
        return 0.0
    labels, kept, crosses = sides.labels, network.degrees[node], False
    for row in range(facts.removed):
        one, other = change.removed[row, 0], change.removed[row, 1]
        kept -= node in (one, other)
        crosses |= labels[one] != labels[other]
    for row in range(facts.added):
        one, other = change.added[row, 0], change.added[row, 1]
        crosses |= (labels[one] != labels[other]) != (node in (one, other))  # its label will flip
    return 0.0 if kept or crosses else len(new) / len(old)
