"""A result's path changes with all that it depends on, and with nothing else."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from jobs import planned

from netres.common.sources import WORKFLOW_ROOT

LIST_RESULTS = """
from jobs import planned
print(*planned().steps, sep="\\n")
"""


def chains(**config):
    return {path for path in planned(**config).steps if "/rung-" in path or "/pilot-" in path}


def test_an_added_size_adds_only_its_own_chains():
    before, after = chains(sizes=[16]), chains(sizes=[16, 20])
    assert all("either_end" in path for path in before - after)  # it follows the largest size
    assert after - before
    assert all("/N20/" in path for path in after - before)


@pytest.mark.parametrize("change", [{"seed": 2}, {"engine": "igraph"}, {"moves": "paper"}])
def test_other_parameters_share_no_chain(change):
    assert not chains() & chains(**change)


def test_one_ensembles_parameter_changes_only_its_chains():
    changed = chains() - chains(ensembles={"small_world": {"rewiring": 0.2}})
    assert changed == {path for path in chains() if "small_world" in path}


def test_more_steps_keep_the_ladder():
    kept = chains() & chains(sampling={"steps": 999})
    assert kept == {path for path in chains() if "/pilot-" in path}


@pytest.fixture(scope="module")
def unedited():
    return set(planned().steps)


def results_after(edits):
    """In a copy of the code with these replacements."""
    for name in ("src", "scripts", "workflow"):
        shutil.copytree(WORKFLOW_ROOT / name, name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("config.yaml", "Snakefile"):
        shutil.copy(WORKFLOW_ROOT / name, ".")
    for file, pattern, new in edits:
        text, count = re.subn(pattern, new, Path(file).read_text("utf-8"), count=1)
        assert count
        Path(file).write_text(text, "utf-8")
    environment = {**os.environ, "PYTHONPATH": f"src:{WORKFLOW_ROOT / 'tests'}"}
    command = [sys.executable, "-c", LIST_RESULTS]
    return set(subprocess.check_output(command, env=environment, text=True).splitlines())


@pytest.mark.parametrize(
    ("file", "pattern", "new", "changed", "unchanged"),
    [
        ("src/netres/plots/figures/density.py", "height=", "width=", "/fig4.pdf", r"npz|/fig8"),
        ("src/netres/rare/gluing.py", "np.linalg.solve", "np.linalg.lstsq", "/glued-", "/rung-"),
        ("src/netres/transport/engine/vectors.py", r"\Z", "EDITED = 1", "/rung-", "/growth/"),
        ("workflow/claims.yaml", r"published: 0\.102", "published: 0.2", "/fig8.pdf", "/glued-"),
    ],
)
def test_edited_code_changes_what_uses_it(unedited, file, pattern, new, changed, unchanged):
    results = results_after([(file, pattern, new)]) - unedited
    assert any(changed in path for path in results)
    assert not any(re.search(unchanged, path) for path in results)


NEW_ENSEMBLE = """
@dataclass(frozen=True)
class Matchings(Ensemble):
    name = "matchings"
    share: float = 0.5
"""


def test_comments_docstrings_and_unrelated_code_change_nothing(unedited):
    edits = [
        ("src/netres/common/benchmark.py", "process_time", "monotonic"),
        ("src/netres/rare/rung.py", r"\Z", "# a comment"),
        ("src/netres/rare/runner.py", "Runs a chain", "Advances a chain"),
        ("src/netres/graphs/ensembles.py", r"\Z", NEW_ENSEMBLE),
    ]
    assert results_after(edits) == unedited


def test_an_edit_of_the_clones_own_config_beats_the_preset():
    results = results_after([("config.yaml", r"sizes: \[50, 100, 200, 400\]", "sizes: [18]")])
    assert {path.split("/")[2] for path in results if "/rung-" in path} == {"N18"}


@pytest.mark.parametrize(("size", "rungs"), [(50, 5), (100, 5), (200, 9), (400, 18), (1600, 36)])
def test_the_fragile_tail_has_more_rungs_at_larger_sizes(size, rungs):
    paths = chains(sizes=[size], sampling={"upper_rungs": 18})
    assert sum(f"/small_world/N{size}/seed1/rung-upper" in path for path in paths) == rungs
