"""Small shifts in space of the nodes at a cut, which keep all links.

Walks and shuffles leave those nodes in place, and they would pin the border between the sides for
thousands of steps. A shift from x to x′ changes no load, so it needs no evaluation. It is a
Metropolis move of its own, accepted with

    min{1, L(x′)/L(x)},    L(x) = the chance that a node at x has exactly its present links.

Which nodes are shifted depends on the links alone, so it is the same on the way back.
"""

import math

from numpy.random import Generator

from netres.transport.engine.lean import lean
from netres.transport.engine.moves import Law, product, set_misses
from netres.transport.engine.network import Change, Network, apply_traits, begin
from netres.transport.engine.sides import Sides

TRIES = 3
"""For each node, before each walk or shuffle."""


@lean
def nudge_cut(law: Law, network: Network, sides: Sides, change: Change, rng: Generator) -> None:
    """Shift each end of a link between the sides, by up to the typical distance between nodes."""
    facts, reach = change.facts, 1 / math.sqrt(len(network.degrees))
    for node in range(len(network.degrees)):
        if not sides.fixed[node]:
            continue
        begin(network, change, node)
        likelihood = _likelihood(law, network, change)
        for _ in range(TRIES):
            facts.x = network.positions[0, node] + reach * (2 * rng.random() - 1)
            facts.y = network.positions[1, node] + reach * (2 * rng.random() - 1)
            if 0 <= facts.x < 1 and 0 <= facts.y < 1:
                proposed = _likelihood(law, network, change)
                if rng.random() * likelihood < proposed:
                    apply_traits(network, change)
                    likelihood = proposed


@lean
def _likelihood(law: Law, network: Network, change: Change) -> float:
    """Return L at the planned position."""
    node, chances = change.facts.node, change.misses
    set_misses(law, network, change)
    chances[node] = 1
    for slot in range(network.degrees[node]):
        other = network.neighbours[node, slot]
        chances[other] = 1 - chances[other]
    return product(chances)
