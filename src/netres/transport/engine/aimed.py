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
from netres.transport.engine.moves import (
    SMALL_WORLD,
    SPATIAL,
    Law,
    below,
    link_probability,
    pick,
    share_of,
)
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
FOCUS = 20
"""How much more the heaviest link weighs than the square of its load alone would make it."""


@lean
def aim(
    law: Law, network: Network, outcome: Outcome, change: Change, weights: Array, rng: Generator
) -> float:
    """Plan a move, and return the log of its Hastings factor without pick(G′)."""
    weights = weights[: _weigh_targets(law, network, outcome, weights)]
    target = pick(weights, rng)
    if law.kind == SMALL_WORLD:
        factor = toggle_link(law, network, change, target, rng)
    else:
        end = below(rng, 2)
        kept, old = np.int64(outcome.links[target, end]), np.int64(outcome.links[target, 1 - end])
        factor = _move_end(law, network, change, kept, old, rng)
    change.facts.target = target
    return factor - math.log(share_of(weights, target))


@lean
def log_chance_back(
    law: Law, network: Network, outcome: Outcome, change: Change, weights: Array
) -> float:
    """Return ln pick(G′): the chance to pick the target at which the change is undone."""
    count, target = _weigh_targets(law, network, outcome, weights), change.facts.target
    if law.kind != SMALL_WORLD:
        target = find_link(outcome, change.added[0, 0], change.added[0, 1])
    return math.log(share_of(weights[:count], target))


@lean
def _weigh_targets(law: Law, network: Network, outcome: Outcome, weights: Array) -> int:
    """Fill in the targets' weights, and return their number.

    The targets are the gaps of a small world's ring, and otherwise the links. A link whose peak
    load is the share s of the highest weighs s² + FOCUS·s⁸. The second term gives most picks to the
    few links that decide c_b, and the first lets a link that has become light be picked again.
    """
    if law.kind == SMALL_WORLD:
        count = len(network.degrees)
        weigh_gaps(network, outcome, weights[:count])
    else:
        count = outcome.facts.links
        highest = 0.0
        for link in range(count):
            highest = max(highest, outcome.peaks[link])
        for link in range(count):
            share = outcome.peaks[link] / highest
            weights[link] = share**2 + FOCUS * share**8
    return count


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
