"""A result's path changes with all that it depends on, and with nothing else."""

import ast
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from jobs import planned

from netres.common.sources import PACKAGE, SCRIPTS, WORKFLOW_ROOT
from netres.errors import NetresError
from netres.pipeline import keys
from netres.pipeline.config import config_with
from netres.pipeline.studies import studies_of

LIST_RESULTS = """
from jobs import planned
plan = planned()
print(*plan.steps, plan.steps["figures/fig4.pdf"].snakemake.input.settings, sep="\\n")
"""


def chains(**config):
    return {path for path in planned(**config).steps if "/rung-" in path or "/pilot-" in path}


@pytest.fixture(scope="module")
def usual(tmp_path_factory):
    """The chains of the smoke preset."""
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(tmp_path_factory.mktemp("usual"))
        return chains()


def test_an_added_size_adds_only_its_own_chains(usual):
    before, after = usual, chains(sizes=[16, 20])
    assert all("either_end" in path for path in before - after)  # it follows the largest size
    assert after - before
    assert all("/N20/" in path for path in after - before)


@pytest.mark.parametrize("change", [{"seed": 2}, {"engine": "igraph"}, {"moves": "paper"}])
def test_other_parameters_share_no_chain(usual, change):
    assert not usual & chains(**change)


def test_one_ensembles_parameter_changes_only_its_chains(usual):
    changed = usual - chains(ensembles={"small_world": {"rewiring": 0.2}})
    assert changed == {path for path in usual if "small_world" in path}


def test_more_steps_keep_the_ladder(usual):
    kept = usual & chains(sampling={"steps": 999})
    assert kept == {path for path in usual if "/pilot-" in path}


def test_an_upgraded_library_shares_no_chain(usual, monkeypatch):
    version = keys._version
    monkeypatch.setattr(keys, "_version", lambda name: "99" if name == "igraph" else version(name))
    assert not usual & chains()


def test_no_simulation_keeps_its_path_under_other_params():
    changes = {
        "sizes": [17],
        "sampling": {"draws": 201, "burn_in": 26},
        "transport": {
            "failures": {"networks": 22},
            "cascades": {"backup_shares": [1]},
            "census": 2000,
            "cold": {"sweeps": 13},
            "equilibration": {"repeats": 3},
            "split": {"repeats": 3},
        },
        "growth": {"patience": 99_999, "no_growth": {"beta": 99}},
    }
    before = planned().steps
    for key, value in {**changes, "seed": 2, "engine": "igraph"}.items():
        for path, step in planned(**{key: value}).steps.items():
            if path.startswith("results/") and path in before:
                assert step.snakemake.params == before[path].snakemake.params, path
                assert step.snakemake.input == before[path].snakemake.input, path


def test_no_job_writes_under_another_configs_key(usual):
    with pytest.raises(NetresError, match="another config"):
        planned(min(usual), seed=1, engine="igraph")


def imported_files(file):
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.ImportFrom) and node.module.startswith("netres"):
            module = PACKAGE.parent / node.module.replace(".", "/")
            paths = [module, *(module / alias.name for alias in node.names)]
            yield from filter(Path.exists, (path.with_suffix(".py") for path in paths))


@pytest.mark.parametrize("packages", [keys.TRANSPORT_CODE, keys.GROWTH_CODE])
def test_a_key_covers_all_that_its_packages_import(packages):
    files = set(keys.sampler(packages).files)
    library = files - {*SCRIPTS.glob("*.py"), PACKAGE / "pipeline/job.py"}
    assert {found for file in library for found in imported_files(file)} <= files


@pytest.fixture(scope="module")
def unedited(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(tmp_path_factory.mktemp("unedited"))
        plan = planned()
    return {*plan.steps, plan.steps["figures/fig4.pdf"].snakemake.input.settings}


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
        ("src/netres/plots/figures/density.py", "height=", "width=", "/settings/", "npz"),
        ("src/netres/transport/engine/vectors.py", r"\Z", "EDITED = 1", "/rung-", "growth-"),
        ("src/netres/growth/roots.py", r"\Z", "EDITED = 1", "/growth-", "/rung-"),
        ("workflow/claims.yaml", r"published: 0\.102", "published: 0.2", "/settings/", "npz"),
    ],
)
def test_edited_code_changes_what_uses_it(unedited, file, pattern, new, changed, unchanged):
    results = results_after([(file, pattern, new)]) - unedited
    assert any(changed in path for path in results)
    assert not any(re.search(unchanged, path) for path in results)


def test_comments_docstrings_and_a_new_public_name_change_nothing(unedited):
    edits = [
        ("src/netres/rare/rungs/rung.py", r"\Z", "# a comment"),
        ("src/netres/rare/runner.py", r'\A"""', '"""Edited. '),
        ("scripts/rung.py", r'\A"""', '"""Edited. '),
        ("src/netres/__init__.py", "_HOMES = {", '_HOMES = {"digest": "netres.common.sources",'),
    ]
    assert results_after(edits) == unedited


def test_an_edit_of_the_clones_own_config_beats_the_preset():
    results = results_after([("config.yaml", r"sizes: \[50, 100, 200, 400\]", "sizes: [18]")])
    assert {path.split("/")[2] for path in results if "/rung-" in path} == {"N18"}


@pytest.mark.parametrize(("size", "rungs"), [(50, 5), (100, 5), (200, 9), (400, 18), (1600, 36)])
def test_the_fragile_tail_has_more_rungs_at_larger_sizes(size, rungs):
    studies = studies_of(config_with({"sizes": [size]}))
    assert studies["small_world", size].schedule.rungs == {"upper": rungs, "lower": 6}
