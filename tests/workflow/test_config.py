"""The config means what its user meant, or stops the run in one line."""

import re
from pathlib import Path

import pytest
from jobs import netres, planned

from netres.common.sources import WORKFLOW_ROOT
from netres.errors import NetresError
from netres.pipeline.config import config_with, preset_config, stated_in
from netres.pipeline.studies import studies_of
from netres.transport.paper import PAPER_ENSEMBLES


def load_config(overrides):
    files = [WORKFLOW_ROOT / "config.yaml", *Path().glob("config.yaml")]
    return config_with(stated_in(overrides, files))


def test_defaults_are_the_papers():
    config = load_config({})
    assert (config.preset, config.sizes) == ("paper", [50, 100, 200, 400])
    assert 50 in load_config({"preset": "quick"}).sizes


@pytest.mark.parametrize("sizes", [["100", "50"], "50,100", [50, 1e2]])
def test_lists_and_exponents_as_the_command_line_delivers_them(sizes):
    config = load_config({"sizes": sizes, "sampling": {"steps": "1e5"}, "seed": "7"})
    assert (config.sizes, config.sampling.steps, config.seed) == ([50, 100], 100_000, 7)


def test_the_command_line_beats_a_change_in_the_file_which_beats_a_preset():
    Path("config.yaml").write_text("seed: 5\nsizes: [60]\nsampling: {steps: 1e5, draws: 1e4}\n")
    assert load_config({}).sampling.steps == 100_000
    config = load_config({"preset": "smoke", "sampling": {"steps": 77}})
    assert (config.seed, config.sizes, config.sampling.steps) == (5, [60], 77)
    assert config.sampling.draws == 10_000  # the paper's value, which the preset would change


def test_a_users_file_counts_where_it_repeats_the_papers_values():
    Path("config.yaml").write_text("preset: quick\nsizes: [50, 100, 200, 400]\n")
    assert load_config({}).sizes == [50, 100, 200, 400]


@pytest.mark.parametrize("steps", [7999, 8000, 8001])
def test_a_model_takes_the_steps_that_are_stated(steps):
    models = {"m": {"ensemble": "small_world", "sizes": [100]}}
    studies = studies_of(load_config({"models": models, "sampling": {"steps": steps}}))
    assert studies["model_m", 100].schedule.budget.steps == steps


def test_a_network_wants_more_samples_than_the_papers_first_pass():
    Path("ring.csv").write_text("from,to\n" + "".join(f"n{n},n{(n + 1) % 9}\n" for n in range(9)))
    networks = {"networks": {"ring": {"file": "ring.csv"}}}
    for stated, wanted in (({}, 100), ({"sampling": {"wanted_samples": 40}}, 40)):
        study = studies_of(load_config(networks | stated))["network_ring", 9]
        assert study.schedule.budget.wanted_samples == wanted


def test_a_file_counts_when_the_run_goes_to_another_folder(tmp_path):
    Path("config.yaml").write_text("preset: smoke\n")
    result = netres("run", "figures/fig4.pdf", "-n", "--directory", "out", cwd=tmp_path)
    assert "small_world/N16/" in result.stdout
    assert "N400" not in result.stdout


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (b"font.sise: 12", "font.sise"),
        (b"font.size: large one", "font.size"),
        (b"font.size = 12", "colon"),
        (b"\xef\xbb\xbffont.size: 12", "byte order mark"),
        ("font.size: 12".encode("utf-16"), "UTF-8"),
    ],
)
def test_a_mistake_in_a_style_file_stops_the_run(text, message):
    Path("journal.mplstyle").write_bytes(text)
    with pytest.raises(NetresError, match=f"style: .*{message}"):
        planned(style="journal.mplstyle")


def test_the_shipped_file_changes_nothing():
    for preset in ("paper", "quick"):
        assert load_config({"preset": preset}) == preset_config(preset)
    assert PAPER_ENSEMBLES.items() <= load_config({}).ensembles.items()


@pytest.mark.parametrize(
    ("config", "key"),
    [
        ({"size": 50}, "size: unknown key"),
        ({"sampling": {"step": 5}}, "sampling.step: unknown key"),
        ({"sampling": {"steps": "many"}}, "sampling.steps"),
        ({"sampling": {"steps": 1.5}}, "sampling.steps"),
        ({"sampling": {"steps": True}}, "sampling.steps"),
        ({"sizes": [50, 50]}, "sizes"),
        ({"sizes": [10**6]}, "sizes"),
        ({"seed": -1}, "seed"),
        ({"preset": "fast"}, "preset"),
        ({"engine": "numba"}, "engine"),
        ({"style": "absent.mplstyle"}, "style"),
        ({"ensembles": {"small_world": {"rewiring": 1.5}}}, "ensembles.small_world.rewiring"),
        ({"ensembles": {"erdos_renyi": {"mean_degree": 80}}}, "mean_degree"),
        ({"networks": {"a b": {"file": __file__}}}, "networks.a b"),
        ({"networks": {"grid": {"file": "absent.csv"}}}, "networks.grid.file"),
    ],
)
def test_a_bad_value_is_named(config, key):
    with pytest.raises(NetresError, match=key) as caught:
        load_config(config)
    assert "\n" not in str(caught.value)


def test_letter_case_counts_only_in_own_names():
    Path("config.yaml").write_text("Preset: QUICK\nNetworks: {Grid: {File: config.yaml}}\n")
    config = load_config({"Engine": "IGraph"})
    assert (config.preset, config.engine, list(config.networks)) == ("quick", "igraph", ["Grid"])


def test_a_repeated_key_is_refused():
    Path("config.yaml").write_text("seed: 1\nseed: 2\n")
    with pytest.raises(NetresError, match=r"line 2.*seed"):
        load_config({})


def test_a_bad_config_stops_snakemake_before_any_job(tmp_path):
    result = netres("run", "--cores", "1", "--config", "sead=3", cwd=tmp_path, check=False)
    assert result.returncode
    assert result.stderr.splitlines()[-1] == "error: config: sead: unknown key"
    assert not (tmp_path / "results").exists()


def test_the_default_plans_the_papers_sizes_and_states_its_cost(tmp_path):
    result = netres("run", "figures/fig4.pdf", "-n", cwd=tmp_path)
    for size in (50, 100, 200, 400):
        assert re.search(f"results/small_world/N{size}/seed1-\\S+/rung-upper0", result.stdout)
    assert "erdos_renyi" not in result.stdout
    assert "core-hours" in result.stderr
    assert "preset=quick" in result.stderr
