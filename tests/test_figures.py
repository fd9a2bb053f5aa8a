"""The figures of the committed run: fit to print, and drawn from older and other tables too."""

import math
from importlib import import_module

import matplotlib as mpl
import numpy as np
import pytest
from matplotlib.text import Text

from netres.common.sources import REFERENCE
from netres.plots.style import HALF_WIDTH, SMALLEST_FONT, TEXT_WIDTH, use_style
from netres.review.folders import kind_of, read_table
from netres.review.older_tables import with_todays_columns
from netres.review.redraw import redraw_figures

FIGURES = sorted(path.stem for path in REFERENCE.glob("*.csv") if path.stem != "claims")
NEWER = ["log10_fit", "log10_published", "published_rate", "published_share", "unselected_entropy"]


@pytest.fixture(autouse=True)
def own_style():
    with mpl.rc_context():
        use_style()
        yield


def stored(name):
    return read_table(REFERENCE / f"{name}.csv")


def older(name):
    """Return that table as the first releases wrote it."""
    table = stored(name).drop(columns=NEWER, errors="ignore")
    return table[table["quantity"] != "published_share"] if "quantity" in table else table


def completed(name, table):
    return with_todays_columns(table, kind_of(REFERENCE / name))


def drawn(name, table):
    drawing = import_module(f"netres.plots.figures.{kind_of(REFERENCE / name)}")
    return drawing.draw(completed(name, table))


def words(figure):
    return " ".join(text.get_text() for text in figure.findobj(Text))


@pytest.mark.parametrize("name", FIGURES)
def test_a_figure_has_the_articles_width_and_no_tiny_or_clipped_text(name):
    figure = drawn(name, stored(name))
    figure.draw_without_rendering()
    assert figure.get_figwidth() in (HALF_WIDTH, TEXT_WIDTH)
    assert min(t.get_fontsize() for t in figure.findobj(Text) if t.get_text()) >= SMALLEST_FONT
    ink, paper = figure.get_tightbbox(), figure.bbox_inches.padded(0.01)
    assert all(paper.contains(*corner) for corner in ink.corners())


@pytest.mark.parametrize("name", ["fig4", "fig7_control", "fig8", "growth_fig2", "growth_scaling"])
def test_an_older_table_keeps_its_published_line(name):
    figure = drawn(name, older(name))
    dashed = [line for axes in figure.axes for line in axes.lines if line.get_linestyle() == "--"]
    assert dashed
    assert all(np.isfinite(np.array(line.get_ydata(), float)).any() for line in dashed)


def test_an_older_table_of_entropies_has_no_level_that_it_did_not_measure():
    assert "finite size" not in words(drawn("growth_fig3", older("growth_fig3")))
    assert "finite size" in words(
        drawn("growth_fig3", older("growth_fig3").assign(unselected_entropy=-1.8))
    )


def test_an_older_tail_gains_the_published_line_averaged_over_its_bins():
    last = completed("fig6", older("fig6")).iloc[-1]
    line = 0.015 * np.exp(-np.linspace(last["cb_low"], last["cb_high"], 10_000) / 223)
    assert last["log10_published"] == pytest.approx(math.log10(line.mean()), abs=1e-3)


def test_both_older_degree_tables_scale_the_published_line_in_one_way():
    fig2 = completed("growth_fig2", older("growth_fig2")).query("2 <= degree <= 15")
    assert fig2["published_share"].sum() == pytest.approx(fig2["share"].sum())
    scaling = completed("growth_scaling", older("growth_scaling")).query("2 <= degree <= 15")
    sums = scaling.groupby("quantity")["value"].sum()
    assert sums["published_share"] == pytest.approx(sums["share"])


@pytest.mark.parametrize("name", ["fig4", "fig7_control", "fig8"])
def test_other_parameters_are_compared_with_nothing_published(name):
    assert "published" not in words(drawn(name, older(name).assign(as_published=False)))


def test_the_distance_panel_shows_the_tail_less_the_published_line():
    tail = completed("fig7", stored("fig7")).query("fitted")
    points = drawn("fig7", stored("fig7")).axes[1].containers[0].lines[0].get_ydata()
    assert list(points) == pytest.approx(list(tail["log10_density"] - tail["log10_published"]))


def test_a_tail_that_ends_early_is_named_below_the_figure():
    table = stored("fig4").assign(upper_converged=False, upper_end="a test")
    assert "† N = 400: the upper tail ends early: a test." in drawn("fig4", table).get_supxlabel()


@pytest.mark.parametrize("stamp", [True, False])
def test_the_stamp_can_be_left_out_and_the_seed_stays_in_the_file(tmp_path, stamp):
    stored("fig3").assign(seed=7).to_csv(tmp_path / "fig3.csv", index=False)
    (path,) = redraw_figures(tmp_path, tmp_path, "svg", stamp=stamp)
    picture = path.read_text(encoding="utf-8")
    assert ("redrawn from the reference tables, seed=7" in picture) == stamp
    assert "seed=7; preset=paper" in picture
