"""How one given network bears the loss of a link: c_b, the N−1 table and cascades."""

import math
import multiprocessing
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor, ThreadPoolExecutor
from functools import cached_property, partial
from typing import Any, Literal, Protocol

import igraph as ig
import numpy as np
from tqdm import tqdm

from netres.common.arrays import Floats
from netres.errors import NetresError
from netres.transport.cascade import Cascade, cascades
from netres.transport.loads import TIE, Failure, link_loads, loads_by_length
from netres.transport.symmetry import unlike_links

Engine = Literal["igraph", "compiled"]

# Rough costs. They choose between two ways to one answer, so only their ratios matter.
_COMPILE_SECONDS = 9.0
_PROCESS_SECONDS = 10.0
_USUAL_PASSES = 4
"""Computations of all loads that c_b takes, or the cascades."""
_MANY_TIES = 2


class Scan(Protocol):
    def loads(self) -> Floats: ...
    def rises(self, link: int) -> Floats: ...


class PlainScan:
    def __init__(self, graph: ig.Graph, loads_of: Callable[[ig.Graph], Floats]) -> None:
        self._graph, self._loads_of = graph, loads_of
        self._loads: Floats | None = None

    def loads(self) -> Floats:
        if self._loads is None:
            self._loads = self._loads_of(self._graph)
        return self._loads

    def rises(self, link: int) -> Floats:
        damaged = self._graph.copy()
        damaged.delete_edges(link)
        return np.insert(self._loads_of(damaged), link, 0.0) - self.loads()


class Assessment:
    """Of a simple, undirected, connected graph. Each part is computed when it is first asked for.

    Unless `engine` names one, each part takes the engine that should finish it first. The choice
    depends on the graph alone, so that a run repeats to the last bit.

    With `by_length`, paths are shortest by the links' attribute `length`, and igraph does it all.
    """

    def __init__(
        self,
        graph: ig.Graph,
        *,
        cores: int = 1,
        progress: bool = False,
        engine: Engine | None = None,
        by_length: bool = False,
    ) -> None:
        if graph.is_directed() or not (graph.ecount() and graph.is_simple()):
            raise ValueError("an assessment needs a simple undirected graph with links")
        if not graph.is_connected():
            raise ValueError("an assessment needs a connected graph")
        if by_length and engine == "compiled":
            raise ValueError("the compiled engine knows no lengths")
        self.graph = graph
        self._cores, self._progress, self._by_length = cores, progress, by_length
        self._engine = "igraph" if by_length else engine
        self._loads_of = loads_by_length if by_length else link_loads
        self._plain = PlainScan(graph, self._loads_of)
        self._compiled: Scan | None = None

    @cached_property
    def loads(self) -> Floats:
        return _finite(self._scan(passes=_USUAL_PASSES).loads())

    @cached_property
    def bridges(self) -> list[int]:
        """The highest-loaded first."""
        loads = self.loads.tolist()
        return sorted(self.graph.bridges(), key=lambda link: (-_rounded(loads[link]), link))

    @cached_property
    def top_links(self) -> list[int]:
        """All that tie for the highest load."""
        return [int(link) for link in np.flatnonzero(self.loads >= self.loads.max() * (1 - TIE))]

    @cached_property
    def top_failure(self) -> Failure:
        """The worst of the top links to lose. Its increase is c_b."""
        links = self.top_links
        if splitting := set(links).intersection(self.bridges):
            return Failure(min(splitting), math.inf, None)
        # Rings and lattices have many ties. Lengths need not share their symmetry.
        if len(links) > _MANY_TIES and not self._by_length:
            links = unlike_links(self.graph, links)
        return self._fail(links, self._scan(passes=len(links)), "tied links")[0]

    @cached_property
    def failures(self) -> list[Failure]:
        """The N−1 table: the loss of each link that is no bridge, worst first."""
        links = sorted(set(range(self.graph.ecount())).difference(self.bridges))
        return self._fail(links, self._scan(failures=len(links)), "N-1 scan")

    def cascades(self, backup_shares: Sequence[float]) -> list[Cascade]:
        """What follows the top failure, for each f_b."""
        failure = self.top_failure
        compiled = self._scan(passes=_USUAL_PASSES) is not self._plain
        with self._bar("cascades", unit=" rounds") as bar:

            def loads_of(damaged: ig.Graph) -> Floats:
                loads = _compiled_scan(damaged).loads() if compiled else self._loads_of(damaged)
                bar.update()
                return _finite(loads)

            return cascades(self.graph, self.loads, failure, backup_shares, loads_of)

    def _fail(self, links: list[int], scan: Scan, task: str) -> list[Failure]:
        loads = self.loads
        rounding = TIE * loads.max()
        with self._bar(task, total=len(links), unit=" links") as bar:
            failures = []
            for failure in self._spread(scan, links, rounding):
                failures.append(failure)
                bar.update()
        return sorted(failures, key=lambda f: (-_rounded(f.increase), -_rounded(loads[f.link])))

    def _spread(self, scan: Scan, links: list[int], rounding: float) -> Iterator[Failure]:
        fail, cores = partial(_failure, scan, rounding), min(self._cores, len(links))
        pool: Executor
        if cores > 1 and scan is not self._plain:
            pool = ThreadPoolExecutor(cores)
        elif cores > 1 and len(links) * self._plain_seconds > _PROCESS_SECONDS:
            scan.loads()  # once, and not in each process; igraph holds the interpreter's lock
            pool = ProcessPoolExecutor(cores, multiprocessing.get_context("spawn"))
        else:
            yield from map(fail, links)
            return
        try:
            yield from pool.map(fail, links, chunksize=math.ceil(0.2 / self._plain_seconds))
        finally:
            pool.shutdown(cancel_futures=True)  # so that Ctrl-C ends the scan

    def _scan(self, passes: int = 0, failures: int = 0) -> Scan:
        # A typical failure concerns only some sources, which the compiled engine makes use of.
        compiled = (passes + 0.4 * failures) * self._compiled_seconds
        compiled += _COMPILE_SECONDS if self._compiled is None else 0
        quicker = "compiled" if compiled < (passes + failures) * self._plain_seconds else "igraph"
        if (self._engine or quicker) == "igraph":
            return self._plain
        self._compiled = self._compiled or _compiled_scan(self.graph)
        return self._compiled

    @cached_property
    def _plain_seconds(self) -> float:
        nodes: int = self.graph.vcount()
        return nodes * (130e-9 * nodes + 20e-9 * int(self.graph.ecount()))

    @cached_property
    def _compiled_seconds(self) -> float:
        nodes: int = self.graph.vcount()
        return nodes * (20e-9 * nodes + 3e-9 * int(self.graph.ecount()))

    def _bar(self, task: str, **options: Any) -> "tqdm[Any]":
        return tqdm(desc=task, delay=2, mininterval=1, disable=not self._progress, **options)


def _compiled_scan(graph: ig.Graph) -> Scan:
    from netres.transport.engine.scan import CompiledScan  # small networks never import Numba

    return CompiledScan(graph)


def _failure(scan: Scan, rounding: float, link: int) -> Failure:
    rises = _finite(scan.rises(link))
    if rises.max() <= rounding:  # routed by length, a link may carry nothing
        return Failure(link, 0.0, None)
    # Of links that are hit equally hard the first counts, whatever the engine's last bits say.
    return Failure(link, float(rises.max()), int(np.argmax(rises >= rises.max() - rounding)))


def _finite(loads: Floats) -> Floats:
    if not np.isfinite(loads).all():
        raise NetresError("two nodes are joined by more than 1e308 shortest paths, too many to sum")
    return loads


def _rounded(value: float) -> float:
    """For sorting, so that rounding errors don't order what is equal."""
    return float(f"{value:.9e}")
