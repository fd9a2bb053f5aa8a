"""With only a depth given, against the exact distribution of the largest component."""

import itertools

import igraph as ig
import numpy as np
import pytest
from components import log10_largest_component

import netres


def largest(graph):
    return max(graph.components().sizes())


def sampled(size, mean_degree, observe=largest, **options):
    ensemble = {"ensemble": "erdos_renyi", "parameters": {"mean_degree": mean_degree}}
    return netres.sample(observe, size=size, integer=True, progress=False, **ensemble, **options)


def test_the_exact_distribution_agrees_with_enumeration():
    pairs, counted = list(itertools.combinations(range(5), 2)), np.zeros(5)
    for chosen in itertools.product([False, True], repeat=10):
        graph = ig.Graph(5, list(itertools.compress(pairs, chosen)))
        counted[largest(graph) - 1] += 0.3 ** sum(chosen) * 0.7 ** (10 - sum(chosen))
    assert 10 ** log10_largest_component(5, 1.2) == pytest.approx(counted)
    assert (10 ** log10_largest_component(60, 2)).sum() == pytest.approx(1)


@pytest.mark.parametrize("mean_degree", [0.5, 2])
def test_the_whole_support_is_reached_without_bounds(mean_degree):
    result = sampled(60, mean_degree, depth=30)
    table, exact = result.table, log10_largest_component(60, mean_degree)
    assert list(table["value"]) == list(range(1, 61))
    assert exact.min() < -24
    assert (abs(table["log10_probability"] - exact) < 4 * table["log10_error"]).all()
    assert table["log10_error"].max() < 0.6
    assert (10 ** table["log10_probability"]).sum() == pytest.approx(1, abs=1e-9)
    for side in ("lower", "upper"):
        assert result.header[side] == {"converged": True, "end": "nothing farther was found"}
    # This glues the stored samples anew, with the end rungs' tables of weights.
    assert result.probability(1, 1).log10 == pytest.approx(table["log10_probability"][0], abs=1e-6)


def test_a_rare_second_value_is_found_through_the_links():
    table = sampled(12, 0.5, ig.Graph.is_connected, depth=8, bounds=(0, 1), wanted_samples=30).table
    exact = log10_largest_component(12, 0.5)[-1]
    assert list(table["value"]) == [0, 1]
    assert exact < -4
    assert abs(table["log10_probability"][1] - exact) < 4 * table["log10_error"][1] < 1.5


def test_a_tail_that_finds_no_way_to_its_bound_says_so():
    table = sampled(6, 1, depth=8, bounds=(0, 6), wanted_samples=30).table
    assert (table["lower_converged"][0], table["upper_converged"][0]) == (False, True)
    assert table["lower_end"][0].endswith("nothing farther was found on the way to the bound, 0")
