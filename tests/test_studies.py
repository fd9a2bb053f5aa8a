"""Sweeps, pooled seeds, target errors, weights, means and rate functions, against exact answers."""

import math
import runpy
from pathlib import Path

import igraph as ig
import numpy as np
import pandas as pd
import pytest
from coins import Coins
from jobs import execute, planned
from scipy.stats import binom

import netres
from netres.common.sources import WORKFLOW_ROOT
from netres.graphs.ensembles import ErdosRenyi
from netres.pipeline.labels import model_words
from netres.rare.effort.lengths import Budget, Pace
from netres.rare.effort.schedule import Schedule
from netres.rare.effort.target import Target
from netres.rare.exploring.spacing import SIDES
from netres.rare.model import Model, Observable
from netres.rare.whole_run import sample_model
from netres.review.comparison import compare_runs

BRIEF = {"draws": 400, "pilot_steps": 100, "burn_in": 300, "steps": 1000, "record_every": 10}
LINKS = {"ensemble": "erdos_renyi", "size": 8, "integer": True, "depth": 4, "progress": False}


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def coins(seed, count=60, target=None, chain=Coins, rungs=7, steps=3000):
    heads = Observable("heads", integer=True, lowest=0, highest=count)
    schedule = Schedule(
        draws=[1000],
        pilot_steps=800,
        depths={"upper": None, "lower": 1},
        rungs={"upper": rungs, "lower": 1},
        pace=Pace(count, burn_in=1000, record_every=10),
        budget=Budget(steps, 10, wanted_samples=24, rungs=rungs),
        target=target,
    )
    model = Model(f"coins-{count}", count, lambda: chain(count), heads)
    return netres.Result(sample_model(model, schedule, seed))


def scores(result, exact):
    table = result.table
    return (table["log10_density"] - exact(table["low"] + 0.5) / math.log(10)) / table[
        "log10_error"
    ]


@pytest.fixture(scope="module")
def runs():
    return [coins(seed) for seed in range(9)]


def test_nine_seeds_pool_to_a_third_of_the_error(runs):
    pooled = netres.pool(runs)
    assert abs(scores(pooled, binom(60, 0.5).logpmf)).max() < 3.5
    single = np.median([run.probability(50).log10_error for run in runs])
    assert 0.2 < pooled.probability(50).log10_error / single < 0.45
    assert 0.7 < pooled.table["seed_scatter"][0] < 1.3
    assert not pooled.warnings
    pooled.save("pooled.npz")
    assert netres.load("pooled.npz").probability(50) == pooled.probability(50)
    assert runs[0].compare(runs[1]).agree


class Loaded(Coins):
    """Its chain has a bias that its draws have not, as one that is out of equilibrium does."""

    def advance(self, steps, every, bias, rng):
        return super().advance(steps, every, bias._replace(tilt=bias.tilt + 0.3), rng)


def test_seeds_that_disagree_say_so_and_widen_the_errors(runs):
    other = coins(20, chain=Loaded)
    assert not runs[0].compare(other).agree
    pooled = netres.pool([runs[0], other])
    assert "scatter more" in pooled.table["warning"][0]
    gap = abs(runs[0].probability(50).log10 - other.probability(50).log10)
    assert pooled.probability(50).log10_error > gap / 4 > runs[0].probability(50).log10_error


def test_only_independent_runs_of_one_model_pool(runs):
    with pytest.raises(netres.NetresError, match="same seed"):
        netres.pool([netres.pool(runs[:2]), runs[1]])
    with pytest.raises(netres.NetresError, match="share a model"):
        netres.pool([runs[0], coins(1, count=30)])


class Sticky(Coins):
    """Five times slower above 50 heads."""

    def advance(self, steps, every, bias, rng):
        slower = 5 if bias.low > 50 else 1
        return super().advance(steps // slower, every // slower, bias, rng)


def test_a_target_error_is_met_by_steps_where_the_variance_is():
    result = coins(1, target=Target(dict.fromkeys(SIDES, 0.06), most_effort=200), chain=Sticky)
    assert 0.03 < result.table["log10_error"][result.within_depth].max() <= 0.06
    assert abs(scores(result, binom(60, 0.5).logpmf)).max() < 3.5
    rungs = result.diagnostics
    slow = rungs["low"] > 50
    assert rungs["steps"][slow].max() > 1.5 * rungs["steps"][~slow].median()


def test_a_target_error_keeps_to_its_budget():
    first, short = coins(1), coins(1, target=Target(dict.fromkeys(SIDES, 0.005), most_effort=3))
    spent = short.diagnostics["steps"].sum() / first.diagnostics["steps"].sum()
    assert 2.8 < spent < 3.3  # steps are rounded up to whole blocks


def test_each_tail_has_its_own_target_which_holds_up_to_a_value():
    first = coins(1)
    result = coins(1, target=Target({"upper": 0.04, "lower": 1}, most_steps=10**6, up_to=45))
    table, rungs = result.table, result.diagnostics
    # Two rounds on estimated variances come near a target, and may miss it a little.
    assert table["log10_error"][table["value"].between(35, 45)].max() < 0.05
    assert first.table["log10_error"][first.table["value"] == 45].item() > 0.07
    is_longer = rungs["steps"] > first.diagnostics["steps"]
    assert not is_longer[(rungs["low"] > 45) | (rungs["high"] < 31)].any()


def test_a_missed_target_is_reported():
    keywords = {**LINKS, **BRIEF, "target_error": 0.03, "most_effort": 1}
    result = netres.sample(ig.Graph.ecount, **keywords)
    assert "miss the target error of 0.03" in result.table["warning"][0]
    assert "miss the target" in repr(result)
    assert not list(Path().iterdir())


def test_rate_functions_find_the_exact_limit_and_need_four_sizes():
    sizes = [coins(1, count, rungs=count // 10, steps=20_000) for count in (40, 80, 160, 320)]
    table = netres.Sweep(sizes).rates(scale=lambda size: size, at=[0.8])
    (limit,) = table[table["series"] == "prefactor limit"].itertuples()
    exact = math.log(2) + 0.8 * math.log(0.8) + 0.2 * math.log(0.2)
    assert abs(limit.rate - exact) < 3 * limit.rate_error < 0.2 * exact
    fewer = netres.Sweep(sizes[:3]).rates(scale=lambda size: size, at=[0.8])
    assert fewer["rate"][fewer["series"].str.endswith("limit")].isna().all()
    netres.Sweep(sizes).plot_rates(lambda size: size, "rates.pdf")
    assert Path("rates.pdf").exists()


@pytest.fixture(scope="module")
def swept():
    record = {"first degree": lambda graph: graph.degree(0)}
    return netres.sweep(ig.Graph.ecount, {"mean_degree": [2, 4]}, **LINKS, **BRIEF, record=record)


def test_a_sweep_has_a_column_and_each_values_own_curve(swept):
    assert list(swept.table["mean_degree"].unique()) == [2, 4]
    for degree, result in zip((2, 4), swept, strict=True):
        assert abs(scores(result, binom(28, degree / 7).logpmf)).max() < 4
    legend = swept.plot("sweep.pdf").get_legend().get_texts()
    assert [text.get_text().split(", ")[1][:15] for text in legend] == [
        "mean_degree = 2",
        "mean_degree = 4",
    ]


def test_means_are_those_of_the_unbiased_ensemble(swept):
    """Among graphs with m links on 8 nodes, a node has m/4 on average."""
    means = swept.means().query("quantity == 'first degree' and samples > 100 and mean_error > 0")
    gaps = (means["mean"] - (means["low"] + 0.5) / 4) / means["mean_error"]
    assert len(gaps) > 20
    assert 0.6 < math.sqrt((gaps**2).mean()) < 1.6
    swept.plot_means("means.pdf")


def test_a_mean_leaves_out_where_its_quantity_is_undefined():
    record = {"one": lambda graph: 1 if graph.degree(0) % 2 else math.nan}
    result = netres.sample(ig.Graph.ecount, **LINKS | {"depth": 1}, **BRIEF, record=record)
    means = result.means().query("quantity == 'one'")["mean"].dropna()
    assert len(means) > 5
    assert means.tolist() == pytest.approx([1] * len(means))


def test_other_functions_under_one_label_do_not_pool():
    shallow = {**LINKS, **BRIEF, "depth": 1, "upper_rungs": 0, "lower_rungs": 0}
    links, degree = (
        netres.sample(f, **shallow, seed=n)
        for n, f in enumerate([ig.Graph.ecount, ig.Graph.maxdegree])
    )
    with pytest.raises(netres.NetresError, match="functions or their records differ"):
        netres.pool([links, degree])
    with pytest.raises(netres.NetresError, match="not independent"):
        links.compare(links)
    assert netres.pool([links, netres.sample(ig.Graph.ecount, **shallow, seed=0, name="other")])
    assert "swept_value" in netres.Sweep([links], [{"value": 1}]).table


@pytest.mark.parametrize("seeds", [0, 200, [1, 1], [], "two", -1])
def test_impossible_seeds_are_refused(seeds):
    with pytest.raises(netres.NetresError, match=r"^sample: seeds: (should|lists)"):
        netres.sample(ig.Graph.ecount, **LINKS, seeds=seeds)


def test_a_model_is_the_same_under_any_name_and_folder():
    def words(name, file, more=""):
        return model_words(
            f"size=3; preset=quick; models.{name}.file={file}; models.{name}.depth=3{more}"
        )

    assert words("p", "a/m.py") == words("q", "m.py") != words("p", "other.py")
    assert words("p", "m.py") != words("p", "m.py", "; models.p.scale.power=2")


def test_written_graphs_have_their_values_and_weights(swept):
    swept[0].write_graphs("graphs")
    index = pd.read_csv("graphs/index.csv")
    assert (10 ** index["log10_weight"]).sum() == pytest.approx(1)
    assert 10 ** index["log10_weight"] @ index["value"] == pytest.approx(8, abs=0.3)
    for row in index.iloc[[0, -1]].itertuples():
        graph = ig.Graph.Read_GraphML(f"graphs/{row.file}")
        assert (graph.ecount(), graph["value"]) == (row.value, row.value)
        assert graph["log10_weight"] == pytest.approx(row.log10_weight)
    with pytest.raises(netres.NetresError, match="not empty"):
        swept[1].write_graphs("graphs")


def study(**keys):
    model = {"ensemble": "small_world", "sizes": [16], "depth": 2, **keys}
    return planned(models={"m": model})


def test_a_further_value_or_seed_runs_only_its_own_chains():
    def chains(**keys):
        return {path for path in study(**keys).steps if "/rung-" in path}

    before = chains(sweep={"rewiring": [0.05, 0.1]})
    for mark, keys in (("rewiring_0.2", {}), ("seed1001", {"seeds": 2})):
        values = [0.05, 0.1] + [0.2] * (not keys)
        after = chains(sweep={"rewiring": values}, **keys)
        assert before < after
        assert all(mark in path for path in after - before)


def test_the_workflow_carries_a_whole_study_of_the_backup_capacity():
    plan = study(sweep={"rewiring": [0.1, 0.2]}, seeds=2, target_error=0.2, most_effort=4)
    tables = {
        kind: pd.read_csv(execute(plan, f"figures/{kind}_m.pdf").with_suffix(".csv"))
        for kind in ("model", "means", "rates")
    }
    for table in tables.values():
        assert (set(table["rewiring"]), set(table["seed"])) == ({0.1, 0.2}, {"1 1001"})
    assert set(tables["means"]["quantity"]) == {"links", "diameter"}
    folder = execute(plan, "figures/graphs/model_m.rewiring_0.2-16")
    last = pd.read_csv(folder / "index.csv").iloc[-1]
    graph = ig.Graph.Read_GraphML(str(folder / last["file"]))
    assert netres.backup_capacity(graph) == pytest.approx(last["value"])
    longer = next(path for path in plan.steps if "round2/rung-upper0" in path)
    first = Path(longer).parents[2] / "rung-upper0.npz"
    records = [netres.storage.load(path).arrays["records"] for path in (first, longer)]
    assert (records[1][:, : records[0].shape[1]] == records[0]).all()


def figures(folder, target, **config):
    Path(folder).mkdir(exist_ok=True)
    table = execute(planned(**config), f"figures/{target}.pdf").with_suffix(".csv")
    Path(folder, table.name).write_bytes(table.read_bytes())
    return Path(folder)


def test_runs_compare_whenever_they_share_a_model():
    Path("mine.py").write_text("def observe(graph): return graph.transitivity_undirected('zero')")
    models = {"m": {"file": "mine.py", "ensemble": "erdos_renyi", "sizes": [12], "depth": 1}}
    for folder, seed, rewiring in (("one", 1, 0.2), ("two", 2, 0.2), ("other", 2, 0.3)):
        figures(folder, "fig4", seed=seed, ensembles={"small_world": {"rewiring": rewiring}})
    with pytest.raises(netres.NetresError, match="no point in common"):
        compare_runs(Path("one"), Path("other"))
    one, two = (
        figures(name, "model_m", seed=seed, models=models)
        for name, seed in (("one", 1), ("two", 2))
    )
    found = compare_runs(one, two)
    assert found[["table", "verdict"]].values.tolist() == [
        ["fig4", "agrees"],
        ["model_m", "agrees"],
    ]
    assert found["points"].min() > 5
    assert set(compare_runs(one, one)["verdict"]) == {"agrees, same data"}


def test_a_null_ensemble_takes_any_observable():
    """Of the 70 labelled cubic graphs on six nodes, 60 are prisms and 10 have no triangle."""
    Path("grid.csv").write_text("from,to\n" + "".join(f"{a},{b}\n" for a in "abc" for b in "xyz"))
    Path("mine.py").write_text("INTEGER = True\ndef observe(g): return len(g.list_triangles())")
    networks = {"grid": {"file": "grid.csv", "model": "mine.py", "rungs": 0}}
    figure = execute(
        planned(networks=networks, sampling={"draws": 2000}), "figures/network_grid.pdf"
    )
    row = pd.read_csv(figure.with_suffix(".csv")).iloc[0]
    assert row["network_value"] == 0
    assert abs(row["log10_at_most"] - math.log10(1 / 7)) < 3.5 * row["log10_at_most_error"]


POWER = runpy.run_path(str(WORKFLOW_ROOT / "examples/power_flow.py"))


def test_power_flows_match_a_case_solved_by_hand():
    """A ring 0-1-2-3 with the chord 0-2. Nodes 0 and 1 supply, and θ = (1/2, 3/4, 0, −1/4) solves
    Lθ = P. Without link 1-2, which ties with 0-3 for the most flow, link 0-1 carries all of node
    1's unit, and θ₀ − θ₂ = θ₀ − θ₃ = 1: its flow rises by 3/4, the others' by less.
    """
    graph = ig.Graph([(0, 1), (1, 2), (2, 3), (0, 3), (0, 2)])
    assert POWER["flows"](graph)[0] == pytest.approx([-1 / 4, 3 / 4, 1 / 4, 3 / 4, 1 / 2])
    assert POWER["observe"](graph) == pytest.approx(3 / 4)
    assert POWER["observe"](ig.Graph([(0, 1), (1, 2), (2, 3)])) == math.inf


def test_the_power_flow_update_matches_a_new_solution():
    rng, ensemble = np.random.default_rng(1), ErdosRenyi(12, 5)
    for _ in range(20):
        damaged = (graph := ensemble.draw_connected(rng)).copy()
        before = abs(POWER["flows"](graph)[0])
        damaged.delete_edges([link := int(before.argmax())])
        if damaged.is_connected() and np.sort(before)[-2] < before[link] - 1e-6:
            rises = abs(POWER["flows"](damaged)[0]) - np.delete(before, link)
            assert POWER["observe"](graph) == pytest.approx(rises.max())


def test_the_power_flow_bulk_matches_simple_sampling():
    """The curve rests on few draws and on its chains; the check on many other draws."""
    study = {"ensemble": "erdos_renyi", "size": 12, "parameters": {"mean_degree": 5}, "depth": 4}
    result = netres.sample(POWER["observe"], **study, **BRIEF)
    rng, ensemble = np.random.default_rng(2), ErdosRenyi(12, 5)
    values = np.array([POWER["observe"](ensemble.draw(rng)) for _ in range(8000)])
    values = values[np.isfinite(values)]
    for low in np.quantile(values, [0.2, 0.5, 0.9, 0.99]) + 1e-4:
        found, count = result.probability(low), (values >= low).sum()
        error = math.hypot(found.error, math.sqrt(count) / len(values))
        assert abs(found.value - count / len(values)) < 3.5 * error


def test_the_tutorial_draws_the_last_graph_of_a_folder(swept, monkeypatch):
    connected = [graph for graph in swept[1].graphs() if graph.is_connected()]
    swept[1].write_graphs("graphs", low=connected[-1]["value"])
    monkeypatch.syspath_prepend(WORKFLOW_ROOT / "examples")
    monkeypatch.setattr("sys.argv", ["most_fragile.py", "graphs", "grid.png"])
    names = runpy.run_path(str(WORKFLOW_ROOT / "examples/most_fragile.py"))
    assert names["graph"]["value"] == swept[1].graphs()[-1]["value"]
    assert Path("grid.png").exists()
