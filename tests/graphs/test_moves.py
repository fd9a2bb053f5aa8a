"""Every ensemble's draws and moves against exact answers, with planted bugs that must show."""

import math
from collections import Counter
from functools import cache, partial
from itertools import combinations, compress, product

import igraph as ig
import numpy as np
import pytest
from scipy.stats import chisquare
from transport import enumeration

from netres.graphs import ensembles, link_moves, partners
from netres.graphs.chain import GraphChain, GraphFunctions
from netres.graphs.ensembles import small_world, spatial
from netres.graphs.planting import PATTERNS, plant
from netres.rare.chain import Bias
from netres.rare.rungs.mixing import effective_size

LIMIT = 4
"""Standard errors."""
TILT = 0.5
DEGREES = [3, 3, 2, 2, 2, 2, 2]
BLOCKS = ensembles.BlockModel(5, [2, 3], [[0.6, 0.15], [0.15, 0.3]])


def structure(graph):
    """It tells apart all that the moves aim at."""
    degrees = graph.degree()
    return len(graph.list_triangles()) + sum(d * d for d in degrees) / 8 - graph.ecount() / 2


def of_the_atlas(weight):
    graphs = [graph for graph in map(ig.Graph.Atlas, range(209, 1253)) if weight(graph)]
    return graphs, [weight(graph) / graph.count_automorphisms() for graph in graphs]


def of_small_worlds(near_share):
    masks, weights = enumeration.small_world_links(7, 0.3, near_share)
    return map(partial(enumeration.graph_of_mask, 7), masks.tolist()), weights


def of_blocks():
    pairs = list(combinations(range(5), 2))
    chances = np.array([BLOCKS.chances[one > 1][other > 1] for one, other in pairs])
    choices = list(product([False, True], repeat=10))
    graphs = [ig.Graph(5, list(compress(pairs, chosen))) for chosen in choices]
    return graphs, np.where(choices, chances, 1 - chances).prod(axis=1)


def has_the_degrees(graph):
    return sorted(graph.degree(), reverse=True) == DEGREES


def of_draws(ensemble):
    """Places are continuous, so many independent draws stand in for an enumeration."""
    rng = np.random.default_rng(5)
    return [ensemble.draw(rng) for _ in range(20_000)], np.ones(20_000)


TINY = {
    "erdos_renyi": (
        ensembles.ErdosRenyi(7, 1.2),
        partial(of_the_atlas, lambda graph: 0.25 ** graph.ecount()),
    ),
    "gnm": (ensembles.GivenLinks(7, 8), partial(of_the_atlas, lambda graph: graph.ecount() == 8)),
    "block_model": (BLOCKS, of_blocks),
    "configuration": (ensembles.Configuration(7, DEGREES), partial(of_the_atlas, has_the_degrees)),
    "same_degrees": (
        ensembles.SameDegrees(ig.Graph.Realize_Degree_Sequence(DEGREES, method="smallest")),
        partial(of_the_atlas, lambda graph: has_the_degrees(graph) and graph.is_connected()),
    ),
    "small_world": (ensembles.SmallWorld(7, 0.3), partial(of_small_worlds, 0)),
    "either_end": (ensembles.EitherEndSmallWorld(7, 0.3), partial(of_small_worlds, 0.5)),
    "spatial": (ensembles.Spatial(5), partial(of_draws, ensembles.Spatial(5))),
    "geometric": (ensembles.Geometric(5, 0.25), partial(of_draws, ensembles.Geometric(5, 0.25))),
}


@cache
def exact(name):
    graphs, weights = TINY[name][1]()
    return np.array(list(map(structure, graphs))), np.array(weights, float)


def score(name, series, tilt):
    """Return the distance of the series' mean from the exact one, in standard errors."""
    values, weights = exact(name)
    weights = weights * np.exp(tilt * values)
    mean, variance = np.average(values, weights=weights), np.var(series)
    variance /= max(effective_size(np.array([series])), 1)
    if name in ("spatial", "geometric"):
        variance += ((weights * (values - mean)) ** 2).sum() / weights.sum() ** 2
    return abs(np.mean(series) - mean) / math.sqrt(variance)


def chain_score(name, monkeypatch, link_share, steps=30_000):
    monkeypatch.setattr(ensembles.base, "LINK_MOVES", link_share)
    ensemble, rng = TINY[name][0], np.random.default_rng(1)
    chain = GraphChain(GraphFunctions(ensemble.draw, ensemble.propose, structure))
    chain.start("typical", rng)
    return score(name, chain.advance(steps, 4, Bias(TILT), rng)[50:, 0], TILT)


@pytest.mark.parametrize("name", TINY)
def test_draws_match_the_exact_law(name):
    rng = np.random.default_rng(0)
    assert score(name, [structure(TINY[name][0].draw(rng)) for _ in range(2000)], 0) < LIMIT


@pytest.mark.parametrize("name", TINY)
def test_link_moves_match_the_exact_law_under_a_bias(name, monkeypatch):
    """They need not reach every graph on their own, so a few of the other moves stay."""
    assert chain_score(name, monkeypatch, 0.9) < LIMIT


@pytest.mark.parametrize("name", ["gnm", "block_model", "configuration", "geometric"])
def test_the_other_moves_match_it_too(name, monkeypatch):
    assert chain_score(name, monkeypatch, 0, steps=12_000) < LIMIT


@pytest.mark.parametrize(
    ("name", "owner", "attribute", "bug"),
    [
        *(
            (name, partners, "_walks_between", lambda *_: 0.0)
            for name in ("erdos_renyi", "gnm", "block_model", "configuration", "same_degrees")
        ),
        ("spatial", link_moves, "chance_of_pair", lambda *_: 0.02),
        ("small_world", small_world, "chance_of_partner", lambda *_: 0.01),
        ("either_end", small_world, "chance_of_partner", lambda *_: 0.01),
        ("geometric", spatial.cmath, "rect", lambda radius, angle: 0.001),
    ],
)
def test_a_wrong_hastings_factor_is_caught(name, owner, attribute, bug, monkeypatch):
    monkeypatch.setattr(owner, attribute, bug)
    assert chain_score(name, monkeypatch, 0.9) > LIMIT


def test_pairs_are_proposed_as_often_as_their_stated_chance():
    graph, rng = (
        ig.Graph([(0, 1), (1, 2), (2, 3), (1, 3), (3, 4), (1, 5), (7, 8)]),
        np.random.default_rng(0),
    )
    counts = Counter(frozenset(partners.random_pair(graph, rng) or ()) for _ in range(100_000))
    unlinked = graph.complementer(loops=False).get_edgelist()
    chances = [partners.chance_of_pair(graph, *pair) for pair in unlinked]
    found = [counts[frozenset(pair)] for pair in [*unlinked, ()]]
    assert chisquare(found, 100_000 * np.array([*chances, 1 - sum(chances)])).pvalue > 1e-3


def test_same_degrees_are_drawn_without_bias_on_a_small_graph():
    """Of the 7 graphs with the degrees of K₂,₃, that one alone has no triangle."""
    ensemble, rng = ensembles.SameDegrees(ig.Graph.Full_Bipartite(2, 3)), np.random.default_rng(0)
    share = np.mean([not ensemble.draw(rng).list_triangles() for _ in range(8000)])
    assert abs(share - 1 / 7) < LIMIT * math.sqrt(6 / 49 / 8000)


@pytest.mark.parametrize(
    ("kind", "size", "has_it"),
    [
        (0, 3, lambda graph: graph.clique_number() > 3),
        (1, 4, lambda graph: graph.maxdegree() >= 4),
        (2, 3, lambda graph: graph.degree(0) >= 3),
        (3, 2, lambda graph: graph.subisomorphic_lad(ig.Graph.Ring(4))),
        (4, 2, lambda g: 2 in g.components().sizes() or g.degree().count(0) > 1),
        (5, 3, lambda graph: graph.degree().count(0) >= 3),
    ],
    ids=[pattern.__name__ for pattern in PATTERNS],
)
def test_the_mean_weight_of_a_planted_pattern_is_its_probability(kind, size, has_it):
    rng, graphs, chances = np.random.default_rng(0), *of_blocks()
    planted, logs = zip(*(plant(BLOCKS, kind, size, rng) for _ in range(1000)), strict=True)
    assert all(map(has_it, planted))
    weights, exactly = np.exp(logs), chances @ np.array(list(map(has_it, graphs)))
    assert abs(weights.mean() - exactly) < LIMIT * weights.std() / math.sqrt(1000) < exactly / 2
