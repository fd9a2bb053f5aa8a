"""The config means what its user meant, or stops the run in one line."""

from pathlib import Path

import pytest
from jobs import netres

from netres.errors import NetresError
from netres.pipeline.config import load_config, preset_config
from netres.transport.paper import PAPER_ENSEMBLES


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
    assert config.sampling.draws == 200  # the file repeats the paper's value, which is no change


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
        assert f"results/small_world/N{size}/seed1/rung-upper0-" in result.stdout
    assert "erdos_renyi" not in result.stdout
    assert "core-hours" in result.stderr
    assert "preset=quick" in result.stderr
