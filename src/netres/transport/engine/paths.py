"""Brandes' loads for LANES sources at once, one source in each lane of a vector.

For a source s, let σ(v) count the shortest paths from s to v. Then

    σ(v) = Σ σ(u) over the neighbours u one level nearer to s,
    w(v) = 1/σ(v) + Σ w(u) over the neighbours u one level farther,

and the paths from s put the load σ(u)·w(v) on each link whose end v is one level past its end u.
A node is visited once for each level that it has in any lane, so nearby sources are cheapest.
A lane may start at any level, and Layout.leads times the starts to keep the lanes in step.
"""

from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import DTypeLike

from netres.arrays import Array
from netres.transport.engine.layout import END, Layout
from netres.transport.engine.lean import lean, lean_inlined
from netres.transport.engine.vectors import (
    LANES,
    converted,
    equal,
    filled,
    load,
    lowest_lane,
    rows,
    store,
    total,
    where,
)

UNREACHED = -1
OVERFLOWED = -2


class Tables(NamedTuple):
    """Working space, in the number types that set the precision."""

    counts: Array
    """σ at even levels in rows 0…N−1 and at odd levels in rows N…2N−1; zero in the other half.
    A plain sum over one half therefore sees only the level before."""
    most: float
    """The value at which `counts` overflow."""
    paths: Array
    weights: Array
    levels: Array
    """Modulo 256, which is enough to compare neighbours."""
    unseen: Array
    """For each node, the lanes that have yet to reach it."""
    awake: Array
    """Whether any lane has come within a link of the node."""
    waiting: Array
    """Masks of the nodes that are awake and unseen, LANES nodes to a mask."""
    visits: Array
    """Level by level, nodes, each packed with the lanes in which it has that level."""
    level_ends: Array
    doubt: float
    """A bound on the error of a load, as a share of the highest load."""

    @classmethod
    def rough(cls, size: int) -> Self:
        """Twice as fast as `exact`. Its errors are typically a hundredth of its doubt."""
        return cls._allocate(size, np.uint16, 2.0**16 - 1, np.float32, doubt=1e-5)

    @classmethod
    def exact(cls, size: int) -> Self:
        return cls._allocate(size, np.float64, np.inf, np.float64, doubt=0.0)

    @classmethod
    def _allocate(
        cls, size: int, count: DTypeLike, most: float, real: DTypeLike, doubt: float
    ) -> Self:
        groups = -(-size // LANES)
        return cls(
            counts=rows(2 * size, count),
            most=most,
            paths=rows(size, real),
            weights=rows(size, real),
            levels=rows(size, np.uint8),
            unseen=rows(groups, np.uint32).ravel(),
            awake=rows(groups, np.uint8).ravel(),
            waiting=np.zeros(groups, np.int64),
            visits=np.zeros(size * LANES + 1, np.int64),
            level_ends=np.zeros(2 * size + 2, np.int64),
            doubt=doubt,
        )


@lean
def set_loads(layout: Layout, tables: Tables, sources: Array, loads: Array) -> int:
    """Write the loads of all paths that start at `sources`.

    Returns the longest distance from any of them, or UNREACHED, or OVERFLOWED.
    """
    longest = 0
    for link in range(len(loads)):
        loads[link] = 0
    for first in range(0, len(sources), LANES):
        batch = sources[first : first + LANES]
        depth, distance = _count_paths(layout, tables, batch)
        if distance == UNREACHED:
            return UNREACHED
        if not _start_weights(tables):
            return OVERFLOWED
        _gather_weights(layout, tables, depth)
        _load_links(layout, tables, loads)
        longest = max(longest, distance)
    return longest


@lean_inlined
def _pack(node: Any, lanes: int) -> Any:
    return node << LANES | lanes


@lean_inlined
def _unpack(packed: int) -> tuple[Any, int]:
    return np.uint32(packed >> LANES), packed & (1 << LANES) - 1


@lean
def _count_paths(layout: Layout, tables: Tables, batch: Array) -> tuple[int, int]:
    """Search breadth first in all lanes; note σ, the levels, and which nodes each level has.

    Returns the last level, and the longest distance or UNREACHED.
    """
    size, lead = len(tables.paths), 0
    before, here = tables.counts[:size], tables.counts[size:]
    for node in range(size):
        store(before, node, 0)
        store(here, node, 0)
        store(tables.levels, node, 0)  # so that unused lanes load no link
        tables.unseen[node], tables.awake[node] = (1 << len(batch)) - 1, 0
    for lane, source in enumerate(batch):
        tables.unseen[source] ^= 1 << lane
        lead = max(lead, layout.leads[source])

    level, longest, reached = 0, 0, 0
    while True:
        for lane, source in enumerate(batch):
            distance = level - lead + layout.leads[source]
            longest = max(longest, distance * (reached >> lane & 1))
            if distance == 0:
                here[source, lane], tables.levels[source, lane] = 1, level & 255
                _wake_neighbours(layout, tables, source)
        before, here, level = here, before, level + 1
        reached = _reach_level(layout, tables, before, here, level)
        if not reached and level > lead:
            return level - 1, UNREACHED if _any_unseen(tables) else longest


@lean_inlined
def _wake_neighbours(layout: Layout, tables: Tables, node: int) -> None:
    for slot in range(layout.starts[node], layout.starts[node + 1] - 1):
        tables.awake[layout.neighbours[slot]] = 1


@lean_inlined
def _any_unseen(tables: Tables) -> bool:
    lanes = 0
    for node in range(len(tables.unseen)):
        lanes |= tables.unseen[node]
    return lanes != 0


@lean
def _reach_level(layout: Layout, tables: Tables, before: Array, here: Array, level: int) -> int:
    """Take the search one level on; return the lanes that found a node."""
    for row in range(len(tables.waiting)):
        tables.waiting[row] = equal(load(tables.awake, row), 1) & ~equal(
            load(tables.unseen, row), 0
        )
    visited, reached = tables.level_ends[level - 1], 0
    for row, nodes in enumerate(tables.waiting):
        while nodes:
            node = np.uint32(row * LANES + lowest_lane(nodes))
            nodes &= nodes - 1
            slot = np.uint64(layout.starts[node])  # unsigned: no test for negative indices
            arriving, other = filled(here, 0), layout.neighbours[slot]
            while True:
                arriving, tables.awake[other] = arriving + load(before, other), 1
                slot += np.uint64(1)
                other = layout.neighbours[slot]
                if other == END:
                    break
            fresh = tables.unseen[node] & ~equal(arriving, 0)
            store(here, node, where(fresh, arriving, load(here, node)))
            store(tables.levels, node, where(fresh, level, load(tables.levels, node)))
            tables.unseen[node] ^= fresh
            # Always written and sometimes advanced: a branch here is a coin toss.
            tables.visits[np.uint64(visited)] = _pack(node, fresh)
            visited, reached = visited + (fresh != 0), reached | fresh
    tables.level_ends[level] = visited
    return reached


@lean_inlined
def _start_weights(tables: Tables) -> bool:
    """Set w = 1/σ, unless a count has overflowed."""
    size, overflowed = len(tables.paths), 0
    for node in range(size):
        count = load(tables.counts, node) + load(tables.counts, size + node)
        overflowed |= equal(count, tables.most)
        paths = converted(count, tables.paths)
        store(tables.paths, node, paths)
        store(tables.weights, node, filled(tables.paths, 1) / paths)
    return overflowed == 0


@lean
def _gather_weights(layout: Layout, tables: Tables, depth: int) -> None:
    weights, levels = tables.weights, tables.levels
    for level in range(depth - 1, 0, -1):
        for visit in range(tables.level_ends[level - 1], tables.level_ends[level]):
            node, lanes = _unpack(tables.visits[np.uint64(visit)])
            slot = np.uint64(layout.starts[node])
            gathered, other = load(weights, node), layout.neighbours[slot]
            while True:
                farther = equal(load(levels, other), level + 1)
                gathered = where(farther, gathered + load(weights, other), gathered)
                slot += np.uint64(1)
                other = layout.neighbours[slot]
                if other == END:
                    break
            store(weights, node, where(lanes, gathered, load(weights, node)))


@lean
def _load_links(layout: Layout, tables: Tables, loads: Array) -> None:
    paths, weights = tables.paths, tables.weights
    for link in range(len(loads)):
        one, other = layout.ends[link, 0], layout.ends[link, 1]
        rise = load(tables.levels, other) - load(tables.levels, one)
        flow = filled(paths, 0)
        flow = where(equal(rise, 1), load(paths, one) * load(weights, other), flow)
        flow = where(equal(rise, 255), load(paths, other) * load(weights, one), flow)
        loads[link] += total(flow)
