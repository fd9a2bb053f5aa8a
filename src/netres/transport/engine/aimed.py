"""Moves aimed at the bottleneck.

c_b hangs on two or three links, which the paper's move meets once a sweep and then only destroys.
These moves reshape them: an end of a heavily loaded link goes to another node or, in a small world,
a link at a narrow place in the ring is rewired or brought home. Inside the window, G → G′ is
accepted with probability

    min{1, exp(tilt · Δc_b) · [Q(G′)/Q(G)] · [change(G′ → G)/change(G → G′)] · pick(G′)/pick(G)}

    Q         the probability of a network in the unbiased ensemble
    pick      the chance to pick the target, a link or a gap, which is its share of all weights
    change    the chance of this very change, once the target is picked

`_move_end` and `ring.toggle_link` give the two brackets. pick(G′) needs the loads of G′, so
`log_chance_back` adds it after the evaluation.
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
"""The chance that an end slides to one of its neighbours. Otherwise it jumps to any node.
Any value strictly between 0 and 1 is correct; this one was chosen for its mixing."""
_JUST_UNDER_ONE = 1 - 1e-9
"""Shrinks the sum of the weights, so that rounding never carries a pick past the last target."""


@lean
def aim(
    law: Law, network: Network, outcome: Outcome, change: Change, weights: Array, rng: Generator
) -> float:
    """Plan a move, and return the log of its Hastings factor without pick(G′)."""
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
    """Return ln pick(G′): the chance to pick the target at which the change is undone."""
    total, target = _weigh_targets(law, network, outcome, weights), change.facts.target
    if law.kind != SMALL_WORLD:
        target = find_link(outcome, change.added[0, 0], change.added[0, 1])
    return math.log(weights[target] / total)


@lean
def _weigh_targets(law: Law, network: Network, outcome: Outcome, weights: Array) -> float:
    """Fill in the targets' weights, and return their sum.

    The targets are the gaps of a small world's ring, and otherwise the links. A link weighs the
    square of its peak load, which gives most picks to the few links of a bottleneck.
    """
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
    return total * _JUST_UNDER_ONE


@lean_inlined
def _move_end(
    law: Law, network: Network, change: Change, kept: Any, old: Any, rng: Generator
) -> float:
    """Plan to replace the link kept–old by kept–new, and return the log of the two brackets.

        change(G → G′) = NEARBY · [old and new are linked] / degree(old) + (1 − NEARBY) / N
        Q(G′)/Q(G)     = odds(kept, new) / odds(kept, old),    odds = p / (1 − p)

    The way back starts from `new`, which then has one more link. In an Erdős–Rényi network all
    pairs have the same odds. The result is −inf if there is no such move.
    """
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
