"""A cheap walk that reshapes the two sides of a bottleneck.

In the fragile tail c_b ≈ κ·n(N − n), where n nodes lie on one side of a cut of few links, and κ
depends weakly on the sides' insides. So the walk makes many moves that keep the cut, and judges
them by that formula, at a thousandth of the cost of the loads. The chain then takes the whole
walk as one proposal, and corrects for the formula exactly (a surrogate transition).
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


@lean_inlined
def log_surrogate(bias: Bias, value: float) -> float:
    """The bias on an estimate of c_b, with soft walls because the estimate may miss the window."""
    outside = max(bias.low - value, value - bias.high, 0.0)
    return bias.tilt * value - 10 * outside / (bias.high - bias.low)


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
    """Take steps that are reversible under the surrogate, and keep the cut. False if none moved."""
    size, labels, facts, moved = len(sides.labels), sides.labels, change.facts, False
    for _ in range(steps):
        if law.kind == SMALL_WORLD and rng.random() < 0.3:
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
