"""`netres.sample` and its result, against the binomial distribution of the number of links."""

import math
from dataclasses import dataclass
from pathlib import Path

import igraph as ig
import numpy as np
import pandas as pd
import pytest
from jobs import execute, planned
from scipy.stats import binom

import netres
from netres.graphs import ensembles
from netres.graphs.generators import seeded_igraph
from netres.transport.engine.chain import CompiledChain

LINKS = binom(45, 1 / 3)
STUDY = {"ensemble": "erdos_renyi", "size": 10, "parameters": {"mean_degree": 3}, "depth": 8}
BRIEF = {"draws": 200, "pilot_steps": 64, "burn_in": 200, "steps": 500, "budget": 1}


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="module")
def links():
    return netres.sample(lambda graph: graph.ecount(), **STUDY, integer=True, bounds=(0, 45))


@pytest.mark.parametrize(("low", "high"), [(30, math.inf), (-math.inf, 3), (28, 28), (10, 20.5)])
def test_the_probability_of_a_range_includes_its_ends(links, low, high):
    found = links.probability(low, high)
    exact = sum(LINKS.pmf(count) for count in range(46) if low <= count <= high)
    assert abs(found.log10 - math.log10(exact)) < 3.5 * found.log10_error < 1
    assert found.value == pytest.approx(10**found.log10)


def test_a_range_beyond_the_samples_gets_no_number(links):
    last = links.highs[-1] - 0.5
    for low in (last, last + 3):
        with pytest.raises(netres.NetresError, match="greater depth"):
            links.probability(low)
    assert links.probability(46).value == 0


def test_the_covariance_has_the_tables_errors(links):
    assert np.sqrt(links.covariance.diagonal()) == pytest.approx(links.table["log10_error"])
    assert links.covariance[-2, -3] > 0.5 * links.covariance[-3, -3]
    assert links.diagnostics["used"].all()


def test_graphs_come_from_all_over_both_tails(links):
    for low, high in ((0, 4), (14, 16), (24, 26), (31, 33)):
        graphs = links.graphs(low, high)
        assert graphs
        assert all(low <= graph.ecount() == graph["value"] <= high for graph in graphs)


def test_a_saved_result_is_the_same_result(links):
    links.save("links.npz")
    opened = netres.load("links.npz")
    pd.testing.assert_frame_equal(opened.table, links.table)
    assert opened.probability(30) == links.probability(30)
    assert opened.graphs(30, 40)[0].get_edgelist() == links.graphs(30, 40)[0].get_edgelist()
    opened.plot("links.pdf")
    assert b"seed=1; ensemble=erdos_renyi; mean_degree=3" in Path("links.pdf").read_bytes()


def test_cores_change_no_number_and_leave_no_file():
    one, two = (netres.sample(lambda g: g.ecount(), **STUDY, **BRIEF, cores=n) for n in (1, 2))
    pd.testing.assert_frame_equal(one.table, two.table)
    assert not list(Path().iterdir())


def test_the_backup_capacity_gets_the_compiled_engine(monkeypatch):
    calls, advance = [], CompiledChain.advance
    monkeypatch.setattr(CompiledChain, "advance", lambda *args: calls.append(1) or advance(*args))
    result = netres.sample(
        netres.backup_capacity, ensemble="small_world", size=20, depth=2, **BRIEF
    )
    assert calls
    for graph in result.graphs():
        assert netres.backup_capacity(graph) == pytest.approx(graph["value"])


def test_a_new_ensemble_is_one_class(monkeypatch):
    monkeypatch.setitem(ensembles.ENSEMBLES, "dense", None)  # so that it is forgotten afterwards

    @dataclass(frozen=True)
    class Dense(ensembles.Ensemble):
        name = "dense"
        chance: float = 0.9

        def draw(self, rng):
            with seeded_igraph(rng):
                return ig.Graph.Erdos_Renyi(self.size, self.chance)

        def move(self, graph, rng):
            return self.draw(rng)

    study = {"ensemble": "dense", "size": 6, "parameters": {"chance": "0.8"}, "depth": 1}
    result = netres.sample(netres.backup_capacity, **study, **BRIEF)
    assert result.records[:200, -1].mean() == pytest.approx(15 * 0.8, abs=0.5)


def test_the_table_has_the_columns_of_the_workflows(links):
    Path("mine.py").write_text("def observe(graph): return graph.ecount()")
    model = {"file": "mine.py", "sizes": [10], "ensemble": "erdos_renyi", "depth": 1}
    figure = execute(planned(models={"mine": model}), "figures/model_mine.pdf")
    assert list(pd.read_csv(figure.with_suffix(".csv"))) == list(links.table)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"ensemble": "lattice"}, "one of .*erdos_renyi"),
        ({"size": None}, "size"),
        ({"size": 10**6}, "size"),
        ({"parameters": {"degree": 3}}, "parameters.degree: unknown key"),
        ({"parameters": {"mean_degree": 30}}, "too high"),
        ({"step": 5}, "step: unknown key"),
        ({"depth": -1}, "depth"),
    ],
)
def test_a_wrong_argument_is_named(change, message):
    with pytest.raises(netres.NetresError, match=message):
        netres.sample(ig.Graph.ecount, **STUDY | change)
