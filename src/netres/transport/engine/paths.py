"""Brandes' loads for LANES sources at once, one source in each lane of a vector.

For a source s, let σ(v) count the shortest paths from s to v. Then

    σ(v) = Σ σ(u) over the hops from u to v,
    w(u) = 1/σ(u) + Σ w(v) over the hops from u to v,

and the paths from s put the load σ(u)·w(v) on that link. The search lists the hops and finds σ;
running through the list backwards gives w.
"""

from typing import Any, NamedTuple, Self

import numpy as np

from netres.common.arrays import Array
from netres.transport.engine.layout import Layout
from netres.transport.engine.lean import lean, lean_inlined
from netres.transport.engine.search import UNREACHED, Search, add_lanes, count_paths
from netres.transport.engine.vectors import (
    LANES,
    converted,
    equal,
    filled,
    load,
    rows,
    store,
    total,
    where,
)

OVERFLOWED = -2
SINGLE_PRECISION_ERROR = 1e-5
"""About 170 roundings of single precision, all the same way. Real errors are a hundredth of it."""


class Tables(NamedTuple):
    """Working space, in the number types that set the precision."""

    counts: Array
    most: float
    """The value at which `counts` overflow."""
    paths: Array
    """`counts` in floating point."""
    weights: Array
    relative_error: float
    """A bound on the error of a load, as a share of the highest load."""

    @classmethod
    def rough(cls, size: int) -> Self:
        """Count paths in 16 bits and weigh them in single precision, which is faster."""
        paths, weights = rows(size, np.float32), rows(size, np.float32)
        return cls(rows(size, np.uint16), 2.0**16 - 1, paths, weights, SINGLE_PRECISION_ERROR)

    @classmethod
    def exact(cls, size: int) -> Self:
        paths = rows(size, np.float64)
        return cls(paths, np.inf, paths, rows(size, np.float64), relative_error=0.0)


@lean
def set_loads(layout: Layout, search: Search, tables: Tables, sources: Array, loads: Array) -> int:
    """Write the loads of all paths that start at `sources`.

    Returns the longest distance from any of them, or UNREACHED, or OVERFLOWED.
    """
    longest = 0
    for link in range(len(loads)):
        loads[link] = 0
    for first in range(0, len(sources), LANES):
        hops, distance = count_paths(layout, search, sources[first : first + LANES], tables.counts)
        if distance == UNREACHED:
            return UNREACHED
        if not _start_weights(tables):
            return OVERFLOWED
        _gather_weights(layout, search, hops, tables.weights)
        _load_links(layout, search, tables, loads)
        longest = max(longest, distance)
    return longest


@lean_inlined
def _start_weights(tables: Tables) -> bool:
    """Set w = 1/σ, unless a count has overflowed."""
    overflowed = 0
    for node in range(len(tables.paths)):
        count = load(tables.counts, node)
        overflowed |= equal(count, tables.most)
        paths = converted(count, tables.paths)
        store(tables.paths, node, paths)
        store(tables.weights, node, filled(tables.paths, 1) / paths)
    return overflowed == 0


@lean
def _gather_weights(layout: Layout, search: Search, hop: Any, weights: Array) -> None:
    """Complete w, by running through the hops from the last to the first."""
    while hop:
        hop -= np.uint64(1)
        slot = search.hop_slots[hop]
        add_lanes(weights, layout.owners[slot], layout.neighbours[slot], search.hop_lanes[hop])


@lean
def _load_links(layout: Layout, search: Search, tables: Tables, loads: Array) -> None:
    """Add σ(u)·w(v) to each link's load, for the lanes that take it from u to v."""
    paths, weights = tables.paths, tables.weights
    for link in range(len(loads)):
        one, other = layout.ends[link, 0], layout.ends[link, 1]
        forth, back = search.taken[layout.slots[link, 0]], search.taken[layout.slots[link, 1]]
        flow = where(forth, load(paths, one) * load(weights, other), filled(paths, 0))
        loads[link] += total(where(back, load(paths, other) * load(weights, one), flow))
