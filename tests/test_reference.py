"""The committed run is this code's: slices of it are computed anew, and give the same numbers.

If one of these fails after a change to a sampler, run the default workflow and `make reference`.
"""

import json
from dataclasses import asdict
from pathlib import Path

import pandas as pd
import pytest
from jobs import execute, planned

from netres.common.checkpoint import checkpointed
from netres.common.sources import REFERENCE
from netres.growth.batches import Batch
from netres.growth.model import Model
from netres.growth.sampling import grow_batches
from netres.growth.tables import subsets
from netres.pipeline.config import preset_config
from netres.rare.rungs.stored import unpack_rung
from netres.storage import Stored, load


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def assert_same(ours, name, query, columns):
    committed = pd.read_csv(REFERENCE / f"{name}.csv").query(query)
    assert len(committed)
    assert ours[columns].to_numpy(float) == pytest.approx(
        committed[columns].to_numpy(float), rel=1e-6, nan_ok=True
    )


@pytest.mark.parametrize(("preset", "folder"), [("paper", "."), ("extended", "extended")])
def test_the_committed_run_had_todays_preset(preset, folder):
    run = json.loads((REFERENCE / folder / "provenance.json").read_bytes())
    assert run["config"] == preset_config(preset).model_dump(mode="json")


def test_the_smallest_small_worlds_whole_curve():
    plan = planned("figures/fig4.csv", preset="paper", sizes=[50])
    ours = pd.read_csv(execute(plan, "figures/fig4.csv"))
    assert_same(ours, "fig4", "size == 50", ["cb_low", "log10_density", "log10_error"])


@pytest.mark.parametrize("ensemble", ["erdos_renyi", "spatial"])
def test_draws_pilots_ladder_and_a_rung_that_uses_every_move(ensemble):
    plan = planned(f"figures/diagnostics/{ensemble}-50.pdf", preset="paper", sizes=[50])
    (path,) = (path for path in plan.steps if "/round2/rung-upper3" in path)
    rung = unpack_rung(load(execute(plan, path)))
    found = {**rung.bias._asdict(), "steps": rung.steps, "samples": rung.run().effective_samples}
    query = f"ensemble == '{ensemble}' and size == 50 and rung == 'upper 4'"
    assert_same(pd.DataFrame([found]), "tables/rungs", query, list(found))


@pytest.mark.parametrize(("links", "beta"), [("signed", 10.0), ("weighted", 30.0)])
def test_one_point_of_the_growth_models_sweep(links, beta):
    config = preset_config("paper")
    sweep = config.growth.sweep
    batch = Batch("sweep", Model(sweep.size, beta, links=links), 0, sweep.networks)
    with checkpointed(Path("checkpoint.npz")) as checkpoint:
        arrays = grow_batches([batch], config.seed, checkpoint)
    grown = Stored({"params": {"seed": config.seed, "batches": [asdict(batch)]}}, arrays)
    columns = ["share", "mean_lambda_max", "in_exponent", "out_exponent", "gap_to_eq4"]
    query = f"links == '{links}' and beta == {beta}"
    assert_same(subsets.table([grown], (2, 15)), "tables/growth_subsets", query, columns)
