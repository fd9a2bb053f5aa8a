"""The strong components of a growing network. Only they bear on its eigenvalues."""

from typing import NamedTuple

import numpy as np

from netres.common.arrays import Array, Integers
from netres.common.compiled import kernel
from netres.growth.paths import NO_PATH


class Component(NamedTuple):
    """The strong component that a proposed node would be in, numbered from 0 in order of age."""

    members: Integers
    tails: Array
    heads: Array
    slots: Integers
    """Each link's place in the flattened table of partners. The node's out-links come last."""


@kernel
def component_of(lengths: Array, partners: Integers, node: int, start_size: int) -> Component:
    """The nodes that the proposed node both reaches and is reached by, and their links."""
    source, other_source, target, other_target = partners[node]
    members, place, size = np.empty(node + 1, np.int64), np.empty(node + 1, np.int64), 0
    for old in range(node + 1):
        place[old] = -1
        onward = min(lengths[target, old], lengths[other_target, old])
        back = min(lengths[old, source], lengths[old, other_source])
        if old == node or max(onward, back) < NO_PATH:
            members[size], place[old] = old, size
            size += 1

    tails, heads = np.empty(4 * size, np.uint32), np.empty(4 * size, np.uint32)
    slots, count = np.empty(4 * size, np.int64), 0
    for own in range(size):
        for slot in range(4 if members[own] >= start_size else 0):
            other = place[partners[members[own], slot]]
            if other >= 0:
                tails[count], heads[count] = (other, own) if slot < 2 else (own, other)
                slots[count] = 4 * members[own] + slot
                count += 1
    return Component(members[:size], tails[:count], heads[:count], slots[:count])
