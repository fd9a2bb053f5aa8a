"""A cheap walk that reshapes the two sides of a bottleneck.

In the fragile tail c_b ≈ κ·n(N − n), where n nodes lie on one side of a cut of few links, and κ
depends weakly on the sides' insides. So the walk makes many moves that keep the cut, and judges
them by that formula, at a thousandth of the cost of the loads. The chain then takes the whole
walk as one proposal, and corrects for the formula exactly (a surrogate transition).

The walk is itself a Metropolis chain, in detailed balance with Q(G) · S(κ·n(N − n)), where S is
the surrogate bias. Its end G′ is accepted, if it lies inside the window, with probability

    min{1, exp(tilt · Δc_b) · [S(κ·n(N − n)) / S(κ·n′(N − n′))] · [g(κ | G′) / g(κ | G)]}

    first bracket     takes back the bias that the walk has already applied
    g(κ | G)          the normal density from which κ is drawn, centred on c_b(G) / n(N − n)

The way back has to be possible, so G′ is refused unless `find_sides` finds the walk's cut in it.
"""

import math
from typing import Any

from numpy.random import Generator

from netres.common.arrays import Array
from netres.rare.chain import Bias
from netres.transport.engine.lean import lean, lean_inlined
from netres.transport.engine.moves import SMALL_WORLD, Law, redraw_node
from netres.transport.engine.network import Change, Network, apply_traits, relink
from netres.transport.engine.ring import relocate_node
from netres.transport.engine.sides import Scratch, Sides, pairs_across

INSIDE_MOVES = 0.15
"""The share that is kept of the moves within a side. They leave n as it is, and disturb κ."""
RELOCATIONS = 0.3
"""The share of a small world's moves that take a node to another place in the ring."""
WALL_NATS = 10
"""How far the log of the surrogate bias falls for each window's width outside the window."""
KAPPA_SPREAD = 0.2
"""The standard deviation of κ, in units of the window's relative width. A narrower g refuses walks
that change κ, and a wider one lets the estimate miss the window."""
FEWEST_MOVES_PER_ROOT = 4
"""A walk tries from 4√N to 4N moves, uniformly in the logarithm, since no one length suits all."""


@lean_inlined
def log_surrogate(bias: Bias, value: float) -> float:
    """Return ln S for an estimate of c_b. Its walls are soft, since the estimate may be off."""
    outside = max(bias.low - value, value - bias.high, 0.0)
    return bias.tilt * value - WALL_NATS * outside / (bias.high - bias.low)


@lean_inlined
def kappa_spread(bias: Bias) -> float:
    return KAPPA_SPREAD * (1 - bias.low / bias.high)


@lean_inlined
def draw_length(size: int, rng: Generator) -> int:
    return int(FEWEST_MOVES_PER_ROOT * size ** (1 - rng.random() / 2))


@lean
def walk(
    law: Law,
    network: Network,
    sides: Sides,
    change: Change,
    scratch: Scratch,
    bias: Bias,
    kappa: float,
    steps: int,
    rng: Generator,
) -> bool:
    """Try `steps` moves, and return whether any was accepted.

    Each is reversible with respect to the ensemble, so it is accepted with min{1, S′/S}, provided
    that it leaves the links across the cut alone and both sides connected.
    """
    size, labels, facts, moved = len(sides.labels), sides.labels, change.facts, False
    for _ in range(steps):
        if law.kind == SMALL_WORLD and rng.random() < RELOCATIONS:
            simple = relocate_node(network, change, rng)
        else:
            simple = redraw_node(law, network, change, rng)
        removed, added = change.removed[: facts.removed], change.added[: facts.added]
        if not simple or sides.ports[facts.node] or not len(added) + len(removed):
            continue
        if _crosses(labels, removed):
            continue
        old_side = labels[facts.node]
        labels[facts.node] = _new_side(network, labels, facts.node, removed, added)
        nodes = sides.facts.nodes + int(labels[facts.node]) - int(old_side)
        if nodes == sides.facts.nodes and rng.random() > INSIDE_MOVES:
            continue
        gain = log_surrogate(bias, kappa * nodes * (size - nodes))
        gain -= log_surrogate(bias, kappa * pairs_across(sides))
        if not _crosses(labels, added) and (gain >= 0 or rng.random() < math.exp(gain)):
            relink(network, removed, added)
            joined = True
            for side in range(2):
                joined = joined and _joined(network, labels, change, side, scratch)
            if joined:
                apply_traits(network, change)
                sides.facts.nodes, moved = nodes, True
                continue
            relink(network, added, removed)
        labels[facts.node] = old_side
    return moved


@lean_inlined
def _crosses(labels: Array, links: Array) -> bool:
    crosses = False
    for row in range(len(links)):
        crosses |= labels[links[row, 0]] != labels[links[row, 1]]
    return crosses


@lean_inlined
def _new_side(network: Network, labels: Array, node: int, removed: Array, added: Array) -> Any:
    """A node that loses all its links joins the side of a new neighbour."""
    kept = network.degrees[node]
    for row in range(len(removed)):
        kept -= node in (removed[row, 0], removed[row, 1])
    for row in range(len(added)):
        if not kept and node in (added[row, 0], added[row, 1]):
            return labels[added[row, 0] + added[row, 1] - node]
    return labels[node]


@lean
def _joined(network: Network, labels: Array, change: Change, side: int, scratch: Scratch) -> bool:
    """Whether a side is still connected. It is if the nodes that lost a link reach each other."""
    queue, marks = scratch.queue, scratch.marks
    # Fresh marks on each call, in place of clearing the old ones.
    wanted, seen = scratch.last_mark[0] + 1, scratch.last_mark[0] + 2
    scratch.last_mark[0] = seen
    missing = 0
    for row in range(change.facts.removed):
        for end in range(2):
            node = change.removed[row, end]
            if labels[node] == side and marks[node] != wanted:
                if not network.degrees[node]:
                    return False
                marks[node], queue[0] = wanted, node
                missing += 1
    if missing < 2:
        return True
    marks[queue[0]] = seen
    head, tail = 0, 1
    while head < tail and missing > 1:
        node = queue[head]
        head += 1
        for slot in range(network.degrees[node]):
            other = network.neighbours[node, slot]
            queue[tail] = other
            tail += (marks[other] != seen) & (labels[other] == side)
            missing -= marks[other] == wanted
            marks[other] = seen
    return missing == 1
