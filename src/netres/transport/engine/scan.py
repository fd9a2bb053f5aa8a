"""Loads and link failures of a given graph, in the exact tables. `loads.py` is the plain twin."""

import math
import threading
from typing import Any

import igraph as ig
import numpy as np

from netres.common.arrays import Array, Floats
from netres.common.compiled import Function, _compile
from netres.transport.engine.capacity import Workspace, fail_link
from netres.transport.engine.layout import lay_out, order_sources
from netres.transport.engine.paths import set_loads

_INTACT = -1


def _parallel_kernel(function: Function) -> Function:
    return _compile(function, nogil=True)


@_parallel_kernel
def _evaluate(work: Workspace, links: Array, failed: int) -> bool:
    """Leave twice the loads in `after`, or if a link has failed, their rise in `after − before`.

    False if path counts overflow. One entry serves both uses, so that the search compiles once.
    """
    lay_out(work.layout, links)
    zero: Any = np.int64(0)  # a literal would compile the callees a second time
    if failed != _INTACT:
        return not math.isnan(fail_link(work, work.exact, len(links), failed, zero))
    order_sources(work.layout, zero)
    return set_loads(work.layout, work.search, work.exact, work.layout.sources, work.after) >= 0


class CompiledScan:
    """For one connected graph. Threads may share it, and then run side by side."""

    def __init__(self, graph: ig.Graph) -> None:
        self._size = graph.vcount()
        self._links = np.array(graph.get_edgelist(), np.uint32)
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
        if not _evaluate(work, self._links, failed):
            work.after[:] = math.nan  # as igraph's loads are after an overflow
        return work
