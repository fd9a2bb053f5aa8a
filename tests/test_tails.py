"""Values of any size, earned ends, and what a result tells of its draws."""

import math
import random

import igraph as ig
import numpy as np
import pytest
from scipy.stats import binom

import netres
from netres.rare.gluing.levels import levels_of
from netres.storage import read_csv, write_csv

SMALL = {"ensemble": "erdos_renyi", "size": 8, "parameters": {"mean_degree": 2}, "progress": False}
BRIEF = {**SMALL, "depth": 3, "draws": 500, "wanted_samples": 30}
SHALLOW = {**BRIEF, "upper_rungs": 0, "lower_rungs": 0}
LINKS = binom(28, 2 / 7)


def assert_right(found, exact):
    assert abs(found.log10 - math.log10(exact)) < 4 * found.log10_error < 1.5


@pytest.mark.parametrize(
    ("offset", "scale", "integer"),
    [(10**9, 1, True), (1e12, 1, False), (1, 1e-8, False), (0, 1e-30, False), (-1e9, 1e-3, False)],
)
def test_no_offset_or_scale_changes_a_result(offset, scale, integer, tmp_path):
    result = netres.sample(lambda graph: offset + scale * graph.ecount(), **BRIEF, integer=integer)
    assert_right(result.probability(offset + scale * 14), LINKS.sf(13))
    assert_right(result.probability(*[offset + scale * 12] * 2), LINKS.pmf(12))
    assert {graph.ecount() for graph in result.graphs(*[offset + scale * 8] * 2)} == {8}
    write_csv(tmp_path / "curve.csv", result.table)
    counts = (read_csv(tmp_path / "curve.csv")["value"] - offset) / scale
    assert np.diff(counts) == pytest.approx(1, abs=0.01)


@pytest.mark.parametrize(("offset", "scale"), [(0, 1e-9), (1e9, 1)])
def test_a_rare_value_is_found_where_the_draws_show_no_scale(offset, scale):
    result = netres.sample(
        lambda graph: offset + scale * (graph.ecount() > 19), **BRIEF | {"depth": 8}
    )
    assert_right(result.probability(offset + scale), LINKS.sf(19))


def test_rounding_is_told_from_the_small_values_of_a_heavy_tail():
    heavy = np.exp(-np.arange(80.0))
    assert len(levels_of(np.r_[heavy, heavy * (1 + 1e-13)], False)[0]) == 80
    assert len(levels_of(np.array([-1e-15, 0, 1e-15, 0.1 + 0.2, 0.3, 1]), False)[0]) == 3
    assert len(levels_of(np.array([0, 0.3, 0.4, 1e16]), False)[0]) == 4


def test_a_range_that_is_open_beyond_a_gap_is_answered():
    def observe(graph):
        return graph.ecount() + 1000 * (graph.ecount() >= 15)

    result = netres.sample(observe, **BRIEF | {"depth": 6}, integer=True, lower_rungs=0)
    assert_right(result.probability(1015), LINKS.sf(14))


def test_a_single_rung_does_not_end_the_support():
    keywords = {**BRIEF, "depth": 20, "upper_rungs": 1, "lower_rungs": 0, "wanted_samples": 100}
    result = netres.sample(ig.Graph.ecount, **keywords, integer=True)
    assert_right(result.probability(28), LINKS.pmf(28))


def test_a_tail_is_followed_until_a_value_whatever_its_depth():
    keywords = {**SMALL, "size": 14, "wanted_samples": 30}
    result = netres.sample(ig.Graph.ecount, **keywords, integer=True, until=60)
    assert binom.sf(59, 91, 2 / 13) < 1e-25
    assert_right(result.probability(60), binom.sf(59, 91, 2 / 13))
    assert result.header["upper"]["converged"]


def test_a_value_that_is_never_reached_leaves_its_tail_marked():
    result = netres.sample(ig.Graph.is_connected, **BRIEF, integer=True, until=2, lower_rungs=0)
    assert result.header["upper"] == {
        "converged": False,
        "end": "nothing farther was found on the way from 1 to 2",
    }


def test_a_result_says_what_its_condition_left_out():
    result = netres.sample(lambda g: g.ecount() if g.ecount() > 8 else math.inf, **SHALLOW)
    assert result.left_out == pytest.approx(LINKS.cdf(8), abs=0.055)
    assert f"{100 * result.left_out:.3g}% of the draws" in repr(result)
    assert result.table["left_out"][0] == result.left_out


@pytest.mark.parametrize("observe", [lambda graph: max(graph.pagerank()), netres.backup_capacity])
def test_the_most_extreme_graphs_are_kept(observe):
    result = netres.sample(observe, **BRIEF | {"depth": 1}, steps=500, budget=1)
    lowest, *_, highest = result.graphs()
    values = result.records[:, 0]
    assert [observe(lowest), observe(highest)] == pytest.approx([values.min(), values.max()])


def test_records_follow_the_seed_and_the_users_generators_survive():
    def noise(graph):
        return ig.Graph.Erdos_Renyi(9, 0.5).ecount() + random.random() + np.random.random()

    def records(own_seed):
        ig.set_random_number_generator(own := random.Random(own_seed))
        random.seed(own_seed)
        np.random.seed(own_seed)
        result = netres.sample(ig.Graph.ecount, **SHALLOW, record={"noise": noise})
        assert random.random() == own.random() == random.Random(own_seed).random()
        assert np.random.random() == np.random.RandomState(own_seed).random()
        state = own.getstate()
        noise(None)
        assert own.getstate() != state
        return result.records

    try:
        assert (records(1) == records(2)).all()
    finally:
        ig.set_random_number_generator(random)


@pytest.mark.parametrize("seed", range(4))
def test_an_attachment_move_that_forgets_later_nodes_is_refused(seed):
    def draw(size, rng):
        ends = [0, 1]
        for node, uniform in enumerate(rng.random(size - 2).tolist(), 2):
            ends += [node, ends[int(uniform * len(ends))]]
        return ig.Graph(size, list(zip(ends[::2], ends[1::2], strict=True)))

    def move(graph, rng):
        node = int(rng.integers(2, graph.vcount()))
        graph.delete_edges([(node, min(graph.neighbors(node)))])
        ends = [end for link in graph.get_edgelist() if max(link) < node for end in link]
        graph.add_edge(node, ends[rng.integers(len(ends))])
        return graph

    with pytest.raises(netres.NetresError, match="disagree"):
        netres.sample(ig.Graph.maxdegree, draw=draw, move=move, size=30, seed=seed, progress=False)


def test_runs_that_cannot_be_pooled_are_saved(monkeypatch, tmp_path):
    def fail(*_):
        raise MemoryError

    monkeypatch.setattr("netres.rare.results.pooling.Pooled", fail)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    with pytest.raises(netres.NetresError, match=str(tmp_path)):
        netres.sample(ig.Graph.ecount, **SHALLOW, seeds=2)
    assert {netres.load(path).about["seed"] for path in tmp_path.glob("*/*.npz")} == {1, 1001}
