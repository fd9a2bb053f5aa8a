"""A result's path changes with all that it depends on, and with nothing else."""

import os
import shutil
import subprocess
import sys

import pytest
from jobs import planned

from netres.common.sources import WORKFLOW_ROOT

LIST_RESULTS = """
from netres.pipeline.config import load_config
from netres.plan import build_plan
for step in build_plan(load_config({"preset": "smoke"})).steps.values():
    print(step.output, step.key)
"""


def chains(**config):
    return {path for path in planned(**config).steps if "/rung/" in path or "/pilot/" in path}


def test_an_added_size_adds_only_its_own_chains():
    before, after = chains(sizes=[16]), chains(sizes=[16, 20])
    assert before < after
    assert all("-20-" in path for path in after - before)


@pytest.mark.parametrize("change", [{"seed": 2}, {"engine": "igraph"}, {"moves": "paper"}])
def test_other_parameters_share_no_chain(change):
    assert not chains() & chains(**change)


def test_one_ensembles_parameter_changes_only_its_chains():
    changed = chains() - chains(ensembles={"small_world": {"rewiring": 0.2}})
    assert changed == {path for path in chains() if "small_world" in path}


def test_more_steps_keep_the_ladder():
    kept = chains() & chains(sampling={"steps": 999})
    assert kept == {path for path in chains() if "/pilot/" in path}


@pytest.mark.parametrize(
    ("file", "changed", "unchanged"),
    [
        ("scripts/figures/density.py", "figures/fig4.pdf", "results/"),
        ("src/netres/plots/style.py", "figures/fig4.pdf", "results/rung/"),
        ("src/netres/rare/gluing.py", "results/glue/", "results/rung/"),
        ("src/netres/transport/engine/vectors.py", "results/rung/", "results/grow/"),
    ],
)
def test_edited_code_changes_what_uses_it(tmp_path, file, changed, unchanged):
    for name in ("src", "scripts", "workflow"):
        shutil.copytree(WORKFLOW_ROOT / name, name)
    shutil.copy(WORKFLOW_ROOT / "config.yaml", ".")

    def results():
        environment = {**os.environ, "PYTHONPATH": "src"}
        command = [sys.executable, "-c", LIST_RESULTS]
        return set(subprocess.check_output(command, env=environment, text=True).splitlines())

    before = results()
    with (tmp_path / file).open("a") as code:
        code.write("# edited\n")
    new = results() - before
    assert any(line.startswith(changed) for line in new)
    assert not any(line.startswith(unchanged) for line in new)


@pytest.mark.parametrize(("size", "rungs"), [(50, 5), (100, 5), (200, 9), (400, 18), (1600, 36)])
def test_the_fragile_tail_has_more_rungs_at_larger_sizes(size, rungs):
    paths = chains(sizes=[size], sampling={"upper_rungs": 18})
    assert sum(f"/small_world-{size}-upper" in path for path in paths) == rungs
