"""`netres assess`, and both of its engines against the plain definitions in loads.py."""

import csv
import json
import math
import random
import subprocess
import sys

import igraph as ig
import numpy as np
import pytest
from typer.testing import CliRunner

import netres
from netres.commands.cli import app
from netres.errors import NetresError
from netres.networks import read_network
from netres.plots.loads import draw_loads, loads_figure, place_nodes
from netres.plots.maps import map_of
from netres.plots.style import new_figure
from netres.transport import assessment as module
from netres.transport.assessment import Assessment
from netres.transport.cascade import cascades
from netres.transport.loads import backup_capacity, fail_link, link_loads
from netres.transport.symmetry import unlike_links

ENGINES = ["igraph", "compiled"]
RING_WITH_TAIL = "from,to\nA,B\nB,C\nC,D\nD,E\nE,F\nF,G\nG,A\nA,Z\nB,A\nC,C\n"


def sparse(size, links, seed):
    rng = random.Random(seed)
    pairs = [rng.sample(range(size), 2) for _ in range(links)]
    return ig.Graph(size, pairs).simplify().connected_components().giant()


GRAPHS = {
    "one link": ig.Graph.Full(2),
    "triangle": ig.Graph.Full(3),
    "complete": ig.Graph.Full(8),
    "star": ig.Graph.Star(20),
    "ring": ig.Graph.Ring(41),
    "lattice": ig.Graph.Lattice([6, 7], circular=False),
    "torus": ig.Graph.Lattice([6, 6]),
    "barbell": ig.Graph.Full(4) + ig.Graph.Full(4) + [(0, 4)],
    "sparse": sparse(120, 150, seed=1),
    "dense": sparse(70, 250, seed=2),
}


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize("graph", GRAPHS.values(), ids=GRAPHS)
def test_agrees_with_the_twin(graph, engine):
    assessment, loads = Assessment(graph, engine=engine), link_loads(graph)
    twins = [fail_link(graph, loads, link) for link in range(graph.ecount())]
    assert assessment.loads == pytest.approx(loads)
    assert assessment.top_failure.increase == pytest.approx(backup_capacity(graph))
    assert sorted(assessment.bridges) == [f.link for f in twins if f.increase == math.inf]
    assert {f.link: f.increase for f in assessment.failures} == pytest.approx(
        {f.link: f.increase for f in twins if f.increase < math.inf}
    )
    assert np.all(np.diff([f.increase for f in assessment.failures]) < 1e-6)
    for failure in assessment.failures[:5]:
        damaged = graph.copy()
        damaged.delete_edges(failure.link)
        rises = np.insert(link_loads(damaged), failure.link, 0) - loads
        assert rises[failure.worst_hit] == pytest.approx(failure.increase)
    shares = [0, 0.5, 1, 2, 5]
    assert assessment.cascades(shares) == cascades(graph, loads, assessment.top_failure, shares)


@pytest.mark.parametrize("name", ["lattice", "torus", "sparse"])
def test_engines_break_ties_alike(name):
    plain, compiled = (Assessment(GRAPHS[name], engine=engine).failures for engine in ENGINES)
    assert [(f.link, f.worst_hit) for f in plain] == [(f.link, f.worst_hit) for f in compiled]


@pytest.mark.parametrize("engine", ENGINES)
def test_cores_change_nothing(engine, monkeypatch):
    monkeypatch.setattr(module, "_PROCESS_SECONDS", 0)
    one, two = (Assessment(GRAPHS["sparse"], engine=engine, cores=n).failures for n in (1, 2))
    assert one == two


@pytest.mark.parametrize("engine", ENGINES)
def test_a_ring_costs_one_failure(engine, monkeypatch):
    calls, fail = [], module._failure
    monkeypatch.setattr(module, "_failure", lambda *args: calls.append(1) or fail(*args))
    # The ring becomes a path, whose middle link carries N²/4 where each carried N²/8.
    assert Assessment(ig.Graph.Ring(600), engine=engine).top_failure.increase == 600**2 / 8
    assert len(calls) == 1


def test_symmetry_never_hides_the_worst_tied_link(monkeypatch):
    monkeypatch.setattr(module, "_MANY_TIES", 0)
    for graph in map(ig.Graph.Atlas, range(3, 1253)):  # every graph of up to seven nodes
        if graph.is_connected():
            assert Assessment(graph).top_failure.increase == pytest.approx(backup_capacity(graph))


def test_symmetry_keeps_one_link_of_each_kind():
    prism = ig.Graph.Lattice([5, 2])
    assert len(unlike_links(prism, list(range(15)))) == 2
    rigid = ig.Graph.Famous("Frucht")
    assert unlike_links(rigid, [3, 5, 8]) == [3, 5, 8]


@pytest.mark.parametrize("engine", ENGINES)
def test_too_many_paths_are_refused(engine):
    diamonds = [(3 * k + a, 3 * k + b) for k in range(1030) for a in (0, 3) for b in (1, 2)]
    with pytest.raises(NetresError, match="1e308"):
        _ = Assessment(ig.Graph(diamonds), engine=engine).loads


def test_engine_suits_the_network():
    def compiles(graph):
        assessment = Assessment(graph)
        return not isinstance(assessment._scan(failures=graph.ecount()), module.PlainScan)

    assert compiles(sparse(400, 800, seed=3))
    assert not compiles(GRAPHS["sparse"])
    assert compiles(ig.Graph.Ring(3000))


@pytest.fixture
def run(tmp_path):
    def run(text, *options):
        (tmp_path / "net.csv").write_text(text, encoding="utf-8")
        return CliRunner().invoke(app, ["assess", str(tmp_path / "net.csv"), *map(str, options)])

    return run


def test_json(run):
    data = json.loads(run(RING_WITH_TAIL, "--json", "--fb", "1,9").stdout)
    assert (data["nodes"], data["links"], data["max_load"]) == (8, 8, 9)
    assert (data["max_load_link"], data["max_load_ties"]) == (["A", "B"], 2)
    assert data["backup_capacity"] == 9  # E–F goes from 7 to 4 × 4
    assert (data["dropped"]["loops"], data["dropped"]["repeated_links"]) == (1, 1)
    assert data["bridges"] == [{"link": ["A", "Z"], "load": 7, "circuits": 1}]
    assert len(data["failures"]) == 7
    assert data["cascades"][1] == {
        "f_b": 9,
        "breaks_down": True,
        "failed_links": 2,
        "rounds": [[["A", "B"]], [data["worst_hit"]]],
    }


def test_infinite_capacity_and_skipped_parts_are_null(run):
    data = json.loads(run("a,b\nb,c\n", "--json", "--no-scan", "--no-cascade").stdout)
    assert [data[key] for key in ("backup_capacity", "failures", "cascades")] == [None] * 3
    assert "infinite" in run("a,b\nb,c\n").stdout


def test_text(run):
    text = run(RING_WITH_TAIL).stdout
    for part in (
        "1 loop, 1 repeated link. Weights and directions are ignored",
        "9.000 on A – B (the worst to lose of 2 tied links)",
        "c_b  9.000",
        "falls apart",
        "1 bridge,",
        "N-1 table",
    ):
        assert part in text
    assert text.index("N-1 table") < text.index("1 bridge,")
    assert "N-1 table" not in run(RING_WITH_TAIL, "--no-scan").stdout


def test_names_stay_text(run, tmp_path):
    text = RING_WITH_TAIL.replace("A", r"$\nothing{$").replace("B", "\x1b[2J\u202e東")
    result = run(text, "--plot", tmp_path / "loads.pdf")
    assert result.exit_code == 0
    assert r"\x1b[2J\u202e東 – $\nothing{$" in result.stdout
    assert (tmp_path / "loads.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        ("", [], "empty"),
        ("a,b\nc,d\nd,e\n", ["--json"], "3, 2 nodes: --largest-component"),
        (RING_WITH_TAIL, ["--fb", "1,x"], "--fb"),
        (RING_WITH_TAIL, ["--plot", "loads.doc"], "--plot"),
    ],
)
def test_refusals_are_one_line(run, text, options, cause):
    result = run(text, *options)
    assert (result.exit_code, result.stdout) == (1, "")
    (line,) = result.stderr.splitlines()
    assert cause in line


def test_bridges_of_several_circuits_are_listed_apart(run):
    text = RING_WITH_TAIL + "A,Z\nD,Y\nY,D\n"
    single, double = (
        part for part in run(text).stdout.split("\n\n") if part.startswith("1 bridge")
    )
    assert ("D – Y" in single, "A – Z" in single) == (True, False)
    assert "several circuits" in double
    assert "2  A – Z" in double
    data = json.loads(run(text, "--json").stdout)
    assert data["multiple_circuits"] == [{"link": ["A", "Z"], "circuits": 2}]
    assert [bridge["circuits"] for bridge in data["bridges"]] == [2, 1]


@pytest.mark.parametrize("unit", ["", "e-12", "e9"])
def test_routes_by_length_in_any_unit(run, unit):
    text = "from,to,km\na,b,1\nb,c,1\nc,d,1\nd,a,5\n".replace("1", "1" + unit).replace(
        "5", "5" + unit
    )
    data = json.loads(run(text, "--json", "--length", "km").stdout)
    # The long link is idle until b–c fails, and then carries all four pairs that b–c did.
    assert (data["max_load"], data["max_load_link"]) == (4, ["b", "c"])
    assert (data["backup_capacity"], data["worst_hit"]) == (4, ["a", "d"])
    assert data["cascades"][0]["rounds"] == [[["b", "c"]], [["a", "d"]]]
    idle = data["failures"][-1]
    assert (idle["link"], idle["increase"], idle["worst_hit"]) == (["a", "d"], 0, None)
    assert (data["length"], data["ignored"]) == ("km", ["directions"])
    assert "shortest by 'km'" in run(text, "--length", "km").stdout


def test_lengths_break_the_symmetry_of_tied_links(monkeypatch):
    monkeypatch.setattr(module, "_MANY_TIES", 0)
    rng = random.Random(1)
    for _ in range(40):
        graph = ig.Graph.Lattice([4, 2])
        graph.es["length"] = rng.choices([1, 2], k=graph.ecount())
        assessment = Assessment(graph, by_length=True)
        assert assessment.loads == pytest.approx(graph.edge_betweenness(weights="length"))
        tied = [f.increase for f in assessment.failures if f.link in assessment.top_links]
        assert assessment.top_failure.increase == pytest.approx(max(tied))
        assert backup_capacity(graph) == pytest.approx(max(tied))


def test_backup_capacity_takes_lengths():
    ring = ig.Graph.Ring(4)
    ring.es["km"] = [1e-12, 1e-12, 1e-12, 5e-12]
    assert (backup_capacity(ring), backup_capacity(ring, "km")) == (2, 4)
    ring.es["length"] = ring.es["km"]
    assert (backup_capacity(ring), backup_capacity(ring, length=False)) == (4, 2)
    with pytest.raises(ValueError, match="no attribute 'miles'"):
        backup_capacity(ring, "miles")
    for bad in (None, 0, -1, math.nan, math.inf, "3", 1):
        ring.es[0]["length"] = bad
        with pytest.raises(ValueError, match="'length'"):
            backup_capacity(ring)


@pytest.mark.parametrize("length", [None, "km"])
def test_the_function_gives_what_the_command_does(run, tmp_path, length):
    text = "from,to,km\na,b,1\nb,c,1\nc,d,1\nd,a,5\nd,e,2\ne,c,2\nb,z,1\n"
    data = json.loads(run(text, "--json", *(["--length", length] if length else [])).stdout)
    result = netres.assess(read_network(tmp_path / "net.csv", length=length).graph)
    assert result.backup_capacity == data["backup_capacity"]
    assert result.failures.to_numpy().tolist() == [
        [*row["link"], row["load"], row["increase"], *(row["worst_hit"] or [None, None])]
        for row in data["failures"]
    ]
    assert result.bridges.to_numpy().tolist() == [["b", "z", 5]]
    assert json.loads(result.cascades.to_json(orient="records")) == data["cascades"]


def test_the_function_takes_a_graph_without_names():
    result = netres.assess(ig.Graph.Star(3), fb=[1])
    assert (result.backup_capacity, len(result.failures)) == (math.inf, 0)
    assert result.cascades["rounds"].tolist() == [[[(0, 1)]]]
    assert netres.assess(ig.Graph.Ring(5), scan=False, fb=[]).failures is None
    with pytest.raises(ValueError, match="from 0 up"):
        netres.assess(ig.Graph.Ring(5), fb=[-1])


def links_table(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return {(row["from"], row["to"]): row for row in csv.DictReader(file)}


def test_csv(run, tmp_path):
    path = tmp_path / "new" / "links.csv"
    data = json.loads(run(RING_WITH_TAIL + "A,Z\n", "--csv", path, "--json").stdout)
    table = links_table(path)
    assert len(table) == len(path.read_bytes().splitlines()) - 1 == 8
    assert [table["A", "Z"][key] for key in ("circuits", "bridge", "increase")] == [
        "2",
        "True",
        "inf",
    ]
    for failure in data["failures"]:
        row = table[tuple(failure["link"])]
        assert (float(row["load"]), float(row["increase"])) == (
            failure["load"],
            failure["increase"],
        )
        assert [row["worst_hit_from"], row["worst_hit_to"]] == failure["worst_hit"]
    run(RING_WITH_TAIL, "--csv", path, "--no-scan")
    assert links_table(path)["A", "B"]["increase"] == ""


def test_names_stay_text_in_a_spreadsheet(run, tmp_path):
    names = ["=A1", "+x", "-x", "@x", "007", "1-2", "1e5"]
    text = "from,to\n" + "".join(f"Köln,{name}\n" for name in [*names, "12"])
    run(text, "--csv", tmp_path / "links.csv")
    written = {end for link in links_table(tmp_path / "links.csv") for end in link}
    assert written == {"Köln", "12", *(f"'{name}" for name in names)}


def test_no_output_replaces_the_input(run, tmp_path):
    (tmp_path / "alias.svg").symlink_to(tmp_path / "net.csv")
    for option, name in [("--csv", "net.csv"), ("--csv", "x/../net.csv"), ("--plot", "alias.svg")]:
        result = run(RING_WITH_TAIL, option, tmp_path / name)
        assert (result.exit_code, "own file" in result.stderr) == (1, True)
        assert (tmp_path / "net.csv").read_text() == RING_WITH_TAIL


def test_a_plot_that_cannot_be_written(run, tmp_path):
    assert "cannot write" in run(RING_WITH_TAIL, "--plot", tmp_path / "net.csv" / "a.png").stderr


def test_heavier_links_are_wider_and_on_top():
    positions, links = np.array([[0, 0], [1, 0], [0, 1]]), np.array([[0, 1], [1, 2], [0, 2]])
    lines = draw_loads(new_figure().add_subplot(), positions, links, np.array([5.0, 1, 2]))
    assert lines.get_segments()[-1].tolist() == [[0, 0], [1, 0]]
    assert np.all(np.diff(lines.get_linewidths()) > 0)


@pytest.mark.parametrize("graph", [*GRAPHS.values(), ig.Graph.Star(1200)], ids=[*GRAPHS, "large"])
def test_every_node_gets_its_own_place(graph):
    positions = place_nodes(graph)
    assert np.isfinite(positions).all()
    assert len(np.unique(positions, axis=0)) == graph.vcount()


def test_nodes_with_coordinates_are_drawn_on_a_map():
    graph = ig.Graph.Ring(4)
    graph.vs["Longitude"], graph.vs["Latitude"] = [178, -178, -178, None], [59, 59, 61, None]
    axes = loads_figure(graph, link_loads(graph), "abcd", {0: "top"}).axes[0]
    places = axes.collections[1].get_offsets()
    assert places[:3].tolist() == [[178, 59], [182, 59], [182, 61]]
    assert places[3].tolist() == pytest.approx([180, 60], abs=0.11)
    assert axes.get_aspect() == pytest.approx(2, rel=0.01)  # a degree east is half as long at 60°
    assert "no coordinates" in axes.get_legend_handles_labels()[1][-1]


@pytest.mark.parametrize(
    ("x", "mapped"),
    [([0, 1, 2, 3], True), ([0] * 4, False), ([1, None, None, None], False), ([*"abcd"], False)],
)
def test_a_map_needs_the_places_of_most_nodes(x, mapped):
    graph = ig.Graph.Ring(4)
    graph.vs["x"], graph.vs["y"] = x, 0
    assert (map_of(graph) is not None) == mapped


def test_help_needs_no_heavy_import():
    code = "import sys, netres.commands.assess; print({'igraph', 'numpy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
