"""The planned jobs, run by their own scripts in this process, which spares each its imports."""

import runpy
import signal
import subprocess
import sys
import time
from pathlib import Path

import pandas as pd
import pytest
from netres.plan.graph import Plan
from netres.plan.growth import plan_growth
from ruamel.yaml import YAML

from netres import storage
from netres.common.sources import SCRIPTS, WORKFLOW_ROOT
from netres.errors import NetresError
from netres.growth.claims import quantities
from netres.pipeline.config import load_config

# Runs a script as the workflow does, but with frequent checkpoints.
EAGER = """
import runpy, sys, netres.common.checkpoint
netres.common.checkpoint.SECONDS_BETWEEN_SAVES = 0.05
runpy.run_path(sys.argv.pop(1), run_name="__main__")
"""


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def planned(preset="smoke", **growth):
    plan = Plan(note="")
    return plan, plan_growth(plan, load_config({"preset": preset, "growth": growth}))


def execute(steps):
    for step in steps:
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(sys, "argv", [step.script, step.spec])
            runpy.run_path(str(SCRIPTS / step.script), run_name="__main__")


def steps_of(plan, script):
    return [step for step in plan.steps.values() if step.script == script]


@pytest.mark.filterwarnings("error::RuntimeWarning", "error::UserWarning")
def test_smoke_makes_every_figure_and_table_and_no_claim():
    plan, claims = planned()
    execute(plan.steps.values())
    assert len(plan.targets) == 10
    for target in map(Path, plan.targets):
        assert len(pd.read_csv(target.with_suffix(".csv"))) > 1
        if target.suffix == ".pdf":
            assert target.read_bytes().startswith(b"%PDF")
            assert (WORKFLOW_ROOT / "workflow" / "report" / f"{target.stem}.rst").exists()
    histograms = pd.read_csv("figures/growth_fig4.csv").groupby(["links", "attachment", "solver"])
    assert histograms["share"].sum().tolist() == pytest.approx([1] * 4)
    assert pd.read_csv("figures/growth_fig1.csv")["new"].sum() == 4
    assert storage.load_table(Path(claims)).empty


def test_the_paper_preset_has_the_ensembles_of_every_claim():
    few = {"networks": 2}
    plan, claims = planned(
        "paper", degrees=few, sweep=few, histogram=few, structure=few, scaling={"nodes": 1},
        strengths={"networks": 2, "other_attachment_networks": 2}, no_growth={"steps": 40_000},
    )  # fmt: skip
    execute(plan.behind([claims]))
    inputs = plan.steps[claims].inputs
    results, (control,) = (
        [storage.load(Path(path)) for path in inputs[name]] for name in ("networks", "control")
    )
    assert "growth_no_growth_peaked" not in set(storage.load_table(Path(claims))["claim"])
    control.header["params"]["steps"] = load_config({}).growth.no_growth.steps
    measured = {f"growth_{name}": get() for name, get in quantities(results, control).items()}
    listed = YAML(typ="safe").load(WORKFLOW_ROOT / "workflow" / "claims.yaml")
    assert set(measured) == {entry["claim"] for entry in listed if entry["paper"] == "growth"}


def test_the_cut_into_jobs_changes_no_result():
    tables, jobs = [], []
    for seconds in (1, 1000):
        plan, _ = planned(job_seconds=seconds, histogram={"networks": 2600})
        (table,) = plan.steps["figures/growth_fig4.pdf"].needs
        execute(plan.behind([table]))
        tables.append(storage.table_bytes(Path(table)))
        jobs.append(len(steps_of(plan, "grow.py")))
    assert jobs[0] >= 3 and jobs[1] == 1
    assert tables[0] == tables[1]


@pytest.mark.parametrize(
    ("script", "kill"), [("grow.py", signal.SIGKILL), ("move_links.py", signal.SIGTERM)]
)
def test_a_killed_job_resumes_to_the_same_bytes(script, kill, caplog):
    plan, _ = planned(histogram={"networks": 800}, no_growth={"steps": 200_000})
    (step,) = steps_of(plan, script)
    output = Path(step.output)
    execute([step])
    undisturbed = output.read_bytes()
    output.unlink()

    checkpoint = Path("results/checkpoints") / output.name
    with subprocess.Popen([sys.executable, "-c", EAGER, SCRIPTS / script, step.spec]) as job:
        while job.poll() is None and not checkpoint.exists():
            time.sleep(0.01)
        time.sleep(0.1)
        job.send_signal(kill)
    assert not output.exists()
    execute([step])
    assert "resuming from" in caplog.text
    assert output.read_bytes() == undisturbed
    assert not checkpoint.exists()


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
