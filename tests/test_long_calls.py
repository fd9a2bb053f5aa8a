"""`netres.sample` with a folder, under signals, and as a notebook shows it."""

import contextlib
import functools
import subprocess
import sys
import time
import types

import igraph as ig
import psutil
import pytest
from matplotlib.figure import Figure

import netres
from netres.common.checkpoint import Checkpoint
from netres.graphs.guided_chain import GuidedGraphChain
from netres.studies.identity import key_of

SMALL = {"ensemble": "erdos_renyi", "size": 8, "parameters": {"mean_degree": 2}, "progress": False}
BRIEF = {**SMALL, "depth": 2, "draws": 500, "wanted_samples": 30}
CLIQUES = {**BRIEF, "depth": 5, "integer": True, "lower_rungs": 0, "budget": 4}


@pytest.fixture
def blocks(monkeypatch):
    """Counts the blocks of steps that run, and interrupts the call at the number `limit`."""
    counter, advance = types.SimpleNamespace(count=0, limit=None), GuidedGraphChain.advance

    def counted(chain, *arguments):
        counter.count += 1
        if counter.count == counter.limit:
            raise KeyboardInterrupt
        return advance(chain, *arguments)

    monkeypatch.setattr(GuidedGraphChain, "advance", counted)
    return counter


def test_an_interrupted_call_resumes_to_the_same_numbers_and_goes_on(tmp_path, blocks):
    def counted(**keywords):
        blocks.count = 0
        return netres.sample(ig.Graph.ecount, **BRIEF, **keywords).table, blocks.count

    whole, all_blocks = counted()
    blocks.limit = all_blocks - 5
    with pytest.raises(KeyboardInterrupt):
        counted(folder=tmp_path)
    blocks.limit = None
    resumed, further = counted(folder=tmp_path)
    assert resumed.equals(whole)
    assert 0 < further < 50
    assert counted(folder=tmp_path)[1] == 0
    assert counted(folder=tmp_path, seeds=2)[1] < 1.5 * all_blocks
    finer = {"target_error": 0.05, "most_effort": 3}
    (afresh, fresh_blocks), (went_on, further) = counted(**finer), counted(**finer, folder=tmp_path)
    assert went_on.equals(afresh)
    assert further == fresh_blocks - all_blocks


@pytest.mark.parametrize("stop", [3, 12, 25, 45])
def test_an_end_rung_resumes_from_any_block(stop, tmp_path, monkeypatch, clique_table):
    """Its searches, scouts and chains each start from states that an earlier part has left."""
    offer = Checkpoint.offer

    def interrupting(checkpoint, snapshot, done, total):
        if checkpoint.path.name.startswith("end-") and done == stop:
            checkpoint.save(snapshot())
            raise KeyboardInterrupt

    monkeypatch.setattr(Checkpoint, "offer", interrupting)
    with pytest.raises(KeyboardInterrupt):
        netres.sample(ig.Graph.clique_number, **CLIQUES, folder=tmp_path)
    monkeypatch.setattr(Checkpoint, "offer", offer)
    resumed = netres.sample(ig.Graph.clique_number, **CLIQUES, folder=tmp_path)
    assert resumed.table.equals(clique_table)


@pytest.fixture(scope="module")
def clique_table():
    return netres.sample(ig.Graph.clique_number, **CLIQUES).table


def test_a_changed_file_that_a_function_reads_is_noticed(tmp_path):
    def observe(graph):
        return min(graph.ecount(), len(file.read_text()))

    keywords = {**BRIEF, "depth": 4, "integer": True, "lower_rungs": 0, "folder": tmp_path}
    (file := tmp_path / "top.txt").write_text("x" * 28)
    netres.sample(observe, **keywords)
    file.write_text("x" * 17)
    with pytest.raises(netres.NetresError, match="has changed"):
        netres.sample(observe, **keywords)


def test_a_changed_function_never_gets_the_old_results(tmp_path):
    """The two differ only far out in the tail, where no few draws could tell."""
    keywords = {**BRIEF, "depth": 4, "integer": True, "lower_rungs": 0, "folder": tmp_path}
    tops = [netres.sample(lambda g, top=top: min(g.ecount(), top), **keywords) for top in (17, 18)]
    assert [result.values[-1] for result in tops] == [17, 18]


SOURCE = """
import functools, types
import numpy as np
LIMIT, TABLE, WORDS = 3, np.zeros(2000), {"a", "b", "c"}
class Scale:
    def __init__(self): self.factor = 2
    def __call__(self, x): return self.factor * x
@functools.cache
def helper(x): return x + 1 if x else helper(1)
def boxed(x): return x - 7
boxed.top = 1
scale, box = Scale(), types.SimpleNamespace(inside=boxed)
def observe(graph): return [box.inside(scale(helper(LIMIT))) + TABLE[1000] for _ in WORDS]
"""


def key_in(source):
    module = sys.modules["__main__"]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(module, "__file__", None, raising=False)
        exec(compile(source, "cell.py", "exec"), names := {"__name__": "__main__"})
        return key_of(functools.partial(names["observe"]))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("= 3,", "= 4,"),
        ("def boxed", "TABLE[1000] = 1\ndef boxed"),
        ('"c"', '"d"'),
        ("factor = 2", "factor = 3"),
        ("factor * x", "factor + x"),
        ("x + 1", "x + 2"),
        ("x - 7", "x - 8"),
        ("boxed.top = 1", "boxed.top = 2"),
    ],
)
def test_a_key_follows_all_that_a_function_refers_to_and_not_its_place(old, new):
    assert key_in(SOURCE) == key_in(f"# a comment\n\n{SOURCE}") != key_in(SOURCE.replace(old, new))


def test_a_terminated_call_leaves_no_worker(tmp_path):
    code = (
        "import netres, pathlib\n"
        "def observe(graph): pathlib.Path('begun').touch(); return graph.ecount()\n"
        "netres.sample(observe, ensemble='erdos_renyi', size=300, depth=100, cores=2)"
    )
    command = [sys.executable, "-c", code]
    with subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.DEVNULL) as call:
        while not (tmp_path / "begun").exists() and call.poll() is None:
            time.sleep(0.05)
        workers = psutil.Process(call.pid).children(recursive=True)
        call.terminate()
    assert len(workers) >= 2

    def is_alive(worker):
        with contextlib.suppress(psutil.NoSuchProcess):
            return worker.status() != psutil.STATUS_ZOMBIE

    deadline = time.monotonic() + 30
    while any(map(is_alive, workers)) and time.monotonic() < deadline:
        time.sleep(0.1)
    assert not any(map(is_alive, workers))


@pytest.fixture(scope="module")
def swept():
    keywords = {**BRIEF, "upper_rungs": 0, "lower_rungs": 0}
    return netres.sweep(ig.Graph.ecount, {"mean_degree": [2, 3]}, **keywords)


def test_curves_on_one_axes_can_be_told_apart(swept):
    axes = Figure().add_subplot()
    for result in (*swept, swept[0]):
        result.plot(axes=axes)
    swept[1].plot(axes=axes, c="black", label="mine", ms=7)
    lines = [container.lines[0] for container in axes.containers]
    names = [text.get_text() for text in axes.get_legend().get_texts()]
    assert len({line.get_color() for line in lines}) == len(set(names)) == 4
    assert names[1].endswith("mean_degree = 3")
    assert (lines[3].get_color(), lines[3].get_markersize(), names[3]) == ("black", 7, "mine")


def test_a_sweep_prints_as_one_table(swept):
    title, header, *rows = repr(swept).splitlines()
    assert (title, header.split()[:3]) == ("observable", ["size", "mean_degree", "bins"])
    assert [row.split()[:2] for row in rows] == [["8", "2"], ["8", "3"]]
