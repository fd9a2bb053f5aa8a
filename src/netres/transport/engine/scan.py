"""Loads and link failures of a given graph, in the exact tables. `loads.py` is the plain twin."""

import math
import threading
from itertools import chain
from typing import Any

import igraph as ig
import numpy as np

from netres.common.arrays import Array, Floats
from netres.common.compiled import Function, _compile
from netres.transport.engine.audit import audit
from netres.transport.engine.capacity import Workspace, fail_link
from netres.transport.engine.layout import lay_out, order_sources
from netres.transport.engine.paths import set_loads
from netres.transport.loads import link_loads

GRAPHS_BETWEEN_AUDITS = 500
"""An audit costs as much as about five graphs, so audits take 1% of the time."""
_INTACT = -1


def _parallel_kernel(function: Function) -> Function:
    return _compile(function, nogil=True)


@_parallel_kernel
def _evaluate(work: Workspace, links: Array, failed: int) -> None:
    """Leave twice the loads in `after`, or if a link has failed, their rise in `after − before`.

    If path counts overflow, the loads are NaN, as igraph's are. One entry serves both uses, so that
    the search compiles once.
    """
    lay_out(work.layout, links)
    after = work.after[: len(links)]
    zero: Any = np.int64(0)  # a literal would compile the callees a second time
    if failed == _INTACT:
        order_sources(work.layout, zero)
        overflowed = set_loads(work.layout, work.search, work.exact, work.layout.sources, after) < 0
    else:
        overflowed = math.isnan(fail_link(work, work.exact, len(links), failed, zero))
    if overflowed:
        after[:] = math.nan


class CompiledScan:
    """For one connected graph. Threads may share it, and then run side by side."""

    def __init__(self, graph: ig.Graph) -> None:
        self._size = graph.vcount()
        self._links = _links_of(graph)
        self._local = threading.local()

    def loads(self) -> Floats:
        return self._run(_INTACT).after / 2  # each pair came twice

    def rises(self, link: int) -> Floats:
        """How every load changes when `link`, which must not be a bridge, fails."""
        work = self._run(link)
        return np.asarray(work.after - work.before)

    def _run(self, failed: int) -> Workspace:
        if not hasattr(self._local, "work"):
            self._local.work = Workspace.allocate(self._size, len(self._links))
        work: Workspace = self._local.work
        _evaluate(work, self._links, failed)
        return work


class CompiledRouter:
    """Stands in for `link_loads` on connected graphs of `size` nodes, and audits some of them."""

    def __init__(self, size: int) -> None:
        self._work = Workspace.allocate(size, math.comb(size, 2))
        self._graphs = 0

    def __call__(self, graph: ig.Graph) -> Floats:
        _evaluate(self._work, _links_of(graph), _INTACT)
        loads = self._work.after[: graph.ecount()] / 2  # each pair came twice
        if self._graphs % GRAPHS_BETWEEN_AUDITS == 0:
            audit("a load", loads, link_loads(graph), loads.max())
        self._graphs += 1
        return loads


def _links_of(graph: ig.Graph) -> Array:
    """Return a row for each link. NumPy reads a flat sequence much faster than a list of pairs."""
    return np.fromiter(chain.from_iterable(graph.get_edgelist()), np.uint32).reshape(-1, 2)
