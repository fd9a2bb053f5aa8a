"""The rules' jobs, run by their own scripts in this process, which spares each its imports."""

import signal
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
from netres.growth.claims import Reading, quantities, table
from netres.growth.ensembles import ensembles
from netres.pipeline.config import preset_config


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def planned(preset="smoke", **growth):
    return jobs.planned(preset=preset, growth=growth)


def grown_for_claims(plan):
    """The networks and the control."""
    given = plan.steps["figures/tables/growth_measures.csv"].snakemake.input
    networks = [storage.load(execute(plan, path)) for path in given.networks]
    return networks, storage.load(execute(plan, given.control))


@pytest.mark.filterwarnings("error::RuntimeWarning", "error::UserWarning")
def test_smoke_makes_every_figure_and_table_and_no_claim():
    plan = planned()
    names = {step.output for step in plan.steps.values() if "/growth_" in step.output}
    targets = [execute(plan, target) for target in names]
    assert len(targets) == 13
    tables = {target.stem: pd.read_csv(target.with_suffix(".csv")) for target in targets}
    for target in targets:
        assert len(tables[target.stem]) > 1
        if target.suffix == ".pdf":
            assert target.read_bytes().startswith(b"%PDF")
            assert (WORKFLOW_ROOT / "workflow" / "report" / f"{target.stem}.rst").exists()
    histograms = tables["growth_fig4"].groupby(["links", "attachment", "solver"])
    assert histograms["share"].sum().tolist() == pytest.approx([1] * 4)
    assert tables["growth_fig1"]["new"].sum() == 4
    assert tables["growth_measures"]["measured"].isna().all()


def test_the_paper_preset_has_the_ensembles_of_every_claim():
    few = {"networks": 2}
    plan = planned(
        "paper", degrees=few, sweep=few, histogram=few, structure=few, scaling={"nodes": 1},
        strengths={"networks": 2, "other_attachment_networks": 2}, no_growth={"steps": 40_000},
        single_precision={"betas": [10, 50], "plain_networks": 2, "permuting_networks": 2},
        squared={"structure_networks": 2, **few},
    )  # fmt: skip
    results, control = grown_for_claims(plan)
    at_few_steps = table(results, control).query("reading == ''").set_index("claim")["measured"]
    assert at_few_steps.isna()["growth_no_growth_peaked"]
    control.header["params"]["steps"] = preset_config("paper").growth.no_growth.steps
    measured = table(results, control).set_index(["reading", "claim"])["measured"].dropna()
    assert measured["", "growth_no_growth_peaked"] < 0
    studies = {study: ensembles(results, study) for study in get_args(Study)}
    assert all(len(get()) for get in quantities(studies, Reading()).values())
    squared = quantities(studies, Reading(squared=True))
    assert all(len(squared[name]()) for name in ("delta_positive", "clustering"))
    paired = quantities(studies, Reading(attachment="paired"))
    assert all(len(paired[name]()) for name in paired.keys() - {"cutoff_is_finite_size"})
    listed = YAML(typ="safe").load(WORKFLOW_ROOT / "workflow" / "claims.yaml")
    assert set(at_few_steps.index) == {e["claim"] for e in listed if e["paper"] == "growth"}


def test_the_cut_into_jobs_changes_no_result():
    tables, counts = [], []
    for seconds in (1, 1000):
        plan = planned(job_seconds=seconds, histogram={"networks": 2600})
        tables.append(pd.read_csv(execute(plan, "figures/growth_fig4.csv")))
        counts.append(len(plan.steps["figures/growth_fig4.csv"].snakemake.input.networks))
    assert counts[0] >= 3 and counts[1] == 1
    assert tables[0].drop(columns="parameters").equals(tables[1].drop(columns="parameters"))


@pytest.mark.parametrize(
    ("script", "kill"), [("grow", signal.SIGKILL), ("move_links", signal.SIGTERM)]
)
def test_a_killed_job_resumes_to_the_same_bytes(script, kill):
    plan = planned(histogram={"networks": 800}, no_growth={"steps": 200_000})
    step = steps_of(plan, script)[0]
    output = Path(step.output)
    execute(plan, step.output)
    undisturbed = output.read_bytes()
    output.unlink()

    checkpoints = Path("results/checkpoints")
    with step.start() as job:
        while job.poll() is None and not any(checkpoints.glob("*.npz")):
            time.sleep(0.01)
        time.sleep(0.1)
        job.send_signal(kill)
    assert not output.exists()
    execute(plan, step.output)
    assert "resuming from" in step.log.read_text()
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
