"""Ordinary models and ordinary mistakes: the workflow and `netres.sample` are right, or say why."""

import math
import runpy
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from components import log10_largest_component
from jobs import execute, planned
from scipy.stats import binom

import netres
from netres.errors import NetresError

PAIRS = """
import igraph as ig

INTEGER = True

def draw(size, rng, drawn=0.25, moved=0.25, directed=False):
    return ig.Graph.Erdos_Renyi(size, drawn, directed=directed)

def move(graph, rng, drawn=0.25, moved=0.25, directed=False):
    size = graph.vcount()
    one, offset = divmod(int(rng.random() * size * (size - 1)), size - 1)
    other = (one + 1 + offset) % size
    link, wanted = graph.get_eid(one, other, error=False), rng.random() < moved
    if wanted == (link >= 0):
        return None
    graph.add_edges([(one, other)]) if wanted else graph.delete_edges([link])
    return graph

def observe(graph):
    return graph.ecount()
"""
BRIEF = {"wanted_samples": 30, "draws": 1000}
NO_RUNGS = {"upper_rungs": 0, "lower_rungs": 0}


def by_workflow(size, **options):
    model = {"file": "m.py", "sizes": [size], **options}
    target = f"figures/distributions/model_m-{size}.npz"
    return netres.load(execute(planned(target, models={"m": model}, sampling=BRIEF), target))


def by_sample(size, **options):
    names = runpy.run_path("m.py")
    return netres.sample(
        names["observe"],
        size=size,
        draw=names.get("draw"),
        move=names.get("move"),
        integer=names.get("INTEGER", False),
        bounds=names["bounds"](size) if "bounds" in names else None,
        progress=False,
        **BRIEF,
        **options,
    )


@pytest.fixture(params=[by_workflow, by_sample])
def run(request, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))

    def run(text, size, mean_degree=None, **options):
        Path("m.py").write_text(text)
        if mean_degree:
            options |= {"ensemble": "erdos_renyi", "parameters": {"mean_degree": mean_degree}}
        return request.param(size, **options)

    return run


def assert_matches(table, exact):
    assert (10 ** table["log10_probability"]).sum() == pytest.approx(1, abs=1e-4)
    assert (abs(table["log10_probability"] - exact) < 4 * table["log10_error"]).all()
    assert table["log10_error"].max() < 0.7


def log10_binomial(counts, pairs, chance):
    return binom.logpmf(counts, pairs, chance) / math.log(10)


@pytest.mark.parametrize("more", [{}, {"seeds": 2, "target_error": 0.03, "most_effort": 1.5}])
def test_the_workflow_and_sample_give_the_same_numbers(more, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    Path("m.py").write_text(PAIRS)
    options = {"depth": 2, "upper_rungs": 2, "lower_rungs": 0, **more}
    ours, theirs = by_workflow(8, **options), by_sample(8, name="model_m", **options)
    pd.testing.assert_frame_equal(ours.table, theirs.table, check_exact=True)
    pd.testing.assert_frame_equal(ours.diagnostics, theirs.diagnostics, check_exact=True)
    assert np.array_equal(ours.records, theirs.records)
    if more:
        first = netres.load(next(Path().glob("results/model_m/*/seed1-*/*/glued.npz")))
        assert ours.diagnostics["steps"].max() > first.diagnostics["steps"].max()


def test_the_top_value_of_a_real_observable_keeps_its_probability(run):
    text = """
def observe(graph): return max(graph.components().sizes()) / graph.vcount()
def bounds(size): return 0, 1
"""
    result = run(text, 30, 4, depth=4, upper_rungs=0)
    table = result.table
    assert_matches(
        table, log10_largest_component(30, 4)[(30 * table["value"]).round().astype(int) - 1]
    )
    assert table["value"].iloc[-1] == 1
    assert 10 ** table["log10_probability"].iloc[-1] == pytest.approx(0.66, abs=0.05)
    assert (10 ** table["log10_density"] * (table["high"] - table["low"])).sum() == pytest.approx(1)
    assert table["upper_end"][0] == "the end of the support"


def test_an_observable_that_edits_its_graph_does_no_harm(run):
    text = """
INTEGER = True
def observe(graph):
    if graph.ecount():
        graph.delete_edges([0])
    return graph.ecount()
"""
    table = run(text, 16, 3.75, depth=14, upper_rungs=0).table
    exact = log10_binomial(table["value"] + 1, 120, 0.25)
    exact[0] = binom.logcdf(1, 120, 0.25) / math.log(10)
    assert (table["value"][0], exact[0]) == (0, pytest.approx(-13.38, abs=0.01))
    assert_matches(table, exact)
    assert (table["lower_end"][0], table["lower_converged"][0]) == (
        "nothing farther was found",
        True,
    )


def test_directed_graphs_stay_directed(run):
    parameters = {"drawn": 0.1, "moved": 0.1, "directed": True}
    result = run(PAIRS, 16, parameters=parameters, depth=11, upper_rungs=0)
    assert result.values[0] == 0
    assert_matches(result.table, log10_binomial(result.values, 240, 0.1))
    assert all(graph.is_directed() for graph in result.graphs())


def test_a_move_of_another_ensemble_is_refused(run):
    with pytest.raises(NetresError, match="`move` and `draw` disagree"):
        run(PAIRS, 16, parameters={"moved": 0.3})


def test_an_irreversible_move_is_refused(run):
    with pytest.raises(NetresError, match="detailed balance"):
        run(PAIRS.replace("rng.random() < moved", "not graph.are_adjacent(one, other)"), 16)


def test_a_wide_integer_with_gaps_has_a_probability_for_each_value(run):
    text = "INTEGER = True\ndef observe(graph): return 10 * graph.ecount()"
    table = run(text, 16, 3.75, depth=4).table
    assert_matches(table, log10_binomial(table["value"] / 10, 120, 0.25))
    assert (10 ** table["log10_density"]).sum() == pytest.approx(1, abs=1e-4)
    assert table["log10_probability"].iloc[[0, -1]].max() < -5


def test_links_that_lack_an_attribute_can_be_stored(run):
    text = PAIRS.replace(
        "return ig.Graph.Erdos_Renyi(size, drawn, directed=directed)",
        "graph = ig.Graph.Erdos_Renyi(size, drawn); graph.es['weight'] = 1.0; return graph",
    )
    result = run(text, 8, depth=4, lower_rungs=0)
    assert_matches(result.table, log10_binomial(result.values, 28, 0.25))
    assert None in result.graphs(14)[0].es["weight"]


def test_a_tail_that_its_rungs_leave_short_goes_on_to_its_depth(run):
    text = "INTEGER = True\ndef observe(graph): return graph.diameter(directed=False, unconn=True)"
    table = run(text, 40, 2, depth=12, upper_rungs=4, lower_rungs=0).table
    assert table["log10_probability"].max() - table["log10_probability"].iloc[-1] >= 12
    assert (table["upper_end"][0], table["upper_converged"][0]) == ("the configured depth", True)


def test_a_tail_that_reaches_its_bound_has_no_dagger(run):
    text = """
INTEGER = True
def observe(graph): return sum(core >= 2 for core in graph.coreness())
def bounds(size): return 0, size
"""
    table = run(text, 30, 1, depth=10, upper_rungs=0, lower_rungs=1).table
    assert list(table["value"][:3]) == [0, 3, 4]
    assert (table["lower_end"][0], table["lower_converged"][0]) == ("the end of the support", True)


def test_an_error_in_the_users_code_shows_their_line(run):
    with pytest.raises(NetresError, match=r"`observe` .*m\.py, line 2 \(`return 1 / 0`\): ZeroDiv"):
        run("def observe(graph):\n    return 1 / 0", 8, 2)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ("def observe(graph): return graph.degree()", "real number, but returned .* list"),
        ("def observe(graph): graph.ecount()", "real number, but returned None"),
        ("def observe(graph): return graph.density()", "declared an integer"),
        ("import random\ndef observe(graph): return random.getrandbits(20)", "must not be random"),
        ("def draw(size, rng): return [(0, 1)]", "`draw` must return an igraph.Graph"),
        ("def move(graph, rng): return True", "`move` must return an igraph.Graph"),
        ("def move(graph): return graph", "`move` failed: TypeError"),
        ("def move(graph, rng): graph.rewire(1)", "cannot reach all that `draw` gives"),
        ("def move(graph, rng): graph.vs['tag'] = object(); return graph", "node attribute 'tag'"),
        ("def bounds(size): return 0, 3", "outside its bounds 0 to 3"),
        ("def bounds(size): return size", "the lowest and the highest value"),
    ],
)
def test_a_mistake_is_named_in_one_line(change, message):
    Path("m.py").write_text(f"{PAIRS}\n{change}")
    with pytest.raises(NetresError, match=message) as caught:
        by_sample(8, **NO_RUNGS)
    assert "\n" not in str(caught.value)


def test_the_command_line_gives_the_types_of_yaml(monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    Path("m.py").write_text(
        f"{PAIRS}\nwhole = draw\n"
        "def draw(size, rng, dense, **rest):\n"
        "    assert rest == {'a': [1, 2.5, True], 'b': {'Key': None}, 'c': 1e5, 'd': 'no 1'}\n"
        "    return whole(size, rng, 0.75 if dense else 0.25)\n"
        "def move(graph, rng, **given): return draw(graph.vcount(), rng, **given)"
    )
    text = {"dense": "false", "a": ["1", "2.5", "true"], "b": {"Key": "null"}, "c": "1e5"}
    result = by_workflow(16, parameters={**text, "d": "no 1"}, depth=1, **NO_RUNGS)
    assert np.mean(result.records[:, 0]) == pytest.approx(30, abs=0.6)


def test_an_edit_of_anything_that_the_model_is_made_of_gives_new_chains(monkeypatch):
    files = ["models/beside.py", "here.py", "lib/appended.py", "site/later.py", "named.py"]
    files.append("weights.csv")
    for file in map(Path, files):
        file.parent.mkdir(exist_ok=True)
        file.write_text("def measure(graph): return graph.ecount()")
    monkeypatch.syspath_prepend(Path("site").resolve())  # as PYTHONPATH or an editable install does
    Path("models/m.py").write_text(
        "import sys; sys.path.append('lib')\n"
        "import beside, here, appended, importlib\n"
        "def observe(graph):\n    importlib.import_module('named')\n"
        "    from later import measure; return measure(graph)"
    )
    model = {"file": "models/m.py", "sizes": [8], "ensemble": "erdos_renyi", "inputs": files[-1:]}

    def jobs():
        steps = planned("figures/model_m.pdf", models={"m": model}).steps
        return {path for path in steps if path.startswith("results/")}

    seen = jobs()
    assert seen
    for file in files:
        Path(file).write_text("def measure(graph): return graph.ecount() - graph.maxdegree() // 2")
        new = jobs()
        assert seen.isdisjoint(new), file
        seen |= new


@pytest.mark.parametrize(
    "loading", ["importlib.import_module('hid' + 'den')", "runpy.run_path('hidden.py')"]
)
def test_a_module_that_no_key_covers_stops_the_job_with_the_cure(loading, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    Path("hidden.py").write_text("SHIFT = 1")
    Path("m.py").write_text(
        f"{PAIRS}\nimport functools, importlib, runpy\n"
        f"load = functools.cache(lambda: {loading})\n"
        "def observe(graph): load(); return graph.ecount()"
    )
    with pytest.raises(NetresError, match=r"hidden\.py .* `inputs`"):
        by_workflow(8, depth=1, **NO_RUNGS)
    sys.modules.pop("hidden", None)
    by_workflow(8, depth=1, inputs=["hidden.py"], **NO_RUNGS)
    sys.modules.pop("hidden", None)
