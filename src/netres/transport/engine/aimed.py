"""A move aimed at the bottleneck: one end of a heavily loaded link goes to another node.

c_b hangs on two or three links, which the paper's move meets once a sweep and then only destroys.
This move reshapes them. Its Hastings factor has three parts: the chance to pick the link, the
chance to pick its new end, and the ensemble's own preference between the two networks.
"""

import math

from numpy.random import Generator

from netres.transport.engine.capacity import Outcome
from netres.transport.engine.lean import lean, lean_inlined
from netres.transport.engine.moves import (
    SMALL_WORLD,
    SPATIAL,
    Law,
    below,
    home,
    link_probability,
)
from netres.transport.engine.network import (
    Change,
    Network,
    begin,
    linked,
    plan_addition,
    plan_edit,
    plan_removal,
)

NEARBY = 0.6
"""The chance that the end slides to one of its neighbours. Otherwise it jumps to any node."""


@lean
def pick_link(outcome: Outcome, rng: Generator) -> int:
    """A link, with a chance in proportion to the square of its peak load."""
    left = rng.random() * _total_weight(outcome)
    for link in range(outcome.facts.links - 1):
        left -= outcome.peaks[link] ** 2
        if left < 0:
            return link
    return int(outcome.facts.links - 1)


@lean
def log_pick_chance(outcome: Outcome, link: int) -> float:
    return math.log(outcome.peaks[link] ** 2 / _total_weight(outcome))


@lean_inlined
def _total_weight(outcome: Outcome) -> float:
    weight = 0.0
    for link in range(outcome.facts.links):
        weight += outcome.peaks[link] ** 2
    return weight


@lean
def move_end(
    law: Law, network: Network, change: Change, kept: int, old: int, rng: Generator
) -> float:
    """Plan a new end for a link. Returns the log of the Hastings factor but for the link's
    pick, or −inf if the result is not a simple graph."""
    size = len(network.degrees)
    if law.kind == SMALL_WORLD:
        turn = network.ring[kept, 0] != old and network.ring[kept, 1] != old
    else:
        turn = rng.random() < 0.5
    if turn:
        kept, old = old, kept
    if rng.random() < NEARBY:
        new = int(network.neighbours[old, below(rng, network.degrees[old])])
    else:
        new = below(rng, size)
    begin(network, change, kept)
    plan_removal(change, kept, old)
    if new == old or not plan_addition(network, change, kept, new):
        return -math.inf

    slide, jump = NEARBY * linked(network, old, new), (1 - NEARBY) / size
    factor = (slide / (network.degrees[new] + 1) + jump) / (slide / network.degrees[old] + jump)
    if law.kind == SPATIAL:
        factor *= _odds(law, network, kept, new) / _odds(law, network, kept, old)
    if law.kind == SMALL_WORLD:
        owned = int(network.ring[kept, 1] == old)
        plan_edit(change, kept, owned, new)
        factor *= _chance(law, network, kept, owned, new) / _chance(law, network, kept, owned, old)
    return math.log(factor)


@lean_inlined
def _odds(law: Law, network: Network, one: int, other: int) -> float:
    x, y = network.positions[0], network.positions[1]
    probability = link_probability(law, len(x), x[one] - x[other], y[one] - y[other])
    return probability / (1 - probability)


@lean_inlined
def _chance(law: Law, network: Network, owner: int, owned: int, end: int) -> float:
    rewired = law.probability / (len(network.degrees) - 1)
    return rewired + (1 - law.probability) * (end == home(network, owner, owned))
