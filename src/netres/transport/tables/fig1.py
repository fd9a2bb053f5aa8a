"""Fig. 1: one connected network of each ensemble."""

from collections.abc import Mapping

import igraph as ig
import numpy as np
import pandas as pd
from numpy.random import Generator

from netres.common.arrays import Floats
from netres.common.seeds import generator
from netres.graphs.chain import GraphChain, graph_of
from netres.graphs.ensembles import named_ensemble
from netres.transport.functions import backup_functions
from netres.transport.tables.shared import link_table


def positions(name: str, graph: ig.Graph, rng: Generator) -> Floats:
    nodes = np.arange(graph.vcount())
    if name == "spatial":
        return np.column_stack([graph.vs["x"], graph.vs["y"]])
    if name == "erdos_renyi":
        return rng.random((len(nodes), 2))
    # A zigzag, so that the links to second neighbours don't hide behind those to the first.
    angles, radii = 2 * np.pi * nodes / len(nodes), 0.5 - 0.04 * (nodes % 2)
    return np.column_stack([0.5 + radii * np.cos(angles), 0.5 + radii * np.sin(angles)])


def table(seed: int, size: int, ensembles: Mapping[str, Mapping[str, float]]) -> pd.DataFrame:
    tables = []
    for name, parameters in ensembles.items():
        rng = generator(seed, "fig1", name)
        chain = GraphChain(backup_functions(named_ensemble(name, size, parameters)))
        chain.start("typical", rng)
        graph = graph_of(chain.save())
        table = link_table(graph, positions(name, graph, rng))
        tables.append(table.assign(ensemble=name, size=graph.vcount()))
    return pd.concat(tables)
