"""The two sides of the cut that holds the top link."""

import math
from typing import NamedTuple, Self

import numpy as np

from netres.common.arrays import Array
from netres.transport.engine.capacity import TIED, Outcome
from netres.transport.engine.lean import lean, lean_inlined, zeroed

GRADES_PER_E = 10
"""Links are sorted by load into grades, of which so many span a factor of e."""
LEAST_SHARE, MOST_SHARE = 0.29, 1.19
"""A cut is a bottleneck if its top link's load, per pair of nodes across, lies between these.

With less, over three links share the traffic. With more, the link also carries many paths that
stay on one side. Either way c_b does not follow the number of pairs across. The limits only decide
where walks are tried, and they avoid the simple fractions on which shares sit.
"""


class Scratch(NamedTuple):
    """Working space for `find_sides`, and for the walk's test that a side is connected."""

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


class SidesFacts:
    known: bool
    """Whether the labels belong to the present network."""
    bottleneck: bool
    """Whether the cut is narrow enough for a walk."""
    nodes: int
    """How many nodes have the label 1."""


class Sides(NamedTuple):
    """A cut of the network into two parts."""

    labels: Array
    """0 or 1 for each node. Each side is connected."""
    ports: Array
    """Whether a node is an end of a link across the cut."""
    facts: SidesFacts

    @classmethod
    def allocate(cls, size: int) -> Self:
        return cls(np.zeros(size, np.uint8), np.zeros(size, np.bool_), zeroed(SidesFacts))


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
    sides.facts.bottleneck = LEAST_SHARE < outcome.loads[top] / pairs_across(sides) < MOST_SHARE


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
    """Find the root of a node's group, and shorten the way there (union–find)."""
    node = np.int64(start)
    while groups[node] != node:
        groups[node] = groups[groups[node]]
        node = groups[node]
    return int(node)


@lean_inlined
def pairs_across(sides: Sides) -> int:
    """Return n(N − n), the number of pairs of nodes that the cut separates."""
    return int(sides.facts.nodes * (len(sides.labels) - sides.facts.nodes))
