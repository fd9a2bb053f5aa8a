"""The whole workflow through Snakemake, and the commands that look at a finished run."""

import json
import os
import shutil
import subprocess
import sys
import zipfile

import pandas as pd
import pytest
from jobs import contents, netres

from netres.common.sources import WORKFLOW_ROOT

SMOKE = ["--config", "preset=smoke"]
FIGURES = [f"fig{n}" for n in range(1, 11)] + [f"growth_fig{n}" for n in range(1, 6)]
FIG4 = ("figures/fig4.*", "results/rung/small_world-*", "results/glue/small_world-*")


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    folder = tmp_path_factory.mktemp("whole run")
    netres("run", "--cores", "2", *SMOKE, cwd=folder)
    return folder


@pytest.fixture
def copy(finished, tmp_path):
    """Without Snakemake's own records, so that only netres can notice what is stale."""
    return shutil.copytree(finished, tmp_path / "copy", ignore=shutil.ignore_patterns(".snakemake"))


def test_every_figure_table_and_claim_is_made(finished):
    for name in FIGURES:
        assert (finished / f"figures/{name}.pdf").read_bytes().startswith(b"%PDF")
        assert len(pd.read_csv(finished / f"figures/{name}.csv"))
    assert set(pd.read_csv(finished / "figures/claims.csv")["verdict"]) == {"not measured"}


@pytest.mark.parametrize("name", ["fig4", "fig6", "fig7"])
def test_densities_are_normalised(finished, name):
    table = pd.read_csv(finished / f"figures/{name}.csv")
    mass = 10 ** table["log10_density"] * (table["cb_high"] - table["cb_low"])
    assert 0.9 < mass.sum() < 1 + 1e-6
    assert (table["log10_error"] > 0).all()


def test_the_igraph_engine_runs_whole_and_agrees(finished, copy):
    netres("run", "--cores", "2", *SMOKE, "engine=igraph", cwd=copy)
    assert contents(copy, "figures/fig4.csv") != contents(finished, "figures/fig4.csv")
    assert "agrees" in netres("compare", "--reference", finished / "figures", cwd=copy).stdout


def test_switching_back_runs_no_chain_and_restores_the_figure(finished, copy):
    netres("run", "figures/fig4.pdf", "--cores", "2", *SMOKE, "seed=2", cwd=copy)
    assert contents(copy, "figures/fig4.*") != contents(finished, "figures/fig4.*")
    shutil.rmtree(copy / ".snakemake")
    back = netres("run", "figures/fig4.pdf", "--cores", "2", *SMOKE, cwd=copy)
    assert "1 of 1 steps" in back.stderr
    assert contents(copy, "figures/fig4.*") == contents(finished, "figures/fig4.*")


def test_the_number_of_cores_changes_no_byte(finished, tmp_path):
    netres("run", "figures/fig4.pdf", "--cores", "1", *SMOKE, cwd=tmp_path)
    assert contents(tmp_path, *FIG4) == contents(finished, *FIG4)


def test_a_damaged_result_is_named_and_reaches_no_figure(copy):
    rung = next(copy.glob("results/rung/small_world-*"))
    rung.write_bytes(rung.read_bytes()[:-200])
    result = netres("run", "figures/fig4.pdf", "--cores", "1", *SMOKE, cwd=copy, check=False)
    assert result.returncode
    assert f"{rung.name} is damaged" in result.stderr
    assert f"{rung.name} is damaged" in netres("status", cwd=copy).stdout


def test_status_tells_done_from_missing(copy):
    next(copy.glob("results/rung/spatial-*")).unlink()
    netres("run", "-n", cwd=copy)  # of another preset, which must not confuse it
    lines = {line.split()[0]: line for line in netres("status", cwd=copy).stdout.splitlines()}
    assert "done" in lines["figures/fig4.pdf"]
    assert "left" in lines["figures/fig7.pdf"]


def test_a_run_becomes_a_reference_that_can_be_redrawn(copy):
    netres("reference", "mine", cwd=copy)
    provenance = json.loads((copy / "mine/provenance.json").read_bytes())
    assert provenance["config"]["preset"] == "smoke"
    assert provenance["cost"]["all"]["core_hours"] > provenance["cost"]["fig4"]["core_hours"] > 0
    netres("redraw", "--reference", "mine", cwd=copy)
    assert {path.stem for path in copy.glob("figures/redrawn/*.pdf")} > set(FIGURES)


def test_compare_finds_a_shifted_tail(finished, copy):
    table = pd.read_csv(copy / "figures/fig6.csv")
    table.loc[len(table) - 1, "log10_density"] += 10 * table["log10_error"].iloc[-1]
    table.to_csv(copy / "figures/fig6.csv", index=False)
    result = netres("compare", "--reference", finished / "figures", cwd=copy, check=False)
    assert result.returncode == 1
    assert [line.split()[0] for line in result.stdout.splitlines() if "differs" in line] == ["fig6"]


def test_the_report_has_every_figure_with_its_caption(finished):
    netres("run", "--report", "report.html", *SMOKE, cwd=finished)
    page = (finished / "report.html").read_text(encoding="utf-8")
    assert all(f"{name}.pdf" in page for name in [*FIGURES, "small_world-16"])
    assert "claims.csv" in page
    assert "68% Wilson intervals" in page


def test_a_wheel_runs_elsewhere_and_writes_nothing_into_itself(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=WORKFLOW_ROOT, check=True, capture_output=True)
    site, folder = tmp_path / "site packages", tmp_path / "my run"
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(site)
    folder.mkdir()
    files = set(site.rglob("*"))
    environment = {**os.environ, "PYTHONPATH": str(site), "PYTHONDONTWRITEBYTECODE": "1"}
    arguments = ["run", "figures/fig4.pdf", "--cores", "2", *SMOKE, "engine=igraph"]
    assert "site packages" in netres(*arguments, cwd=folder, env=environment).stderr
    assert (folder / "figures/fig4.pdf").exists()
    assert set(site.rglob("*")) == files
