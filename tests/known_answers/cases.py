"""The suite. Each case gives `netres.sample` no more than a user would: a model and a depth."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import igraph as ig
import numpy as np
from scipy.stats import binom, chi2, hypergeom

from known_answers import answers


class Case(NamedTuple):
    observe: Callable
    keywords: dict
    answer: Callable[[], answers.Answer]
    source: str


def erdos_renyi(size, mean_degree, depth, integer=True):
    parameters = {"mean_degree": mean_degree}
    return named("erdos_renyi", size, depth, integer, **parameters)


def named(ensemble, size, depth, integer=True, **parameters):
    return {
        "ensemble": ensemble,
        "size": size,
        "parameters": parameters,
        "depth": depth,
        "integer": integer,
    }


def triangles(graph):
    return len(graph.list_triangles())


def squares(graph):
    linked = np.zeros((graph.vcount(),) * 2)
    for one, other in graph.get_edgelist():
        linked[one, other] = linked[other, one] = 1
    common = linked @ linked
    np.fill_diagonal(common, 0)
    return (common * (common - 1)).sum() / 8


def wedges(graph):
    return sum(degree * (degree - 1) for degree in graph.degree()) // 2


def largest_component(graph):
    return max(graph.components().sizes())


def five_cliques(graph):
    return len(graph.cliques(5, 5))


def largest_betweenness(graph):
    return max(graph.betweenness())


def leaves_at_node_0(graph):
    return graph.degree(graph.neighbors(0)).count(1)


def outbreak(graph, rng):
    """Each infected node passes it on to each healthy neighbour with a chance of 1%."""
    infected = [0]
    for node in infected:
        infected += [n for n in graph.neighbors(node) if n not in infected and rng.random() < 0.01]
    return len(infected)


def largest_component_after_an_attack(graph, rng):
    graph.delete_edges(np.flatnonzero(rng.random(graph.ecount()) < 0.75))
    return largest_component(graph)


def links_between_blocks(graph):
    blocks = graph.vs["block"]
    return sum(blocks[one] != blocks[other] for one, other in graph.get_edgelist())


def by_coin_flips(size, rng):
    return ig.Graph(size, PAIRS[rng.random(len(PAIRS)) < 2 / 29].tolist())


def drawn(draw, size, depth, integer=True):
    return {"draw": draw, "size": size, "depth": depth, "integer": integer}


PAIRS = np.transpose(np.triu_indices(30, 1))
TREE = ig.Graph.Realize_Degree_Sequence([20] + [2] * 30 + [1] * 20, method="smallest")
FLAT, FORMULA, COUNTED = "flat histogram", "formula", "enumeration"
flat = partial(partial, answers.by_flat_histogram)

CASES = {
    "triangles, N = 60": Case(triangles, erdos_renyi(60, 1, 22), flat("triangles_60"), FLAT),
    "triangles, N = 30": Case(triangles, erdos_renyi(30, 2, 30), flat("triangles_30"), FLAT),
    "squares": Case(squares, erdos_renyi(30, 1, 15), flat("squares"), FLAT),
    "stars of two links": Case(wedges, erdos_renyi(30, 2, 12), flat("wedges"), FLAT),
    "largest component": Case(
        largest_component,
        erdos_renyi(50, 0.5, 15),
        partial(answers.largest_component, 50, 0.5),
        FORMULA,
    ),
    "clique number": Case(
        ig.Graph.clique_number,
        erdos_renyi(50, 1, 12),
        partial(answers.clique_number, 50, 1),
        FORMULA,
    ),
    "cliques of five": Case(
        five_cliques,
        erdos_renyi(8, 1, 12),
        partial(answers.on_eight_nodes, five_cliques, 1),
        COUNTED,
    ),
    "links, and 100 for a hub": Case(
        lambda graph: graph.ecount() + 100 * (graph.degree(0) >= 9),
        erdos_renyi(20, 2, 12),
        partial(answers.links_with_a_bonus_for_a_hub, 20, 2, 9, 100),
        FORMULA,
    ),
    "links, and 100 for another hub": Case(
        lambda graph: graph.ecount() + 100 * (graph.degree(5) >= 10),
        erdos_renyi(20, 2, 8),
        partial(answers.links_with_a_bonus_for_a_hub, 20, 2, 10, 100),
        FORMULA,
    ),
    "automorphisms": Case(
        ig.Graph.count_automorphisms,
        erdos_renyi(8, 3, 12),
        partial(answers.on_eight_nodes, ig.Graph.count_automorphisms, 3),
        COUNTED,
    ),
    "exp(links/2)": Case(
        lambda graph: math.exp(graph.ecount() / 2),
        erdos_renyi(20, 2, 6, integer=False),
        partial(answers.links, 20, 2, lambda counts: np.exp(counts / 2)),
        FORMULA,
    ),
    "1 − links/10⁸": Case(
        lambda graph: 1 - 1e-8 * graph.ecount(),
        erdos_renyi(12, 3, 5, integer=False),
        partial(answers.links, 12, 3, lambda counts: 1 - 1e-8 * counts),
        FORMULA,
    ),
    "lone nodes": Case(
        lambda graph: graph.degree().count(0),
        erdos_renyi(40, 3, 20),
        partial(answers.lone_nodes, 40, 3),
        FORMULA,
    ),
    "largest betweenness": Case(
        largest_betweenness,
        erdos_renyi(8, 1, 6, integer=False),
        partial(answers.on_eight_nodes, largest_betweenness, 1),
        COUNTED,
    ),
    "small-world triangles": Case(
        triangles, named("small_world", 20, 10, rewiring=0.3), flat("small_world_triangles"), FLAT
    ),
    "small-world clique number": Case(
        ig.Graph.clique_number,
        named("small_world", 7, 10, rewiring=0.02),
        partial(answers.on_small_worlds_of_seven, ig.Graph.clique_number, 0.02),
        COUNTED,
    ),
    "degree of a spatial node": Case(
        lambda graph: graph.degree(0),
        named("spatial", 30, 10),
        partial(
            answers.degree_in_the_square,
            30,
            lambda d: 0.95 * (1 + (30 * math.pi) ** 0.5 * d / 3) ** -3,
        ),
        "quadrature",
    ),
    "leaves at the hub of a tree": Case(
        leaves_at_node_0,
        {"ensemble": TREE, "integer": True, "depth": 8},
        partial(answers.leaves_at_the_hub, TREE),
        FORMULA,
    ),
    "degree in G(N, M), until 30": Case(
        lambda graph: graph.degree(0),
        named("gnm", 40, 4, links=40) | {"until": 30},
        partial(answers.of_law, hypergeom(780, 39, 40)),
        FORMULA,
    ),
    "rings of the configuration model": Case(
        lambda graph: len(graph.components()),
        named("configuration", 45, 15, degrees=2),
        partial(answers.rings, 45),
        FORMULA,
    ),
    "links between two blocks": Case(
        links_between_blocks,
        named("block_model", 30, 12, blocks=[1, 2], chances=[[0.3, 0.05], [0.05, 0.1]]),
        partial(answers.of_law, binom(200, 0.05)),
        FORMULA,
    ),
    "degree of a geometric node": Case(
        lambda graph: graph.degree(0),
        named("geometric", 30, 10, radius=0.2),
        partial(answers.degree_in_the_square, 30, lambda distances: 1.0 * (distances < 0.2)),
        "quadrature",
    ),
    "first node of a Barabási–Albert tree": Case(
        lambda graph: graph.degree(0),
        named("barabasi_albert", 40, 12),
        partial(answers.degree_of_the_first_node, 40),
        FORMULA,
    ),
    "outbreak on a fixed network": Case(
        outbreak,
        {"network": ig.Graph.Full(30), "integer": True, "depth": 10},
        partial(answers.outbreak, 30, 0.01),
        FORMULA,
    ),
    "largest component after an attack": Case(
        largest_component_after_an_attack,
        erdos_renyi(30, 2, 10),
        partial(answers.largest_component, 30, 0.5),
        FORMULA,
    ),
    "replayed `Erdos_Renyi`, largest component": Case(
        largest_component,
        drawn(lambda size, rng: ig.Graph.Erdos_Renyi(size, 0.5 / 29), 30, 10),
        partial(answers.largest_component, 30, 0.5),
        FORMULA,
    ),
    "replayed coin flips, triangles": Case(
        triangles, drawn(by_coin_flips, 30, 15), flat("triangles_30"), FLAT
    ),
    "replayed matrix, sum of squares": Case(
        lambda matrix: (matrix**2).sum(),
        drawn(lambda size, rng: rng.normal(size=(size, size)), 5, 12, integer=False),
        partial(answers.of_density, chi2(25)),
        FORMULA,
    ),
}
