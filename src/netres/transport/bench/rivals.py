"""The same steps against other graph libraries, on one thread. Needs the `rivals` group."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from itertools import product

import igraph as ig
import numpy as np

from netres.common.arrays import Floats
from netres.common.benchmark import Timing
from netres.errors import NetresError
from netres.transport.bench.steps import time_steps
from netres.transport.paper import PAPER_ENSEMBLES

try:
    import networkit
    import rustworkx
except ImportError:
    raise NetresError("this suite needs more: pip install networkit rustworkx") from None

Links = list[tuple[int, int]]


def timings() -> Iterator[Timing]:
    networkit.setNumberOfThreads(1)
    rivals = {"NetworKit": _networkit_loads, "rustworkx": _rustworkx_loads}
    for rival, name, region in product(rivals, PAPER_ENSEMBLES, ("bulk", "tail")):
        baseline = partial(_backup_capacity, rivals[rival])
        seconds = time_steps(name, 400, region, 100, baseline, sample=8)
        yield Timing(f"{name} {region}, N = 400, against {rival}", *seconds)


def _backup_capacity(loads_of: Callable[[int, Links], Floats], graph: ig.Graph) -> float:
    """Ignores ties, which flatters the rival."""
    if not graph.is_connected():
        return math.inf
    links = graph.get_edgelist()
    loads = loads_of(graph.vcount(), links)
    del links[top := int(loads.argmax())]
    if not ig.Graph(graph.vcount(), links).is_connected():
        return math.inf
    return float((loads_of(graph.vcount(), links) - np.delete(loads, top)).max())


def _networkit_loads(size: int, links: Links) -> Floats:
    graph = networkit.Graph(size, edgesIndexed=True)
    for link in links:
        graph.addEdge(*link)
    scores = networkit.centrality.Betweenness(graph, computeEdgeCentrality=True).run().edgeScores()
    return np.asarray(np.array(scores) / 2)


def _rustworkx_loads(size: int, links: Links) -> Floats:
    graph = rustworkx.PyGraph()
    graph.extend_from_edge_list(links)
    loads = rustworkx.edge_betweenness_centrality(graph, False, parallel_threshold=size + 1)
    return np.array(list(loads.values()))
