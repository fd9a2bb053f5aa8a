"""The whole workflow through Snakemake, and the commands that look at a finished run."""

import json
import os
import platform
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pandas as pd
import processors
import pytest
from jobs import contents, netres
from matplotlib.image import imread

from netres import __version__, load
from netres.common.sources import REFERENCE, WORKFLOW_ROOT
from netres.pipeline.labels import corner_note
from netres.plots.style import HALF_WIDTH

SMOKE = ["--config", "preset=smoke"]
FIGURES = [f"fig{n}" for n in range(1, 11)] + [f"growth_fig{n}" for n in range(1, 6)]
FIG4 = ("figures/fig4.*", "results/small_world/**/rung-*", "results/small_world/**/glued.npz")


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
    assert (finished / "figures/article.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize("name", ["fig4", "fig6", "fig7"])
def test_densities_are_normalised(finished, name):
    table = pd.read_csv(finished / f"figures/{name}.csv")
    mass = 10 ** table["log10_density"] * (table["cb_high"] - table["cb_low"])
    assert 1 - 1e-4 < mass.sum() < 1 + 1e-6
    assert (table["log10_error"] > 0).all()


def test_the_igraph_engine_runs_every_kind_of_chain_and_agrees(finished, copy):
    netres(
        "run",
        "figures/fig4.pdf",
        "figures/fig10.pdf",
        "--cores",
        "2",
        *SMOKE,
        "engine=igraph",
        cwd=copy,
    )
    assert contents(copy, "figures/fig4.csv") != contents(finished, "figures/fig4.csv")
    assert "agrees" in netres("compare", "--reference", finished / "figures", cwd=copy).stdout


def test_switching_back_runs_no_chain_and_restores_the_figure(finished, copy):
    netres("run", "figures/fig4.pdf", "--cores", "2", *SMOKE, "seed=2", cwd=copy)
    assert contents(copy, "figures/fig4.*") != contents(finished, "figures/fig4.*")
    shutil.rmtree(copy / ".snakemake")
    back = netres("run", "figures/fig4.pdf", "--cores", "2", *SMOKE, cwd=copy)
    assert "1 of 1 steps" in back.stderr
    assert contents(copy, "figures/fig4.*") == contents(finished, "figures/fig4.*")


def test_neither_touch_nor_mere_times_keep_another_seeds_figure(copy):
    def seed_after(seed, *options):
        netres("run", "figures/fig1.pdf", "--cores", "1", *options, *SMOKE, seed, cwd=copy)
        return pd.read_csv(copy / "figures/fig1.csv")["seed"][0]

    assert seed_after("seed=2", "--touch") == 1
    assert seed_after("seed=2", "--rerun-triggers", "mtime") == 2
    assert seed_after("seed=1", "--rerun-triggers", "mtime") == 1


def test_a_figure_comes_in_a_journals_format_and_style(finished, copy):
    (copy / "journal.mplstyle").write_text("svg.fonttype: none\nsavefig.dpi: 600\n")
    targets = ["figures/fig3.svg", "figures/fig3.png", "--cores", "2"]
    netres("run", *targets, *SMOKE, "style=journal.mplstyle", cwd=copy)
    assert "smoke preset</text>" in (copy / "figures/fig3.svg").read_text(encoding="utf-8")
    assert imread(copy / "figures/fig3.png").shape[1] == 600 * HALF_WIDTH
    assert contents(copy, "figures/fig3.csv") == contents(finished, "figures/fig3.csv")


def test_the_command_names_its_version(tmp_path):
    assert netres("--version", cwd=tmp_path).stdout == f"netres {__version__}\n"


def test_the_number_of_cores_changes_no_byte(finished, tmp_path):
    netres("run", "figures/fig4.pdf", "--cores", "1", *SMOKE, cwd=tmp_path)
    assert contents(tmp_path, *FIG4) == contents(finished, *FIG4)


@pytest.mark.skipif(platform.machine() != "x86_64", reason="the promise is for x86-64")
def test_another_processor_gives_every_table_to_six_digits(finished, tmp_path):
    old = {"cwd": tmp_path, "env": os.environ | processors.OLD_PROCESSOR}
    netres("run", "--until", "grow", "--cores", "1", *SMOKE, **old)  # its rule chooses the LAPACK
    subprocess.run([sys.executable, processors.__file__], check=True, **old)

    chains = "results/*/N16/*/*/rung-*"
    assert contents(tmp_path, chains) == contents(finished, chains)
    ours, theirs = processors.tables(finished), processors.tables(tmp_path)
    assert ours.keys() == theirs.keys() and len(ours) > len(FIGURES)
    for name, table in ours.items():
        # The error of a constant is rounding noise, which has no digits to agree in.
        pd.testing.assert_frame_equal(theirs[name], table, rtol=1e-6, atol=1e-14, obj=name)


def test_a_damaged_result_is_named_and_reaches_no_figure(copy):
    rung = next(copy.glob("results/small_world/**/rung-*"))
    rung.write_bytes(rung.read_bytes()[:-200])
    result = netres("run", "figures/fig4.pdf", "--cores", "1", *SMOKE, cwd=copy, check=False)
    assert result.returncode
    assert f"{rung.relative_to(copy)} is damaged" in result.stderr
    assert f"{rung.relative_to(copy)} is damaged" in netres("status", cwd=copy).stdout

    rung.unlink()
    netres("run", "--cores", "2", *SMOKE, cwd=copy)
    assert all("done" in line for line in status(copy).values())


def status(folder):
    lines = netres("status", cwd=folder).stdout.splitlines()
    return {line.split()[0]: line for line in lines if line.startswith("figures/")}


def test_status_tells_done_from_missing(copy):
    next(copy.glob("results/small_world/**/rung-*")).unlink()  # its figures stand all the same
    next(copy.glob("results/spatial/**/rung-*")).unlink()
    (copy / "figures/fig7.pdf").unlink()
    lines = status(copy)
    assert "done" in lines["figures/fig4.pdf"]
    assert "left" in lines["figures/fig7.pdf"]

    record = copy / "results/last_run.json"
    record.write_bytes(record.read_bytes()[:100])
    (line,) = netres("status", cwd=copy, check=False).stderr.splitlines()
    assert "last_run.json is damaged" in line


def test_calls_that_run_nothing_change_nothing(copy):
    """All are under the paper's preset, and not the folder's."""
    before = contents(copy, "results/*.json", "figures/*.*")
    netres("run", "-n", cwd=copy)
    assert "umbrella window" in netres("run", "--list-rules", cwd=copy).stdout
    assert netres("run", "--report", "report.html", cwd=copy, check=False).returncode
    assert "Nothing to be done" in netres("run", "-n", *SMOKE, cwd=copy).stdout
    for kind in ("input", "output"):
        (lock := copy / f".snakemake/locks/0.{kind}.lock").parent.mkdir(exist_ok=True)
        lock.write_text("figures/fig4.pdf\n")
    assert "locked" in netres("run", "--cores", "1", cwd=copy, check=False).stderr
    netres("run", "--unlock", cwd=copy)
    assert contents(copy, "results/*.json", "figures/*.*") == before
    assert not (copy / "report.html").exists()


def test_a_finished_run_leaves_nothing_to_do(finished):
    assert "Nothing to be done" in netres("run", "--cores", "1", *SMOKE, cwd=finished).stderr


def test_forcing_takes_up_no_old_checkpoint(finished, copy):
    rung = next(copy.glob("results/small_world/**/rung-upper0.npz")).relative_to(copy)
    log = next(copy.glob("results/logs/small_world/**/rung-upper0.log"))
    (copy / rung).unlink()
    netres("run", rung, "--cores", "2", *SMOKE, cwd=copy)
    assert "resuming" in log.read_text()
    for forcing in (["--forceall"], ["--force"], ["--forcerun", "rung"]):
        log.unlink()
        netres("run", rung, "--cores", "2", *forcing, *SMOKE, cwd=copy)
        assert "resuming" not in log.read_text()
    assert contents(copy, str(rung)) == contents(finished, str(rung))


def test_outputs_say_what_made_them(copy):
    changes = ["seed=7", "ensembles={small_world: {rewiring: 0.2}, spatial: {exponent: 2}}"]
    netres("run", "figures/fig3.pdf", "--cores", "2", *SMOKE, *changes, cwd=copy)
    table = pd.read_csv(copy / "figures/fig3.csv")
    assert set(table["seed"]) == {7}
    assert set(table["parameters"]) == {"preset=smoke; small_world.rewiring=0.2"}
    assert (
        b"seed=7; preset=smoke; small_world.rewiring=0.2"
        in (copy / "figures/fig3.pdf").read_bytes()
    )
    assert corner_note(table) == "smoke preset, small_world.rewiring=0.2, seed=7"
    assert corner_note(pd.read_csv(copy / "figures/fig7.csv")) == "smoke preset"
    for path in copy.glob("figures/**/*.csv"):
        assert list(pd.read_csv(path))[-3:] == ["seed", "parameters", "made_by"]


def test_a_stored_distribution_opens_as_a_result(copy):
    target = "figures/distributions/small_world-16.npz"
    netres("run", target, "--cores", "1", *SMOKE, cwd=copy)
    shown = pd.read_csv(copy / "figures/fig4.csv")["log10_density"]
    assert load(copy / target).table["log10_density"].tolist() == pytest.approx(shown.tolist())


HOST = """
module netres:
    snakefile: {snakefile!r}
    config: config["netres"]
    prefix: "study"

use rule * from netres as netres_*

rule mine:
    input: "study/figures/fig3.csv"
    output: "mine.csv"
    shell: "cp {{input}} {{output}}"
"""


def test_the_workflow_is_a_module_under_its_hosts_config():
    snakefile = str(WORKFLOW_ROOT / "Snakefile")
    Path("Snakefile").write_text('configfile: "config.yaml"' + HOST.format(snakefile=snakefile))
    for seed in (3, 4):
        Path("config.yaml").write_text(f"own_key: 1\nnetres: {{preset: smoke, seed: {seed}}}\n")
        subprocess.run([sys.executable, "-m", "snakemake", "mine.csv", "-c1"], check=True)
        assert set(pd.read_csv("mine.csv")["seed"]) == {seed}
    assert not Path("results").exists()
    command = [sys.executable, "-m", "snakemake", "study/figures/claims.csv", "-n"]
    outputs = re.findall(r"output: (.+)", subprocess.check_output(command, text=True))
    assert len(outputs) > 50
    assert all(path.startswith("study/") for paths in outputs for path in paths.split(", "))


def test_a_run_becomes_a_reference_that_can_be_redrawn(copy):
    netres("reference", "mine", cwd=copy)
    provenance = json.loads((copy / "mine/provenance.json").read_bytes())
    assert provenance["config"]["preset"] == "smoke"
    assert provenance["cost"]["all"]["core_hours"] > provenance["cost"]["fig4"]["core_hours"] > 0
    netres("redraw", "--reference", "mine", cwd=copy)
    assert {path.stem for path in copy.glob("figures/redrawn/*.pdf")} > set(FIGURES)


def test_a_single_figure_becomes_a_reference_or_is_added_to_one(copy):
    netres("reference", "whole", cwd=copy)
    netres("run", "figures/fig3.pdf", "--cores", "1", *SMOKE, "seed=2", cwd=copy)
    netres("reference", "mine", cwd=copy)
    assert {path.name for path in copy.glob("mine/**/*.*")} == {"fig3.csv", "provenance.json"}
    assert "fig3" in netres("compare", "mine", "--reference", "whole", cwd=copy).stdout
    assert "two runs" in netres("reference", "whole", cwd=copy, check=False).stderr

    before = json.loads((copy / "whole/provenance.json").read_bytes())
    (copy / "whole/provenance.json").write_text(json.dumps(before | {"format": 1}))
    for _ in range(2):
        netres("reference", "whole", "--add", cwd=copy)
    after = json.loads((copy / "whole/provenance.json").read_bytes())
    (added,) = after["added"]
    assert before.items() <= after.items()
    assert (added["tables"], added["seed"], after["seed"]) == (["fig3.csv"], 2, 1)
    assert added["cost"]["all"]["jobs"] == 2
    assert (copy / "whole/fig3.csv").read_bytes() == (copy / "mine/fig3.csv").read_bytes()
    assert set(pd.read_csv(copy / "whole/claims.csv")["seed"]) == {"1 and 2"}


def test_sampled_networks_are_a_target(copy):
    for _ in range(2):
        run = netres("run", "figures/graphs/spatial-16", "--cores", "1", *SMOKE, cwd=copy)
    assert "Nothing to be done" in run.stderr
    index = pd.read_csv(copy / "figures/graphs/spatial-16/index.csv")
    assert {path.name for path in copy.glob("figures/graphs/*/*.graphml")} == set(index["file"])


def test_compare_finds_a_shifted_tail(finished, copy):
    table = pd.read_csv(copy / "figures/fig6.csv")
    table.loc[len(table) - 1, "log10_density"] += 10 * table["log10_error"].iloc[-1]
    table.to_csv(copy / "figures/fig6.csv", index=False)
    result = netres("compare", "--reference", finished / "figures", cwd=copy, check=False)
    assert result.returncode == 1
    assert [line.split()[0] for line in result.stdout.splitlines() if "differs" in line] == ["fig6"]


def test_compare_names_a_changed_verdict(tmp_path):
    table = pd.read_csv(REFERENCE / "claims.csv", index_col="claim")
    table.loc[["weakest_halves", "weakest_core"], "verdict"] = ["inconclusive", "not measured"]
    table.loc["weakest_backup", ["verdict", "quantity"]] = ["differs", "Something else"]
    table.to_csv(tmp_path / "claims.csv")
    said = netres("compare", ".", cwd=tmp_path).stdout
    assert "agrees, same data" in said
    assert [line.split() for line in said.partition("note")[2].strip().splitlines()] == [
        ["weakest_backup", "reproduced", "differs", "quantity", "revised"],
        ["weakest_halves", "reproduced", "inconclusive"],
    ]


def test_the_committed_run_gives_a_page_of_verdicts_and_figures(tmp_path):
    netres("report", cwd=tmp_path)
    page = (tmp_path / "figures/report.html").read_text(encoding="utf-8")
    assert all(f'<figure id="{name}">' in page for name in FIGURES)
    tables = (pd.read_csv(REFERENCE / name) for name in ("claims.csv", "tables/readings.csv"))
    assert page.partition("<figure")[2].count(">differs</strong>") == sum(
        (rows["verdict"] == "differs").sum() for rows in tables
    )
    assert page.index("<h2>Findings") < page.index("<table")


def test_the_report_has_every_figure_with_its_caption(finished):
    netres("run", "--report", "report.html", *SMOKE, cwd=finished)
    page = (finished / "report.html").read_text(encoding="utf-8")
    assert all(f"{name}.pdf" in page for name in [*FIGURES, "small_world-16"])
    assert "claims.csv" in page
    assert "68% Wilson intervals" in page
    assert "A small core joins the halves." in page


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
