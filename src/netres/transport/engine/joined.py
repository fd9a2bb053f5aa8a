"""Whether a side of a cut is still connected after a move, without searching all of it."""

import numpy as np

from netres.common.arrays import Array
from netres.transport.engine.lean import lean, lean_inlined
from netres.transport.engine.network import Change, Network, apply_traits, relink
from netres.transport.engine.sides import Scratch, root_of


@lean
def relink_if_joined(
    network: Network, labels: Array, side: int, change: Change, scratch: Scratch
) -> bool:
    """Apply a change and return True, unless it would split the nodes with the label `side`."""
    removed, added = change.removed[: change.facts.removed], change.added[: change.facts.added]
    relink(network, removed, added)
    if not _still_joined(network, labels, side, removed, scratch):
        relink(network, added, removed)
        return False
    apply_traits(network, change)
    return True


@lean_inlined
def _still_joined(
    network: Network, labels: Array, side: int, removed: Array, scratch: Scratch
) -> bool:
    """A connected side stays so if its nodes that lost a link still reach each other.

    A search starts from each of them, all in one queue, and searches that meet are merged. The
    answer is yes once a single search is left, and no once any runs out of nodes to visit.
    """
    queue, marks, groups, waiting = scratch.queue, scratch.marks, scratch.groups, scratch.waiting
    # A node's mark is `fresh` plus the number of its search, so old marks need no clearing.
    fresh, searches = scratch.last_mark[0] + 1, np.int64(0)
    for row in range(len(removed)):
        for end in range(2):
            node = removed[row, end]
            if labels[node] == side and marks[node] < fresh:
                marks[node], queue[searches] = fresh + searches, node
                groups[searches], waiting[searches] = searches, 1
                searches += 1
    scratch.last_mark[0] += searches

    head, tail = 0, searches
    while searches > 1:
        node = queue[head]
        head += 1
        search = root_of(groups, marks[node] - fresh)
        for slot in range(network.degrees[node]):
            other = network.neighbours[node, slot]
            if labels[other] != side:
                continue
            if marks[other] < fresh:
                marks[other], queue[tail] = fresh + search, other
                tail += 1
                waiting[search] += 1
                continue
            met = root_of(groups, marks[other] - fresh)
            if met != search:
                groups[met] = search
                waiting[search] += waiting[met]
                searches -= 1
        waiting[search] -= 1
        if not waiting[search] and searches > 1:
            return False
    return True
