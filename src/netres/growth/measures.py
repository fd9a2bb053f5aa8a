"""What is measured on a single network, with igraph."""

import random

import igraph
import numpy as np
from numpy.random import Generator
from numpy.typing import ArrayLike

from netres.growth.bins import STRENGTH_EDGES
from netres.growth.model import Network

SWAPS_PER_LINK = 10


def as_graph(network: Network) -> igraph.Graph:
    """The directed graph, in which a link leads from the node that acts to the node it acts on."""
    tails, heads, weights = network.links()
    edges = list(zip(tails.tolist(), heads.tolist(), strict=True))
    attributes = {"weight": weights.tolist()}
    return igraph.Graph(len(network.partners), edges, directed=True, edge_attrs=attributes)


def strength_measures(network: Network) -> dict[str, ArrayLike]:
    """Counts of links by sign (negative first) and bin. Bin 0 holds those below the first edge."""
    tails, heads, weights = network.links()
    bins = len(STRENGTH_EDGES)
    cells = (weights > 0) * bins + np.searchsorted(STRENGTH_EDGES, np.abs(weights))
    component = np.array(as_graph(network).connected_components(mode="strong").membership)
    on_cycle = component[tails] == component[heads]
    counts = {
        name: np.bincount(chosen, minlength=2 * bins).reshape(2, bins).astype(np.int16)
        for name, chosen in (("strengths", cells), ("cycle_strengths", cells[on_cycle]))
    }
    return {**counts, "mean_strength": np.abs(weights).mean()}


def structure_measures(network: Network, rng: Generator) -> dict[str, ArrayLike]:
    """Each measure three times: as grown, rewired with all degrees kept, and for Erdős–Rényi."""
    graphs = null_models(as_graph(network), rng)
    rows = [_structure(graph) for graph in graphs]
    return {name: np.array([row[name] for row in rows]) for name in rows[0]}


def null_models(graph: igraph.Graph, rng: Generator) -> list[igraph.Graph]:
    """The graph, a rewired copy, and a random graph with as many nodes and links."""
    igraph.set_random_number_generator(random.Random(int(rng.integers(2**63))))
    try:
        rewired = graph.copy()
        rewired.rewire(n=SWAPS_PER_LINK * graph.ecount())
        uniform = igraph.Graph.Erdos_Renyi(graph.vcount(), m=graph.ecount(), directed=True)
    finally:
        igraph.set_random_number_generator(random)
    return [graph, rewired, uniform]


def in_clustering(graph: igraph.Graph) -> float:
    """Links among a node's k in-neighbours over k(k − 1), or 0 if k < 2; the mean over nodes."""
    sources = [set(neighbours) for neighbours in graph.get_adjlist(mode="in")]
    shares = (
        sum(len(group & sources[member]) for member in group) / (len(group) * (len(group) - 1))
        for group in sources
        if len(group) > 1
    )
    return sum(shares) / len(sources)


def _structure(graph: igraph.Graph) -> dict[str, float]:
    size, undirected = graph.vcount(), graph.as_undirected()
    directed_paths = graph.path_length_hist(directed=True)
    return {
        "in_clustering": in_clustering(graph),
        "undirected_clustering": undirected.transitivity_avglocal_undirected(mode="zero"),
        "undirected_distance": undirected.average_path_length(),
        "directed_distance": graph.average_path_length(directed=True),
        "reachable_pairs": 1 - directed_paths.unconnected / (size * (size - 1)),
    }
