"""The chains without a window, and the split model, against plain and exact calculations."""

import math
from itertools import combinations, product

import igraph as ig
import numpy as np
import pytest

from netres import backup_capacity
from netres.graphs.chain import graph_of
from netres.graphs.ensembles import ErdosRenyi, Spatial
from netres.transport.experiments import census
from netres.transport.model import backup_chain
from netres.transport.split_fixed import staged_log_probabilities
from netres.transport.split_model import Split, log_probabilities, wander, weight_ratio
from netres.transport.tempered import complete_backup_capacity, leave_complete


def test_the_complete_network_is_left_as_the_plain_chain_leaves_it():
    """One step has the chance Σ P(k)·exp(−Δc_b/T), over the k links that the node gets."""
    ensemble, temperature, rng = ErdosRenyi(9, 3), 0.7, np.random.default_rng(0)
    assert complete_backup_capacity(9) == pytest.approx(backup_capacity(ig.Graph.Full(9)))
    chances = np.zeros(9)
    for k in range(2, 9):
        graph = ig.Graph.Full(8) + 1 + [(8, other) for other in range(k)]
        rise = backup_capacity(graph) - complete_backup_capacity(9)
        chances[k] = math.comb(8, k) * 3**k * 5 ** (8 - k) / 8**8 * math.exp(-rise / temperature)
    chain, found, tries = backup_chain(ensemble, "igraph"), np.zeros(9), 2500
    for _ in range(tries):
        if leave_complete(chain, ensemble, temperature, 1, rng):
            found[graph_of(chain.save()).ecount() - math.comb(8, 2)] += 1
    assert found.sum() > 300
    assert (abs(found - tries * chances) <= 4 * np.sqrt(tries * chances) + (chances > 0)).all()


def test_the_census_tells_connected_networks_from_those_with_a_finite_backup():
    counts = [(1, 0), (1, 1)]
    exact = dict.fromkeys(counts, 0.0)
    for graph in map(ig.Graph.Atlas, range(53, 209)):
        if graph.is_connected():
            chance = 720 / graph.count_automorphisms() * 0.4 ** graph.ecount()
            finite = math.isfinite(backup_capacity(graph))
            exact[1, finite] += chance * 0.6 ** (15 - graph.ecount())
    records = census(ErdosRenyi(6, 2), 1, 3000).arrays["records"]
    for kind, chance in exact.items():
        assert (records[:, :2] == kind).all(axis=1).mean() == pytest.approx(chance, abs=0.035)


def test_the_split_models_updates_match_its_weight():
    ensemble, rng = Spatial(14, 0.9, 2.5), np.random.default_rng(0)
    split = Split.of(ensemble, rng.random((2, 14)), np.arange(14) < 5)
    wander(split, 0.9, 2.5, 200, 1, rng)
    fresh = Split.of(ensemble, split.positions, split.small)
    assert split.small.sum() == 6
    assert split.alone == pytest.approx(fresh.alone)
    for node, side in product(range(14), (False, True)):
        positions, small = split.positions.copy(), split.small.copy()
        positions[:, node], small[node] = rng.random(2), side
        moved = Split.of(ensemble, positions, small)
        ratio = math.exp(moved.log_weight() - fresh.log_weight())
        assert weight_ratio(split, node, side, moved.misses[node]) == pytest.approx(ratio)


@pytest.mark.parametrize("direction", [1, -1])
def test_long_split_chains_match_a_mean_over_independent_positions(direction):
    ensemble, rng, counts = Spatial(10), np.random.default_rng(0), np.arange(2, 6)
    places = rng.random((2, 100_000, 10, 1))
    misses = 1 - ensemble.probabilities(np.hypot(*(places - places.swapaxes(2, 3))))
    misses[:, range(10), range(10)] = 1
    exact = []
    for n in counts:
        same = np.equal.outer(*[np.arange(10) < n] * 2)
        linked = (1 - np.where(same, misses, 1).prod(axis=2)).prod(axis=1)
        exact.append(math.comb(10, n) * (misses[:, :n, n:].prod(axis=(1, 2)) * linked).mean())
    sampled = log_probabilities(ensemble, counts, direction, 20_000, rng)
    assert sampled == pytest.approx(np.log(exact) - math.log(exact[0]), abs=0.08)


def test_runs_on_fixed_positions_match_the_sum_over_all_splits():
    ensemble, rng, counts = Spatial(13), np.random.default_rng(0), np.arange(2, 7)
    places, exact = rng.random((2, 13)), []
    for n in counts:
        sides = (np.isin(range(13), chosen) for chosen in combinations(range(13), n))
        exact.append(sum(math.exp(Split.of(ensemble, places, s).log_weight()) for s in sides))
    (sampled,) = staged_log_probabilities(ensemble, places, counts, [40_000], rng)
    assert sampled == pytest.approx(np.log(exact) - math.log(exact[0]), abs=0.05)
