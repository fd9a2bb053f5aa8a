"""A network laid out for the path search, and the order in which its sources are taken."""

from typing import NamedTuple, Self

import numpy as np

from netres.common.arrays import Array
from netres.transport.engine.lean import lean, lean_inlined
from netres.transport.engine.vectors import LANES

END = 2**32 - 1
"""Closes each node's list of neighbours."""

# Which end of a link a node is nearer to. A node at the same distance from both has both bits.
_FIRST, _SECOND, _BOTH = 1, 2, 3


class Layout(NamedTuple):
    """Nodes are renumbered by degree, so that the processor foresees each loop's length."""

    ranks: Array
    """The new number of each node. All other fields are in new numbers."""
    starts: Array
    neighbours: Array
    """Those of node v begin at starts[v], and END follows them. Hot loops look for it rather
    than count, because the compiler unrolls counted loops, which slows ones this short."""
    owners: Array
    """For each slot of `neighbours`, the node whose neighbour it holds."""
    ends: Array
    """For each link, its two nodes."""
    slots: Array
    """For each link, its slot at either end."""
    sources: Array
    """All nodes, in the order in which searches start from them."""
    leads: Array
    """How many levels early each source's search starts: its distance from the top link. Searches
    that reach that link together share every hop beyond it. No load depends on this."""
    scratch: Array
    """Six rows of working space, which each function names as it uses them."""

    @classmethod
    def allocate(cls, size: int, most_links: int) -> Self:
        return cls(
            ranks=np.zeros(size, np.uint32),
            starts=np.zeros(size + 1, np.uint32),
            neighbours=np.zeros(2 * most_links + size, np.uint32),
            owners=np.zeros(2 * most_links + size, np.uint32),
            slots=np.zeros((most_links, 2), np.uint32),
            ends=np.zeros((most_links, 2), np.uint32),
            sources=np.zeros(size, np.uint32),
            leads=np.zeros(size, np.int64),
            scratch=np.zeros((6, size + 1), np.uint32),
        )


@lean
def lay_out(layout: Layout, links: Array) -> None:
    """Renumber the nodes by a counting sort on their degrees, and list their neighbours."""
    size = len(layout.ranks)
    degrees, next_rank, next_slot = layout.scratch[0], layout.scratch[1], layout.scratch[2]
    for node in range(size + 1):
        degrees[node] = next_rank[node] = 0
    for link in range(len(links)):
        degrees[links[link, 0]] += 1
        degrees[links[link, 1]] += 1
    for node in range(size):
        next_rank[degrees[node] + 1] += 1
    for degree in range(size):
        next_rank[degree + 1] += next_rank[degree]
    for node in range(size):
        layout.ranks[node] = rank = next_rank[degrees[node]]
        next_rank[degrees[node]] += 1
        layout.starts[rank + 1] = degrees[node] + 1
    for rank in range(size):
        next_slot[rank] = layout.starts[rank]
        layout.starts[rank + 1] += layout.starts[rank]
        layout.neighbours[layout.starts[rank + 1] - 1] = END
    for link in range(len(links)):
        for end in range(2):
            layout.ends[link, end] = node = layout.ranks[links[link, end]]
            layout.neighbours[next_slot[node]] = layout.ranks[links[link, 1 - end]]
            layout.slots[link, end], layout.owners[next_slot[node]] = next_slot[node], node
            next_slot[node] += 1


@lean_inlined
def redirect(layout: Layout, node: int, old: int, new: int) -> None:
    """Replace a neighbour. A node that is its own neighbour gains no path by it."""
    for slot in range(layout.starts[node], layout.starts[node + 1] - 1):
        if layout.neighbours[slot] == old:
            layout.neighbours[slot] = new


@lean
def order_sources(layout: Layout, link: int) -> int:
    """Order the sources for the loss of `link`; return how many of them that loss concerns.

    A path through the link joins a node nearer to one end with a node nearer to the other, so the
    smaller of those two groups sees every change, once. It comes first, and nodes equally far from
    both ends fill its last batch. Returns 0 if the network is disconnected.
    """
    size = len(layout.ranks)
    queue, parents, nearer = layout.scratch[0], layout.scratch[1], layout.scratch[2]
    if _search_from(layout, link, queue, parents, nearer, layout.leads) < size:
        return 0
    nearby = layout.scratch[3]
    _depth_first(queue[:size], parents, layout.scratch[4], layout.scratch[5], nearby)

    first = second = 0
    for node in range(size):
        first += nearer[node] == _FIRST
        second += nearer[node] == _SECOND
    smaller = _FIRST if first <= second else _SECOND
    placed = 0
    for group in (smaller, _BOTH, _BOTH - smaller):
        for node in nearby[:size]:
            queue[placed] = node
            placed += nearer[node] == group
    for place in range(size):
        layout.sources[place] = queue[place]
    whole_batches = -(-min(first, second) // LANES) * LANES
    return min(whole_batches, size - max(first, second))


@lean_inlined
def _search_from(
    layout: Layout, link: int, queue: Array, parents: Array, nearer: Array, distances: Array
) -> int:
    """Search breadth first from both ends of `link`; return the number of nodes reached."""
    size = len(layout.ranks)
    for node in range(size):
        nearer[node], distances[node] = 0, size
    for end in range(2):
        queue[end] = node = layout.ends[link, end]
        nearer[node], distances[node] = _FIRST + end, 0
    head, tail = 0, 2
    while head < tail:
        node = queue[head]
        head += 1
        for slot in range(layout.starts[node], layout.starts[node + 1] - 1):
            other = layout.neighbours[slot]
            queue[tail], parents[tail] = other, head - 1
            tail += distances[other] == size
            distances[other] = min(distances[other], distances[node] + 1)
            nearer[other] |= nearer[node] * (distances[other] > distances[node])
    return tail


@lean_inlined
def _depth_first(queue: Array, parents: Array, sizes: Array, free: Array, order: Array) -> None:
    """List the search's two trees depth first, which keeps nearby nodes together."""
    for place in range(len(queue)):
        sizes[place] = 1
    for place in range(len(queue) - 1, 1, -1):
        sizes[parents[place]] += sizes[place]
    order[0], order[sizes[0]] = queue[0], queue[1]
    free[0], free[1] = 1, sizes[0] + 1
    for place in range(2, len(queue)):
        position = free[parents[place]]
        free[parents[place]] += sizes[place]
        order[position], free[place] = queue[place], position + 1
