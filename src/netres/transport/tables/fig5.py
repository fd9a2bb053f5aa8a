"""Fig. 5: the least resilient small world that a chain reached from a typical one."""

import igraph as ig
import numpy as np
import pandas as pd

from netres.common.arrays import Integers
from netres.errors import NetresError
from netres.graphs.chain import graph_of
from netres.plots.loads import place_nodes
from netres.rare.runner import unpack_state
from netres.storage import Stored
from netres.transport.loads import fail_highest_load, link_loads
from netres.transport.tables.shared import link_table


def smallest_cut(graph: ig.Graph, sides: Integers) -> int:
    """Between the nodes on side −1 and those on side +1; the others may go with either."""
    halves = graph.copy()
    halves.contract_vertices(np.where(sides, sides > 0, 2 + np.arange(len(sides))).tolist())
    return int(halves.maxflow_value(0, 1))


def table(glued: Stored) -> pd.DataFrame:
    if not (state := unpack_state(glued.arrays, "highest")):
        raise NetresError("Fig. 5 needs rungs in the fragile tail: raise sampling.upper_rungs")
    graph = graph_of(state)
    loads = link_loads(graph)
    failure = fail_highest_load(graph, loads)
    damaged = graph.copy()
    damaged.delete_edges(failure.link)
    distances = np.array(graph.distances(graph.es[failure.link].tuple))
    sides = np.sign(distances[0] - distances[1])
    table = link_table(graph, place_nodes(graph)).assign(
        load=loads,
        load_after=np.insert(link_loads(damaged), failure.link, 0),
        highest=np.arange(len(loads)) == failure.link,
        size=graph.vcount(),
        cb=failure.increase,
        smaller_side=min((sides < 0).sum(), (sides > 0).sum()),
        cut_links=smallest_cut(graph, sides),
    )
    return table
