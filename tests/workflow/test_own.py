"""Users' own observables, ensembles and networks, against exact answers."""

import math
from pathlib import Path

import igraph as ig
import pandas as pd
import pytest
from components import log10_largest_component
from jobs import execute, planned
from scipy.stats import binom
from transport import enumeration

from netres import backup_capacity
from netres.common.sources import WORKFLOW_ROOT
from netres.errors import NetresError

SAMPLING = {"draws": 1000, "pilot_steps": 400, "burn_in": 1000, "steps": 4000, "record_every": 20}
OWN_ENSEMBLE = """
import igraph as ig

LABEL = "=links in $ and 100%"
INTEGER = True

def draw(size, rng, chance):
    return ig.Graph.Erdos_Renyi(size, chance)

def move(graph, rng, chance):
    one, other = rng.choice(graph.vcount(), 2, replace=False).tolist()
    if graph.are_adjacent(one, other):
        graph.delete_edges([(one, other)])
    if rng.random() < chance:
        graph.add_edge(one, other)
    return graph

def observe(graph):
    return graph.ecount()
"""


def figure_table(name, **config):
    target = f"figures/{name}.csv"
    return pd.read_csv(execute(planned(target, **config), target))


def test_the_shipped_example_matches_its_exact_distribution_below_1e_30():
    model = {
        "file": WORKFLOW_ROOT / "examples/largest_component.py",
        "sizes": [30],
        "ensemble": "erdos_renyi",
        "parameters": {"mean_degree": 0.05},
        "depth": 50,
    }
    table = figure_table("model_mine", models={"mine": model})
    truth = log10_largest_component(30, 0.05)[table["value"].astype(int) - 1]
    assert truth.min() < -30
    assert (abs(table["log10_density"] - truth) < 4 * table["log10_error"]).all()
    assert table["log10_error"].max() < 1


def test_an_own_ensemble_matches_the_binomial_and_its_label_stays_text():
    Path("mine.py").write_text(OWN_ENSEMBLE)
    model = {"file": "mine.py", "sizes": [8], "parameters": {"chance": "0.3"}, "depth": 8}
    sampling = {**SAMPLING, "upper_rungs": 4}
    table = figure_table("model_mine", models={"mine": model}, sampling=sampling)
    truth = binom.logpmf(table["low"] + 0.5, 28, 0.3) / math.log(10)
    assert truth.min() < -7
    assert (abs(table["log10_density"] - truth) < 4 * table["log10_error"]).all()
    assert table["label"][0] == "'=links in $ and 100%"


def test_more_rungs_than_values_and_a_helper_file():
    Path("own_helper.py").write_text(OWN_ENSEMBLE)
    Path("mine.py").write_text("from own_helper import *")
    model = {"file": "mine.py", "sizes": [5], "parameters": {"chance": 0.2}, "depth": 8}
    sampling = {**SAMPLING, "steps": 1000, "upper_rungs": 14, "lower_rungs": 4}
    table = figure_table("model_mine", models={"mine": model}, sampling=sampling)
    truth = binom.logpmf(table["low"] + 0.5, 10, 0.2) / math.log(10)
    assert truth.min() < -5
    assert (abs(table["log10_density"] - truth) < 4 * table["log10_error"]).all()


def test_an_edited_model_gives_new_results():
    outputs = []
    for text in (OWN_ENSEMBLE, OWN_ENSEMBLE + "# a comment", OWN_ENSEMBLE.replace("<", "<=")):
        Path("mine.py").write_text(text)
        plan = planned("figures/model_mine.pdf", models={"mine": {"file": "mine.py", "sizes": [8]}})
        outputs.append(plan.behind(["figures/model_mine.pdf"])[0].output)
    assert outputs[0] == outputs[1] != outputs[2]


def test_a_model_with_half_an_ensemble_is_refused():
    Path("mine.py").write_text("def move(graph, rng): ...")
    with pytest.raises(NetresError, match="or define `draw`"):
        figure_table("model_mine", models={"mine": {"file": "mine.py", "sizes": [8]}})


def test_a_process_on_a_fixed_network_is_followed_until_a_value():
    Path("grid.csv").write_text("from,to\n" + "".join(f"n{n},n{n + 1}\n" for n in range(12)))
    Path("mine.py").write_text(
        "INTEGER = True\ndef observe(graph, rng): return (rng.random(graph.ecount()) < 0.2).sum()"
    )
    model = {"file": "mine.py", "network": "grid.csv", "until": 9, "depth": 2, "lower_rungs": 0}
    table = figure_table("model_mine", models={"mine": model | {"upper_rungs": 5}})
    truth = binom.logpmf(table["value"], 12, 0.2) / math.log(10)
    assert (table["size"][0], table["value"].max() > 10) == (13, True)
    assert (abs(table["log10_probability"] - truth) < 4 * table["log10_error"]).all()


def test_an_everyday_ensemble_takes_its_parameters_from_the_command_line():
    Path("mine.py").write_text("INTEGER = True\ndef observe(graph): return graph.ecount()")
    parameters = {"blocks": ["1", "1"], "chances": [["0", "0.25"], ["0.25", "0"]]}
    model = {"file": "mine.py", "sizes": [8], "ensemble": "block_model", "parameters": parameters}
    table = figure_table("model_mine", models={"mine": model | {"depth": 1}})
    truth = binom.logpmf(table["value"], 16, 0.25) / math.log(10)
    assert (abs(table["log10_probability"] - truth) < 4 * table["log10_error"]).all()


def network_table(graph, **config):
    Path("grid.csv").write_text("".join(f"n{a},n{b}\n" for a, b in graph.get_edgelist()))
    network = {"file": "grid.csv", "rungs": 2, "header": False}
    return figure_table("network_grid", networks={"grid": network}, **config).iloc[0]


def test_both_tail_probabilities_match_enumeration_and_count_ties():
    graph = ig.Graph(
        [(0, 1), (1, 2), (2, 3), (3, 0), (0, 4), (1, 4), (4, 5), (5, 6), (6, 2), (0, 2)]
    )
    values, chances = enumeration.same_degrees(graph.degree())
    own = backup_capacity(graph)
    row = network_table(graph, sampling={"draws": 2000})
    assert row["network_cb"] == pytest.approx(own)
    for side, chosen in (("at_least", values > own - 1e-6), ("at_most", values < own + 1e-6)):
        gap = row[f"log10_{side}"] - math.log10(chances[chosen].sum())
        assert abs(gap) <= 4 * row[f"log10_{side}_error"] + 1e-9


def test_a_network_that_its_degrees_determine_is_as_common_as_can_be():
    row = network_table(ig.Graph.Ring(9))
    assert (row["log10_at_least"], row["log10_at_most"]) == pytest.approx((0, 0), abs=1e-9)


def test_a_network_whose_top_link_is_a_bridge_is_refused():
    with pytest.raises(NetresError, match="bridge"):
        network_table(ig.Graph.Tree(7, 2))
