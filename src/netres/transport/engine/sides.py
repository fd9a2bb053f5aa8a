"""The two sides of a bottleneck, and a cheap walk that reshapes them.

In the fragile tail c_b ≈ κ·n(N − n), where n nodes lie on one side of a cut of few links, and κ
hardly depends on the sides' insides. So the walk makes many moves that keep the cut, and judges
them by that formula, at a thousandth of the cost of the loads. The chain then takes the whole
walk as one proposal, and corrects for the formula exactly (a surrogate transition).
"""

import math
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.random import Generator

from netres.arrays import Array
from netres.rare.chain import Bias
from netres.transport.engine.capacity import TIED, Outcome
from netres.transport.engine.lean import fields, lean, lean_inlined
from netres.transport.engine.moves import SMALL_WORLD, Law, redraw_node
from netres.transport.engine.network import Change, Network, apply_traits, relink
from netres.transport.engine.ring import relocate_node

GRADES_PER_E = 10


class Scratch(NamedTuple):
    groups: Array
    first_of_grade: Array
    next_of_grade: Array
    queue: Array
    marks: Array
    last_mark: Array

    @classmethod
    def allocate(cls, size: int, most_links: int) -> Self:
        lengths = (size, int(GRADES_PER_E * math.log(size**2)) + 2, most_links, size + 1, size, 1)
        return cls(*(np.zeros(length, np.int64) for length in lengths))


class Sides(NamedTuple):
    labels: Array
    """0 or 1 for each node. Each side is connected."""
    ports: Array
    """Whether a node is an end of a link across the cut."""
    facts: Any
    """Whether the labels are up to date, whether the cut is a bottleneck, and side 1's size."""

    @classmethod
    def allocate(cls, size: int) -> Self:
        facts = fields(known=bool, bottleneck=bool, nodes=int)
        return cls(np.zeros(size, np.uint8), np.zeros(size, np.bool_), facts)


@lean
def find_sides(outcome: Outcome, sides: Sides, scratch: Scratch) -> None:
    """Join nodes along the lightest links first, but never the two ends of the top link."""
    size, top = len(sides.labels), outcome.facts.top
    sides.facts.known, sides.facts.bottleneck = True, False
    if top == TIED:
        return
    links = outcome.links[: outcome.facts.links]
    groups = scratch.groups
    for node in range(size):
        groups[node] = node
    _grade_links(outcome, scratch)
    for link in scratch.first_of_grade:
        while link >= 0:
            one, other = _group(groups, links[link, 0]), _group(groups, links[link, 1])
            first, second = _group(groups, links[top, 0]), _group(groups, links[top, 1])
            if one not in (first, second) or other not in (first, second):
                groups[one] = other
            link = scratch.next_of_grade[link]

    nodes = 0
    for node in range(size):
        sides.labels[node] = _group(groups, node) != _group(groups, links[top, 0])
        sides.ports[node] = False
        nodes += int(sides.labels[node])
    for link in range(len(links)):
        if sides.labels[links[link, 0]] != sides.labels[links[link, 1]]:
            sides.ports[links[link, 0]] = sides.ports[links[link, 1]] = True
    sides.facts.nodes = nodes
    sides.facts.bottleneck = 0.29 < outcome.loads[top] / pairs_across(sides) < 1.19


@lean_inlined
def _grade_links(outcome: Outcome, scratch: Scratch) -> None:
    """Sort by peak load, in grades so coarse that rounding errors don't decide the order."""
    for grade in range(len(scratch.first_of_grade)):
        scratch.first_of_grade[grade] = -1
    for link in range(outcome.facts.links):
        grade = int(GRADES_PER_E * math.log(outcome.peaks[link]) + 0.5)
        scratch.next_of_grade[link] = scratch.first_of_grade[grade]
        scratch.first_of_grade[grade] = link


@lean_inlined
def _group(groups: Array, start: int) -> int:
    node = np.int64(start)
    while groups[node] != node:
        groups[node] = groups[groups[node]]
        node = groups[node]
    return int(node)


@lean_inlined
def pairs_across(sides: Sides) -> int:
    return int(sides.facts.nodes * (len(sides.labels) - sides.facts.nodes))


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
