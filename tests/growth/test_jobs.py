"""The planned jobs, run by their own scripts in this process, which spares each its imports."""

import signal
import subprocess
import sys
import time
from pathlib import Path
from typing import get_args

import jobs
import pandas as pd
import pytest
from jobs import execute, steps_of
from ruamel.yaml import YAML

from netres import storage
from netres.common.sources import WORKFLOW_ROOT
from netres.errors import NetresError
from netres.growth.batches import Study
from netres.growth.claims import Reading, measure_claims, quantities
from netres.growth.ensembles import ensembles
from netres.pipeline.config import load_config

# Runs a job as the workflow does, but with frequent checkpoints.
EAGER = """
import netres.common.checkpoint, netres.pipeline.launch
netres.common.checkpoint.SECONDS_BETWEEN_SAVES = 0.05
netres.pipeline.launch.main()
"""


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def planned(preset="smoke", **growth):
    plan = jobs.planned(preset=preset, growth=growth)
    return plan, next(path for path in plan.steps if "/growth_claims-" in path)


def table_at(path):
    return storage.table_of(storage.load(path))


@pytest.mark.filterwarnings("error::RuntimeWarning", "error::UserWarning")
def test_smoke_makes_every_figure_and_table_and_no_claim():
    plan, claims = planned()
    targets = [execute(plan, target) for target in plan.targets if "growth" in target]
    assert len(targets) == 10
    tables = {target.stem: pd.read_csv(target.with_suffix(".csv")) for target in targets}
    for target in targets:
        assert len(tables[target.stem]) > 1
        if target.suffix == ".pdf":
            assert target.read_bytes().startswith(b"%PDF")
            assert (WORKFLOW_ROOT / "workflow" / "report" / f"{target.stem}.rst").exists()
    histograms = tables["growth_fig4"].groupby(["links", "attachment", "solver"])
    assert histograms["share"].sum().tolist() == pytest.approx([1] * 4)
    assert tables["growth_fig1"]["new"].sum() == 4
    assert table_at(execute(plan, claims)).empty


def test_the_paper_preset_has_the_ensembles_of_every_claim():
    few = {"networks": 2}
    plan, claims = planned(
        "paper", degrees=few, sweep=few, histogram=few, structure=few, scaling={"nodes": 1},
        strengths={"networks": 2, "other_attachment_networks": 2}, no_growth={"steps": 40_000},
    )  # fmt: skip
    execute(plan, claims)
    inputs = plan.steps[claims].inputs
    results, control = list(map(storage.load, inputs["networks"])), storage.load(inputs["control"])
    assert "growth_no_growth_peaked" not in set(table_at(claims)["claim"])
    control.header["params"]["steps"] = load_config({}).growth.no_growth.steps
    studies = {study: ensembles(results, study) for study in get_args(Study)}
    measured = {f"growth_{name}": get() for name, get in quantities(studies, Reading()).items()}
    measured |= {row["claim"]: row for row in measure_claims(results, control)}
    paired = quantities(studies, Reading(attachment="paired"))
    assert all(len(paired[name]()) for name in paired.keys() - {"cutoff_is_finite_size"})
    listed = YAML(typ="safe").load(WORKFLOW_ROOT / "workflow" / "claims.yaml")
    assert set(measured) == {entry["claim"] for entry in listed if entry["paper"] == "growth"}


def test_the_cut_into_jobs_changes_no_result():
    tables, counts = [], []
    for seconds in (1, 1000):
        plan, _ = planned(job_seconds=seconds, histogram={"networks": 2600})
        (table,) = plan.behind(["figures/growth_fig4.pdf"])[-1].needs
        tables.append(storage.load(execute(plan, table)).arrays["csv"].tobytes())
        counts.append(len(plan.steps[table].needs))
    assert counts[0] >= 3 and counts[1] == 1
    assert tables[0] == tables[1]


@pytest.mark.parametrize(
    ("script", "kill"), [("grow", signal.SIGKILL), ("move_links", signal.SIGTERM)]
)
def test_a_killed_job_resumes_to_the_same_bytes(script, kill, caplog):
    plan, _ = planned(histogram={"networks": 800}, no_growth={"steps": 200_000})
    step = steps_of(plan, script)[0]
    output = Path(step.output)
    execute(plan, step.output)
    undisturbed = output.read_bytes()
    output.unlink()

    checkpoints = Path("results/checkpoints")
    with subprocess.Popen([sys.executable, "-c", EAGER, step.spec()]) as job:
        while job.poll() is None and not any(checkpoints.glob("*.npz")):
            time.sleep(0.01)
        time.sleep(0.1)
        job.send_signal(kill)
    assert not output.exists()
    caplog.set_level("INFO", "netres")
    execute(plan, step.output)
    assert "resuming from" in caplog.text
    assert output.read_bytes() == undisturbed
    assert not any(checkpoints.glob("*.npz"))


@pytest.mark.parametrize(
    ("growth", "message"),
    [
        ({"degrees": {"size": 10**6}}, r"growth\.degrees\.size"),
        ({"sweep": {"betas": [-1]}}, r"growth\.sweep\.betas"),
        ({"degrees": {"cutoff": -1}}, r"growth\.degrees\.cutoff"),
        ({"fit_degrees": {"lowest": 14}}, "three degrees"),
        ({"start_size": 20}, "starting nodes"),
    ],
)
def test_impossible_settings_are_refused_before_any_job(growth, message):
    with pytest.raises(NetresError, match=message):
        planned(**growth)
