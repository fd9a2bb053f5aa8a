"""A network that moves can change cheaply, and a proposed change to it."""

from typing import NamedTuple, Self

import numpy as np

from netres.common.arrays import Array
from netres.transport.engine.lean import lean, lean_inlined, zeroed

# The columns of Network.ring. The first two are a node's own links, in the code of `SmallWorld`.
NEXT, PREVIOUS = 2, 3
_MOST_RING_EDITS = 16
"""Moving a node along the ring edits two links of each of five nodes, and six ring pointers."""


class Network(NamedTuple):
    """The state of a chain: the links, and whatever else the ensemble draws."""

    degrees: Array
    neighbours: Array
    """Row v starts with v's neighbours, in ascending order, so that history leaves no trace."""
    positions: Array
    """A spatial network has a row of x and a row of y."""
    ring: Array
    """A small world's ring is a linked list, so that a node can change its place in it."""

    @classmethod
    def allocate(cls, size: int) -> Self:
        return cls(
            np.zeros(size, np.int64),
            np.zeros((size, size), np.uint16),
            np.zeros((2, size)),
            np.zeros((size, 4), np.int64),
        )


class ChangeFacts:
    node: int
    """The node that moves, and its position afterwards."""
    x: float
    y: float
    removed: int
    """How many rows of Change.removed are in use; likewise for the next two."""
    added: int
    edits: int
    target: int
    """The link, or the gap in the ring, that an aimed move picked."""


class Change(NamedTuple):
    """A proposal, as the difference from the present network."""

    removed: Array
    added: Array
    edits: Array
    """Rows of node, column and value, to write into Network.ring."""
    misses: Array
    """Room for each node's chance not to be linked to the one that moves."""
    facts: ChangeFacts

    @classmethod
    def allocate(cls, size: int) -> Self:
        rows = size + _MOST_RING_EDITS
        removed, added, edits = (np.zeros((rows, columns), np.int64) for columns in (2, 2, 3))
        return cls(removed, added, edits, np.zeros(size), zeroed(ChangeFacts))


@lean_inlined
def begin(network: Network, change: Change, node: int) -> None:
    """Start an empty plan for a move of `node`."""
    facts = change.facts
    facts.node, facts.x, facts.y = node, network.positions[0, node], network.positions[1, node]
    facts.removed = facts.added = facts.edits = 0


@lean_inlined
def plan_removal(change: Change, one: int, other: int) -> None:
    row = change.facts.removed
    change.removed[row, 0], change.removed[row, 1] = min(one, other), max(one, other)
    change.facts.removed += 1


@lean
def plan_addition(network: Network, change: Change, one: int, other: int) -> bool:
    """Plan a link, after all removals. Return False if it would be a loop or a duplicate.

    A link that the plan removes and adds again drops out of the plan.
    """
    facts, low, high = change.facts, min(one, other), max(one, other)
    for row in range(facts.removed):
        if change.removed[row, 0] == low and change.removed[row, 1] == high:
            facts.removed -= 1
            for end in range(2):
                change.removed[row, end] = change.removed[facts.removed, end]
            return True
    for row in range(facts.added):
        if change.added[row, 0] == low and change.added[row, 1] == high:
            return False
    change.added[facts.added, 0], change.added[facts.added, 1] = low, high
    facts.added += 1
    return low != high and not linked(network, low, high)


@lean_inlined
def plan_edit(change: Change, node: int, column: int, value: int) -> None:
    row = change.facts.edits
    change.edits[row, 0], change.edits[row, 1], change.edits[row, 2] = node, column, value
    change.facts.edits += 1


@lean_inlined
def linked(network: Network, one: int, other: int) -> bool:
    found = False
    for slot in range(network.degrees[one]):
        found |= network.neighbours[one, slot] == other
    return found


@lean_inlined
def apply(network: Network, change: Change) -> None:
    relink(network, change.removed[: change.facts.removed], change.added[: change.facts.added])
    apply_traits(network, change)


@lean_inlined
def apply_traits(network: Network, change: Change) -> None:
    """Apply the part of a change that no load depends on: the position and the ring."""
    facts = change.facts
    network.positions[0, facts.node], network.positions[1, facts.node] = facts.x, facts.y
    for row in range(facts.edits):
        network.ring[change.edits[row, 0], change.edits[row, 1]] = change.edits[row, 2]


@lean
def relink(network: Network, removed: Array, added: Array) -> None:
    """Remove and add links, keeping each node's neighbours in order."""
    degrees, neighbours = network.degrees, network.neighbours
    for row in range(len(removed)):
        for end in range(2):
            node, gone = removed[row, end], removed[row, 1 - end]
            degrees[node] -= 1
            slot = 0
            while neighbours[node, slot] != gone:
                slot += 1
            for later in range(slot, degrees[node]):
                neighbours[node, later] = neighbours[node, later + 1]
    for row in range(len(added)):
        for end in range(2):
            node, new = added[row, end], added[row, 1 - end]
            slot = degrees[node]
            while slot and neighbours[node, slot - 1] > new:
                neighbours[node, slot] = neighbours[node, slot - 1]
                slot -= 1
            neighbours[node, slot] = new
            degrees[node] += 1


@lean
def list_links(network: Network, links: Array) -> int:
    """Write the links in ascending order, lower end first; return their number."""
    count = 0
    for node in range(len(network.degrees)):
        for slot in range(network.degrees[node]):
            links[count, 0], links[count, 1] = node, network.neighbours[node, slot]
            count += network.neighbours[node, slot] > node
    return count


@lean
def copy_network(source: Network, target: Network) -> None:
    for node in range(len(source.degrees)):
        target.degrees[node] = source.degrees[node]
        for slot in range(source.degrees[node]):
            target.neighbours[node, slot] = source.neighbours[node, slot]
        for axis in range(2):
            target.positions[axis, node] = source.positions[axis, node]
        for column in range(4):
            target.ring[node, column] = source.ring[node, column]
