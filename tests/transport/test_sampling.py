"""Every move samples its ensemble: against enumeration, and against independent draws."""

import math
from functools import partial

import igraph as ig
import numba
import numpy as np
import pytest
from coins import glued
from transport import enumeration

from netres.common.seeds import generator
from netres.graphs.chain import GraphChain, graph_of
from netres.graphs.ensembles import (
    EitherEndSmallWorld,
    ErdosRenyi,
    SameDegrees,
    SmallWorld,
    Spatial,
)
from netres.rare.chain import Bias
from netres.rare.exploring.spacing import UP
from netres.rare.model import Observable
from netres.rare.rungs.mixing import effective_size
from netres.rare.runner import Runner
from netres.transport.engine.chain import ALL_MOVES, PAPER_MOVE, CompiledChain
from netres.transport.engine.network import apply
from netres.transport.engine.nudge import nudge_cut
from netres.transport.engine.ring import relocate_node
from netres.transport.functions import backup_functions

HOUSE = ig.Graph([(0, 1), (1, 2), (2, 3), (3, 0), (0, 4), (1, 4), (4, 5), (5, 6), (6, 2), (0, 2)])
TINY = {
    "erdos_renyi": (ErdosRenyi(7, 2.4), partial(enumeration.erdos_renyi, 0.4)),
    "small_world": (SmallWorld(7, 0.3), partial(enumeration.small_world, 7, 0.3)),
    "either_end": (EitherEndSmallWorld(7, 0.3), partial(enumeration.small_world, 7, 0.3, 0.5)),
    "same_degrees": (SameDegrees(HOUSE), partial(enumeration.same_degrees, HOUSE.degree())),
}
# A move alone need not reach every network, so each is mixed with a little of the paper's.
MIXES = {
    "paper": PAPER_MOVE,
    "walks": PAPER_MOVE._replace(walks=0.9),
    "shuffles": PAPER_MOVE._replace(shuffles=0.9),
    "aimed": PAPER_MOVE._replace(aimed=0.9),
    "bursts": PAPER_MOVE._replace(bursts=0.9),
    "all": ALL_MOVES,
}
LIMIT = 4
"""Standard errors."""


@pytest.fixture(autouse=True)
def the_same_mix_in_every_window(monkeypatch):
    monkeypatch.setattr("netres.transport.engine.chain.ALL_WALKS_FROM", 0)
    monkeypatch.setattr("netres.transport.engine.chain.RING_AIM", 1)


def chain_of(ensemble, moves):
    if moves == "twin":
        return GraphChain(backup_functions(ensemble))
    return CompiledChain(ensemble, MIXES[moves])


def mean_and_error(series):
    series = np.asarray(series, float)
    return series.mean(), series.std() / math.sqrt(max(effective_size(series[None]), 1))


def run_in_window(chain, bias, steps, every):
    rng = np.random.default_rng(1)
    chain.start("typical", rng)
    while not bias.holds(chain.value):
        chain.start("typical", rng)
    return chain.advance(steps, every, bias, rng)


@pytest.mark.parametrize(
    ("name", "moves"),
    [(name, moves) for name in ("erdos_renyi", "small_world") for moves in ("twin", *MIXES)]
    + [("either_end", moves) for moves in ("twin", "paper", "walks", "aimed")]
    + [("same_degrees", "twin"), ("same_degrees", "paper")],
)
def test_a_biased_chain_matches_enumeration(name, moves):
    ensemble, exact = TINY[name]
    values, chances = exact()
    bias = Bias(0.5, values[1] - 1e-3, values[-1] + 1e-3)
    chances = chances * np.exp(bias.tilt * values) * (values > bias.low)
    steps = 15_000 if moves == "twin" else 200_000
    sampled = run_in_window(chain_of(ensemble, moves), bias, steps, 5)[:, 0]
    shares = np.cumsum(chances) / chances.sum()
    for index in set(np.searchsorted(shares, [0.1, 0.3, 0.5, 0.7])) - {len(values) - 1}:
        share, error = mean_and_error(sampled < values[index] + 1e-6)
        assert abs(share - shares[index]) < LIMIT * error


@pytest.mark.parametrize("name", ["erdos_renyi", "small_world"])
def test_glued_windows_match_enumeration(name):
    ensemble, exact = TINY[name]
    values, chances = exact()
    ensemble = CompiledChain(ensemble, ALL_MOVES)
    ensemble.start = lambda origin, rng, start=ensemble.start: start("typical", rng)
    distribution = glued(
        ensemble, Observable(), 1, upper=3, lower=1, steps=20_000, every=10
    ).distribution
    edges = np.linspace(0, values[-1], 13) + 0.0123
    curve = distribution.curve(edges)
    truth = np.histogram(values, edges, weights=chances)[0][curve.trusted]
    scores = (curve.estimate.values[curve.trusted] - np.log(truth)) / curve.estimate.errors[
        curve.trusted
    ]
    assert len(distribution.tails[UP].trusted) >= 2
    assert truth.sum() > 0.95
    assert abs(scores).max() < LIMIT


@pytest.mark.parametrize(
    "ensemble",
    [ErdosRenyi(16, 3), SmallWorld(24, 0.15), Spatial(16, 0.95, 3), Spatial(14, 0.8, 2.5)],
    ids=str,
)
def test_chains_match_weighted_draws_where_bottlenecks_are_common(ensemble):
    """Large enough for the walks to matter, and small enough for draws to fill the window."""
    top = ensemble.size**2 / 4
    bias = Bias(6 / top, 0.35 * top + 0.0123, 0.8 * top + 0.0123)
    drawn = Runner(chain_of(ensemble, "paper"), partial(generator, 2)).draw(2500).records
    inside = drawn[(drawn[:, 0] > bias.low) & (drawn[:, 0] < bias.high)]
    weights = np.exp(bias.tilt * inside[:, 0])
    expected = np.average(inside, axis=0, weights=weights)
    doubt = np.sqrt(weights**2 @ (inside - expected) ** 2) / weights.sum()

    runs = {
        moves: run_in_window(
            chain_of(ensemble, moves), bias, 10_000 if moves == "twin" else 200_000, 10
        )
        for moves in ("twin", "paper", "walks", "shuffles", "aimed", "bursts")
    }
    measured = {
        moves: np.array([mean_and_error(c) for c in run.T]).T for moves, run in runs.items()
    }
    means, errors = measured["paper"]
    assert (abs(means - expected) <= LIMIT * np.hypot(errors, doubt) + 1e-9).all()
    for moves, (other, other_errors) in measured.items():
        assert (abs(other - means) <= LIMIT * np.hypot(errors, other_errors)).all(), moves


@pytest.mark.parametrize("moves", ["walks", "shuffles"])
@pytest.mark.parametrize(
    "ensemble",
    [ErdosRenyi(20, 2.5), SmallWorld(40, 0.05), EitherEndSmallWorld(40, 0.05), Spatial(20)],
    ids=str,
)
def test_a_move_on_its_own_keeps_independent_draws_typical(ensemble, moves):
    """No other move repairs an error here, so this sees some that a mixed chain would hide."""
    chain = CompiledChain(ensemble, PAPER_MOVE._replace(**{moves: 1.0}))
    rng, everything, shifts = np.random.default_rng(0), Bias(0, 0, ensemble.size**2 / 2), []
    for _ in range(1500):
        chain.start("typical", rng)
        before = chain.record()
        shifts.append(chain.advance(40, 40, everything, rng)[0] - before)
    shifts = np.array(shifts)
    assert (abs(shifts[:, 0]) > 1e-6).mean() > 0.3
    assert (abs(shifts.mean(axis=0)) <= LIMIT * shifts.std(axis=0) / math.sqrt(len(shifts))).all()


def test_nudges_sample_a_nodes_position_given_its_links():
    """Against quadrature of Eq. (2). The node is near a wall, so that the walls count."""
    ensemble, rng = Spatial(12), np.random.default_rng(0)
    chain = chain_of(ensemble, "all")
    chain.start("typical", rng)
    graph, network, sides = graph_of(chain.save()), chain.sampler.current.network, chain.sampler.cut
    node = int(network.positions[0].argmin())
    sides.fixed[node] = True

    @numba.njit
    def wander(law, network, sides, change, rng):
        places = np.empty((400_000, 2))
        for step in range(len(places)):
            nudge_cut(law, network, sides, change, rng)
            places[step, 0], places[step, 1] = (
                network.positions[0, node],
                network.positions[1, node],
            )
        return places

    def moments(places):
        """The last is the likelihood, which shows a cloud that is slightly too wide."""
        gaps = places[:, None] - network.positions[:, :, None]
        chances = ensemble.probabilities(np.hypot(*gaps))
        chances = np.where(np.c_[graph.get_adjacency()[node]], chances, 1 - chances)
        return [*places, *places**2, np.delete(chances, node, axis=0).prod(axis=0)]

    on_grid = moments(np.reshape(np.meshgrid(*[np.arange(0.5, 400) / 400] * 2), (2, -1)))
    places = wander(chain.law, network, sides, chain.sampler.change, rng)
    for sampled, exact in zip(moments(places.T), on_grid, strict=True):
        mean, error = mean_and_error(sampled)
        assert abs(mean - np.average(exact, weights=on_grid[-1])) < LIMIT * error


@pytest.mark.parametrize("moves", ["paper", "aimed"])
def test_chains_rewire_each_end_as_often_as_draws_do(moves):
    """c_b hardly tells which end was redrawn, so this counts them. A near end has a code ≥ N."""
    chain, rng = chain_of(EitherEndSmallWorld(12, 0.3), moves), np.random.default_rng(0)

    def near_ends_after(step):
        counts = []
        for _ in range(1000):
            step()
            state = chain.save()
            counts.append((np.r_[state["node.first"], state["node.second"]] >= 12).sum())
        return mean_and_error(counts)

    drawn, doubt = near_ends_after(lambda: chain.start("typical", rng))
    sampled, error = near_ends_after(lambda: chain.advance(50, 50, Bias(0, 0, 100), rng))
    assert drawn > 1
    assert abs(sampled - drawn) < LIMIT * math.hypot(error, doubt)


@pytest.mark.parametrize("kind", [SmallWorld, EitherEndSmallWorld])
def test_moving_a_node_along_the_ring_keeps_the_probability(kind):
    """That depends on the number of rewired links alone."""

    @numba.njit
    def relocate(network, change, node, host):
        if not relocate_node(network, change, node, host):
            return False
        apply(network, change)
        return True

    def rewired(state):
        nodes = np.arange(10)
        return (state["node.first"] != (nodes + 1) % 10).sum() + (
            state["node.second"] != (nodes + 2) % 10
        ).sum()

    chain, rng, moves = chain_of(kind(10, 0.3), "all"), np.random.default_rng(0), 0
    for _ in range(300):
        chain.start("typical", rng)
        before = rewired(chain.save())
        moves += relocate(
            chain.sampler.current.network, chain.sampler.change, *rng.integers(10, size=2)
        )
        state = chain.save()
        assert rewired(state) == before
        coded = kind(10).graph(np.column_stack([state["node.first"], state["node.second"]]))
        assert sorted(coded.degree()) == sorted(chain.sampler.current.network.degrees)
    assert moves > 50


@pytest.mark.parametrize("name", TINY)
def test_draws_match_enumeration(name):
    ensemble, exact = TINY[name]
    values, chances = exact()
    drawn = Runner(chain_of(ensemble, "paper"), partial(generator, 3)).draw(3000).values
    shares = np.searchsorted(np.sort(drawn), values + 1e-6) / len(drawn)
    assert abs(shares - np.cumsum(chances)).max() < 1.95 / math.sqrt(len(drawn))  # Kolmogorov, 0.1%


def test_spatial_draws_link_pairs_by_eq_2():
    ensemble, rng = Spatial(100, 0.95, 3), np.random.default_rng(0)
    edges, expected, found = [0, 0.05, 0.15, 0.28, 0.4, 1.5], 0, 0
    for _ in range(300):
        graph = ensemble.draw(rng)
        assert graph.is_simple()
        places = np.array(graph.vs["x"]) + 1j * np.array(graph.vs["y"])
        distances = abs(places[:, None] - places)
        pairs = distances[np.triu_indices(100, 1)]
        chances = 0.95 * (1 + math.sqrt(100 * math.pi) * pairs / 3) ** -3
        expected += np.histogram(pairs, edges, weights=chances)[0]
        found += np.histogram(distances[tuple(np.transpose(graph.get_edgelist()))], edges)[0]
    assert (abs(found - expected) < LIMIT * np.sqrt(expected)).all()
