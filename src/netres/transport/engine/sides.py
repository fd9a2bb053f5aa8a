"""The two sides of the bottleneck that holds the top link, and the core between them."""

import math
from typing import NamedTuple, Self

import numpy as np

from netres.common.arrays import Array
from netres.transport.engine.capacity import TIED, Outcome
from netres.transport.engine.lean import lean, lean_inlined, zeroed

CORE = 2
"""The label of the nodes on the detour that the traffic takes when the top link fails, and of all
that hangs on them. Their paths hardly use the top link, so they count for neither side."""
DETOUR_SHARE = 0.61
"""A link belongs to the detour if its load rises by more than this share of c_b."""
GRADES_PER_E = 10
"""Links are sorted by load into grades, of which so many span a factor of e."""
LEAST_SHARE, MOST_SHARE = 0.29, 1.19
"""A cut is a bottleneck if its top link's load, per pair of nodes across, lies between these.

With less, over three links share the traffic. With more, the link also carries many paths that
stay on one side. Either way c_b does not follow the number of pairs across. The limits only decide
where walks are tried, and they avoid the simple fractions on which shares sit.
"""


class Scratch(NamedTuple):
    """Working space for `find_sides`, for a walk, and for the test that a side is connected."""

    groups: Array
    first_of_grade: Array
    next_of_grade: Array
    queue: Array
    marks: Array
    waiting: Array
    last_mark: Array
    members: Array
    """Row s starts with the nodes of side s, in any order."""

    @classmethod
    def allocate(cls, size: int, most_links: int) -> Self:
        grades = int(GRADES_PER_E * math.log(size**2)) + 2
        shapes = (size, grades, most_links, size, size, size, 1, (2, size))
        return cls(*(np.zeros(shape, np.int64) for shape in shapes))


class SidesFacts:
    known: bool
    """Whether the labels belong to the present network."""
    bottleneck: bool
    """Whether the cut is narrow enough for a walk."""
    first_gap: int
    """In a small world, side 1 is the arc that follows this node, up to and with the next."""
    second_gap: int


class Sides(NamedTuple):
    """A cut of the network into two sides, and the core that lies between them."""

    labels: Array
    """0, 1 or CORE for each node."""
    sizes: Array
    """How many nodes have each label."""
    fixed: Array
    """Whether a walk has to leave a node where it is. Each side has at least one such node."""
    facts: SidesFacts

    @classmethod
    def allocate(cls, size: int) -> Self:
        labels, sizes = np.zeros(size, np.uint8), np.zeros(CORE + 1, np.int64)
        return cls(labels, sizes, np.zeros(size, np.bool_), zeroed(SidesFacts))


@lean
def find_sides(outcome: Outcome, sides: Sides, scratch: Scratch) -> None:
    """Label the nodes by the end of the top link that they belong to. Each side is connected."""
    top, groups, labels = outcome.facts.top, scratch.groups, sides.labels
    sides.facts.known, sides.facts.bottleneck = True, False
    if top == TIED:
        return
    links = outcome.links[: outcome.facts.links]
    _join_light_links(outcome, scratch)
    first, second = root_of(groups, links[top, 0]), root_of(groups, links[top, 1])
    sides.sizes[0] = sides.sizes[1] = sides.sizes[CORE] = 0
    for node in range(len(labels)):
        group = root_of(groups, node)
        labels[node] = 0 if group == first else 1 if group == second else CORE
        sides.sizes[labels[node]] += 1
        sides.fixed[node] = False
    for link in range(len(links)):
        if labels[links[link, 0]] != labels[links[link, 1]]:
            sides.fixed[links[link, 0]] = sides.fixed[links[link, 1]] = True
    sides.facts.bottleneck = LEAST_SHARE < outcome.loads[top] / pairs_across(sides) < MOST_SHARE


@lean_inlined
def _join_light_links(outcome: Outcome, scratch: Scratch) -> None:
    """Group the nodes along the lightest links first, as Kruskal's algorithm does, but never along
    the detour, and never so that the two ends of the top link meet."""
    links, top, groups = outcome.links, outcome.facts.top, scratch.groups
    for node in range(len(groups)):
        groups[node] = node
    _grade_links(outcome, scratch)
    for link in scratch.first_of_grade:
        while link >= 0:
            one, other = root_of(groups, links[link, 0]), root_of(groups, links[link, 1])
            ends = root_of(groups, links[top, 0]), root_of(groups, links[top, 1])
            rise = outcome.peaks[link] - outcome.loads[link]
            if rise < DETOUR_SHARE * outcome.facts.value and not (one in ends and other in ends):
                groups[one] = other
            link = scratch.next_of_grade[link]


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
def root_of(groups: Array, start: int) -> int:
    """Find the root of a node's group, and shorten the way there (union–find)."""
    node = np.int64(start)
    while groups[node] != node:
        groups[node] = groups[groups[node]]
        node = groups[node]
    return int(node)


@lean_inlined
def pairs_across(sides: Sides) -> int:
    """Return n₀n₁, the number of pairs with a node on each side."""
    return int(sides.sizes[0] * sides.sizes[1])
