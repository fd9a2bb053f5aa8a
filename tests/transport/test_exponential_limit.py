"""The test of the exponential limit, on curves whose rate function is known."""

import math

import numpy as np
import pytest
from scipy.integrate import quad

from netres.pipeline.claims import claims, published
from netres.storage import Stored
from netres.transport.bins import backup_edges
from netres.transport.closed_form import erdos_renyi_rate, small_world_rate
from netres.transport.paper import PAPER_ENSEMBLES
from netres.transport.tables import exponential_limit
from netres.transport.tables import published as paper

FORMS = {
    "small_world": lambda r: small_world_rate(r, 0.1),
    "erdos_renyi": lambda r: erdos_renyi_rate(r, 4),
}
STEP = 0.04


def curve(size, rate):
    """P = N⁻³·exp(−Nφ), integrated over the bins, whose errors add up as along a ladder."""
    edges = backup_edges(size)[1:]
    places = edges[:-1, None] + np.diff(edges)[:, None] * (np.arange(200) + 0.5) / 200
    masses = np.exp(-size * rate(4 * places / size**2)).mean(axis=1) * np.diff(edges) / size**3
    arrays = {"lows": edges[:-1], "highs": edges[1:], "log_probability": np.log(masses)}
    steps = STEP * np.triu(np.ones((len(masses),) * 2))
    return Stored({"about": {"size": size}, "reasons": {}}, arrays | {"deviations": steps})


def table_of(sizes=(400,), **rates):
    glued = {name: [curve(n, rate) for n in sizes] for name, rate in (FORMS | rates).items()}
    return exponential_limit.table(PAPER_ENSEMBLES, [0.4], **glued)


def test_a_curve_that_is_the_closed_form_has_a_flat_offset_and_that_limit():
    table = table_of((100, 200, 400))
    bins, tests, limits = (table[table["series"] == name] for name in ("bin", "test", "limit"))
    assert bins["offset"].to_numpy() == pytest.approx(3 * np.log(bins["size"].to_numpy()), abs=5e-3)
    assert tests["drift"].to_numpy() == pytest.approx(0, abs=1e-4)
    assert tests["exponent"].to_numpy() == pytest.approx(tests["closed_exponent"], abs=0.003)
    assert (tests["p_value"] > 0.99).all()
    assert limits["rate"].tolist() == pytest.approx(limits["closed_rate"].tolist(), abs=5e-4)


@pytest.mark.parametrize(("exponent", "verdict"), [(1, "reproduced"), (0.6, "differs")])
def test_the_pass_marks_tell_a_line_from_a_bent_rate_function(exponent, verdict):
    table = table_of(small_world=lambda r: 0.1026 * r**exponent)
    row = table.query("series == 'test' and ensemble == 'small_world'").iloc[0]
    assert row["exponent"] == pytest.approx(exponent, abs=0.005)
    for name, column in {
        "limit_is_exponential": "exponent",
        "small_world_closed_form": "drift",
    }.items():
        assert claims()[name].verdict(row[column], row[f"{column}_error"]) == verdict


def test_the_slopes_error_follows_from_the_listed_covariance():
    row = table_of().query("series == 'test' and ensemble == 'small_world'").iloc[0]
    glued = {name: curve(400, rate) for name, rate in FORMS.items()}
    pairs = exponential_limit.covariance(PAPER_ENSEMBLES, **glued).query(
        "ensemble == 'small_world'"
    )
    upper = pairs.pivot_table("covariance", "r", "other_r")
    r, covariance = upper.index.to_numpy(), upper.fillna(upper.T).to_numpy()
    assert np.diff(np.diag(covariance)) == pytest.approx(STEP**2)
    noise = np.random.default_rng(0).multivariate_normal(0 * r, covariance, 4000)
    assert row["slope_error"] == pytest.approx(np.polyfit(r, noise.T, 1)[0].std() / 400, rel=0.05)


def test_the_published_lines_are_those_of_the_claims_and_are_averaged_over_bins():
    for name, (amplitude, decay) in paper.TAILS.items():
        assert math.log10(amplitude) == pytest.approx(published(f"{name}_amplitude"), abs=0.005)
        assert decay == published(f"{name}_decay")
    for size in (50, 100, 200, 400):
        density = -size * paper.inset_rate(size) / math.log(10)
        assert density == pytest.approx(published(f"rate_fit_{size}"), abs=0.005)
    mean = quad(lambda cb: 0.01 * math.exp(-cb / 223), 500, 1500)[0] / 1000
    line = paper.line_in_bins(-2, 223, np.array([500]), np.array([1500]))
    assert line == pytest.approx([math.log10(mean)])
