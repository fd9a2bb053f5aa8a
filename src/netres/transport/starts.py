"""Constructed networks from which chains start, far from the typical ones."""

import igraph as ig
import numpy as np
from numpy.random import Generator

from netres.graphs.ensembles import Ensemble, SameDegrees, SmallWorld


def bottleneck(ensemble: Ensemble, rng: Generator) -> ig.Graph:
    """Two halves that meet in a triangle, as in Fig. 5; or the network that gave the degrees."""
    match ensemble:
        case SameDegrees():
            return ensemble.network.copy()
        case SmallWorld():
            return _split_ring(ensemble, rng)
        case _:
            return _split(ensemble.draw(rng))


def _split(graph: ig.Graph) -> ig.Graph:
    if "x" in graph.vertex_attributes():
        places = np.array(graph.vs["x"]) + 1j * np.array(graph.vs["y"])
    else:
        places = np.arange(graph.vcount()) + 0j
    order = np.argsort(places.real)
    apex = order[len(order) // 2]
    sides = np.sign(places.real - places[apex].real)
    graph.delete_edges([link for link in graph.es if sides[link.source] != sides[link.target]])

    def nearest(nodes: list[int], node: int) -> int:
        return nodes[int(abs(places[nodes] - places[node]).argmin())]

    ports = []
    for side in (-1, 1):
        parts = [part for part in graph.connected_components() if sides[part[0]] == side]
        main, *strays = sorted(parts, key=len, reverse=True)
        graph.add_edges([(stray[0], nearest(main, stray[0])) for stray in strays])
        ports.append(nearest(main, apex))
    graph.add_edges([ports, (ports[0], apex), (ports[1], apex)])
    return graph


def _split_ring(ensemble: SmallWorld, rng: Generator) -> ig.Graph:
    nodes, apex = np.arange(ensemble.size), ensemble.size // 2
    sides, far_ends_only = np.sign(nodes - apex), SmallWorld(ensemble.size, ensemble.rewiring)
    while True:
        ends = ensemble.ends_of(far_ends_only.draw(rng))
        for owner, owned in np.argwhere(sides[ends] != sides[:, None]):
            ends[owner, owned] = rng.choice(nodes[sides == sides[owner]])
        ends[apex], ends[apex - 1, 1] = (apex + 1, apex - 1), apex + 1
        if (graph := ensemble.graph(ends)).is_simple():
            return graph
