"""Breadth-first search from LANES sources at once, one source in each bit of a mask.

Its result is a list of hops. A hop is a link, taken in one direction at one level, with the lanes
whose shortest paths take it there. Lanes that travel together share a hop, so nearby sources are
cheapest. A lane may start at any level, and Layout.leads times the starts to keep them together.
"""

from typing import Any, NamedTuple, Self

import numpy as np

from netres.common.arrays import Array
from netres.transport.engine.layout import END, Layout
from netres.transport.engine.lean import lean, lean_inlined
from netres.transport.engine.vectors import (
    LANES,
    equal,
    filled,
    load,
    lowest_lane,
    rows,
    store,
    where,
)

UNREACHED = -1
MOST_HOPS = 2**26
"""This is ample, since sparse networks have few links and dense ones few levels."""


class Search(NamedTuple):
    """The working space of a search, and the hops that it found."""

    unseen: Array
    """For each node, the lanes that have yet to reach it…"""
    front: Array
    """…and those that have just done so."""
    hop_slots: Array
    hop_lanes: Array
    taken: Array
    """For each slot of the layout, the lanes of all its hops."""

    @classmethod
    def allocate(cls, size: int, most_links: int) -> Self:
        groups = -(-size // LANES)
        slots = 2 * most_links + size
        most_hops = min(LANES * most_links, MOST_HOPS) + slots  # a lane takes a link once at most
        return cls(
            unseen=rows(groups, np.uint32).ravel(),
            front=rows(groups, np.uint32).ravel(),
            hop_slots=np.zeros(most_hops, np.uint32),
            hop_lanes=np.zeros(most_hops, np.uint32),
            taken=np.zeros(slots, np.uint32),
        )


@lean
def count_paths(layout: Layout, search: Search, batch: Array, counts: Array) -> tuple[Any, int]:
    """List the hops, and count the shortest paths to each node. No node may be isolated.

    Returns the number of hops, and the longest distance or UNREACHED.
    """
    size, lead = len(counts), 0
    for node in range(size):
        store(counts, node, 0)
        search.unseen[node] = (1 << len(batch)) - 1
    for slot in range(layout.starts[size]):
        search.taken[slot] = 0
    for lane, source in enumerate(batch):
        search.unseen[source] ^= 1 << lane
        counts[source, lane], lead = 1, max(lead, layout.leads[source])

    level, longest, reached = 0, 0, 0
    hops = np.uint64(0)  # unsigned indices need no test for a negative sign
    while True:
        for lane, source in enumerate(batch):
            distance = level - lead + layout.leads[source]
            longest = max(longest, distance * (reached >> lane & 1))
            if distance == 0:
                search.front[source] |= 1 << lane
        if hops > MOST_HOPS:
            raise OverflowError("this network is too large for the compiled engine")
        first, hops, level = hops, _list_hops(layout, search, hops), level + 1
        reached = _take_hops(layout, search, first, hops, counts)
        if not reached and level > lead:
            return hops, UNREACHED if _any_unseen(search) else longest


@lean
def _list_hops(layout: Layout, search: Search, hops: Any) -> Any:
    """Append the hops that leave the front, clear the front, and return the new count."""
    for row in range(len(search.front) // LANES):
        nodes = equal(load(search.front, row), 0) ^ (1 << LANES) - 1
        while nodes:
            node = np.uint32(row * LANES + lowest_lane(nodes))
            nodes &= nodes - 1
            slot, lanes = np.uint64(layout.starts[node]), search.front[node]
            other = layout.neighbours[slot]
            while True:
                fresh = lanes & search.unseen[other]
                # Always written and sometimes advanced: a branch here is a coin toss.
                search.hop_slots[hops], search.hop_lanes[hops] = slot, fresh
                hops += np.uint64(fresh != 0)
                slot += np.uint64(1)
                other = layout.neighbours[slot]
                if other == END:
                    break
        store(search.front, row, 0)
    return hops


@lean
def _take_hops(layout: Layout, search: Search, first: Any, last: Any, counts: Array) -> int:
    """Carry the path counts along one level's hops, and return the lanes that moved."""
    reached = 0
    for hop in range(first, last):
        slot, lanes = search.hop_slots[hop], search.hop_lanes[hop]
        near, far = layout.owners[slot], layout.neighbours[slot]
        search.unseen[far] &= ~lanes
        search.front[far] |= lanes
        search.taken[slot] |= lanes
        add_lanes(counts, far, near, lanes)
        reached |= lanes
    return reached


@lean_inlined
def add_lanes(table: Array, row: Any, added: Any, lanes: int) -> None:
    """Add one row of `table` to another, in the given lanes only."""
    store(table, row, load(table, row) + where(lanes, load(table, added), filled(table, 0)))


@lean_inlined
def _any_unseen(search: Search) -> bool:
    lanes = 0
    for node in range(len(search.unseen)):
        lanes |= search.unseen[node]
    return lanes != 0
