"""The suite. Each case gives `netres.sample` no more than a user would: a model and a depth."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import igraph as ig
import numpy as np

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
    return dict(ensemble=ensemble, size=size, parameters=parameters, depth=depth, integer=integer)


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
        ig.Graph.clique_number, erdos_renyi(50, 1, 12), partial(answers.clique_number, 50, 1), FORMULA
    ),
    "cliques of five": Case(
        five_cliques, erdos_renyi(8, 1, 12), partial(answers.on_eight_nodes, five_cliques, 1), COUNTED
    ),
    "links, and 100 for a hub": Case(
        lambda graph: graph.ecount() + 100 * (graph.degree(0) >= 9),
        erdos_renyi(20, 2, 12),
        partial(answers.links_with_a_bonus_for_a_hub, 20, 2, 9, 100),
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
        partial(answers.spatial_degree, 30),
        "quadrature",
    ),
    "leaves at the hub of a tree": Case(
        leaves_at_node_0,
        {"ensemble": TREE, "integer": True, "depth": 8},
        partial(answers.leaves_at_the_hub, TREE),
        FORMULA,
    ),
}
