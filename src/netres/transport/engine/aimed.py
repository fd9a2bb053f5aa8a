"""Moves aimed at the bottleneck.

c_b hangs on two or three links, which the paper's move meets once a sweep and then only destroys.
These moves reshape them: an end of a heavily loaded link goes to another node or, in a small world,
a link at a narrow place in the ring is rewired or brought home. The Hastings factor has the chances
to pick the target, there and back, the chances of the change itself, and the ensemble's own
preference between the two networks.
"""

import math
from typing import Any

import numpy as np
from numpy.random import Generator

from netres.common.arrays import Array
from netres.transport.engine.capacity import Outcome, find_link
from netres.transport.engine.lean import lean, lean_inlined
from netres.transport.engine.moves import SMALL_WORLD, SPATIAL, Law, below, link_probability
from netres.transport.engine.network import (
    Change,
    Network,
    begin,
    linked,
    plan_addition,
    plan_removal,
)
from netres.transport.engine.ring import toggle_link, weigh_gaps

NEARBY = 0.6
"""The chance that an end slides to one of its neighbours. Otherwise it jumps to any node."""


@lean
def aim(
    law: Law, network: Network, outcome: Outcome, change: Change, weights: Array, rng: Generator
) -> float:
    """Plan a move. Returns the log of its Hastings factor but for the pick of the way back."""
    total = _weigh_targets(law, network, outcome, weights)
    target, left = 0, rng.random() * total
    while left > weights[target]:
        left -= weights[target]
        target += 1
    if law.kind == SMALL_WORLD:
        factor = toggle_link(law, network, change, target, rng)
    else:
        end = below(rng, 2)
        kept, old = np.int64(outcome.links[target, end]), np.int64(outcome.links[target, 1 - end])
        factor = _move_end(law, network, change, kept, old, rng)
    change.facts.target = target
    return factor - math.log(weights[target] / total)


@lean
def log_chance_back(
    law: Law, network: Network, outcome: Outcome, change: Change, weights: Array
) -> float:
    """Of picking, in the changed network, the target at which the change is undone."""
    total, target = _weigh_targets(law, network, outcome, weights), change.facts.target
    if law.kind != SMALL_WORLD:
        target = find_link(outcome, change.added[0, 0], change.added[0, 1])
    return math.log(weights[target] / total)


@lean
def _weigh_targets(law: Law, network: Network, outcome: Outcome, weights: Array) -> float:
    """The targets are the gaps of a small world's ring, and otherwise the links."""
    if law.kind == SMALL_WORLD:
        count = len(network.degrees)
        weigh_gaps(network, outcome, weights[:count])
    else:
        count = outcome.facts.links
        for link in range(count):
            weights[link] = outcome.peaks[link] ** 2
    total = 0.0
    for target in range(count):
        total += weights[target]
    return total * (1 - 1e-9)  # so that rounding never carries a pick past the last target


@lean_inlined
def _move_end(
    law: Law, network: Network, change: Change, kept: Any, old: Any, rng: Generator
) -> float:
    size = len(network.degrees)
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
    return math.log(factor)


@lean_inlined
def _odds(law: Law, network: Network, one: int, other: int) -> float:
    x, y = network.positions[0], network.positions[1]
    probability = link_probability(law, len(x), x[one] - x[other], y[one] - y[other])
    return probability / (1 - probability)
