import warnings

import igraph
import numpy as np
import pytest
from scipy.stats import poisson

from netres.growth import engine, fits, measures
from netres.growth.batches import Batch
from netres.growth.bins import LAMBDA_CENTRES, STRENGTH_CENTRES
from netres.growth.bootstrap import Bootstrap, with_error
from netres.growth.claims import peak_to_dip
from netres.growth.ensembles import Ensemble
from netres.growth.fits import likelihood_ratio, maximum_likelihood
from netres.growth.model import SIGNS, Model, Network
from netres.growth.sampling import measured
from netres.growth.single_precision import permuting_lambda_max, plain_lambda_max
from netres.growth.tables import published

DEGREES = np.arange(60)


def ensemble_of(model, columns):
    count = len(columns["lambda_max"])
    bootstrap = Bootstrap(count, np.random.default_rng(0))
    return Ensemble(model, columns, bootstrap, np.ones(count, bool))


def grown(study, model, count):
    rows = [measured(Batch(study, model, 0, count), 1, index) for index in range(count)]
    return ensemble_of(model, {name: np.array([row[name] for row in rows]) for name in rows[0]})


def test_bootstrap_errors_are_standard_errors_of_a_subset():
    values = np.random.default_rng(1).normal(size=4000)
    chosen = np.arange(4000) % 4 == 0
    row = with_error("mean", Bootstrap(4000, np.random.default_rng(2)).mean(values, chosen))
    assert row["mean"] == pytest.approx(values[chosen].mean())
    assert row["mean_error"] == pytest.approx(1000**-0.5, rel=0.15)


def test_nothing_is_estimated_on_a_handful_of_networks():
    ensemble = ensemble_of(Model(5), {"lambda_max": np.array([-1.0] * 95 + [-0.5] * 5)})
    assert np.isnan(ensemble.less_stable.mean("lambda_max")).all()
    assert ensemble.less_stable.share()[0] == 0.05
    assert ensemble.stable.mean("lambda_max")[0] == -1


@pytest.mark.parametrize(
    ("law", "exponent", "rate"),
    [("power_law", 2.23, 0), ("exponential", 0, 0.4), ("power_law_with_cutoff", 1.1, 0.2)],
)
def test_maximum_likelihood_recovers_each_law(law, exponent, rate):
    shares = np.maximum(DEGREES, 1) ** -float(exponent) * np.exp(-rate * DEGREES)
    fit = fits.maximum_likelihood(shares[None], law, 2, 59)
    assert (fit.exponent[0], fit.rate[0]) == pytest.approx((exponent, rate), abs=1e-7)
    assert fit.shares[0] == pytest.approx(shares[2:], rel=1e-5)


def test_the_likelihood_ratio_agrees_with_the_powerlaw_package():
    import powerlaw

    sample = 1 + np.random.default_rng(0).geometric(1 / 3, 3000)
    shares = np.bincount(sample, minlength=5000)[None] / len(sample)
    with warnings.catch_warnings(action="ignore"):
        theirs = powerlaw.Fit(sample, discrete=True, xmin=2, estimate_discrete=False, verbose=0)
        total, _ = theirs.distribution_compare("power_law", "exponential")
    ours = fits.maximum_likelihood(shares, "power_law", 2, 4999)
    assert ours.exponent[0] == pytest.approx(theirs.power_law.alpha, abs=2e-3)
    assert fits.likelihood_ratio(shares, 2, 4999)[0] * 3000 == pytest.approx(total, rel=5e-3)


def test_the_line_skips_empty_bins_and_needs_two_points():
    shares = np.array([3 * np.maximum(DEGREES, 1) ** -2.5, 1.0 * (DEGREES == 4)])
    shares[0, 7] = 0
    exponent, prefactor = fits.degree_line(shares, 2, 15)
    assert (exponent[0], prefactor[0]) == pytest.approx((2.5, 3))
    assert np.isnan(exponent[1])


def test_entropy_has_the_papers_sign():
    assert fits.entropy(np.array([0.25] * 4 + [0])) == pytest.approx(-np.log(4))


def test_unselected_growth_gives_eq_4():
    ensemble = grown("degrees", Model(1000, rule="unselected"), 60)
    for direction in ("in", "out"):
        assert fits.gap_to_eq_4(ensemble.degree_shares(direction), 2, 15)[0] < 0.006


def test_unselected_strengths_are_flat():
    density = grown("strengths", Model(500, links="weighted", rule="unselected"), 100)
    row = with_error("density", density.strength_density())
    assert (np.abs(row["density"] - 0.5) < 4 * row["density_error"]).all()
    exponent = fits.log_log_line(STRENGTH_CENTRES, row["density"])[0]
    assert exponent == pytest.approx([0, 0], abs=0.03)


def test_only_links_on_cycles_count_as_such():
    partners = np.array([[0] * 4] * 4 + [[0, 1, 2, 3], [2, 1, 0, 3]])  # 0 → 4 → 2 → 5 → 0
    weights = np.array([[0] * 4] * 4 + [SIGNS] * 2) * 0.9
    counts = measures.strength_measures(Network(partners, weights, 0))
    assert counts["strengths"][:, -1].tolist() == [4, 4]
    assert counts["cycle_strengths"].sum(axis=1).tolist() == [0, 4]


def test_a_last_bit_does_not_change_a_bin():
    values = np.array([-0.5 - 1e-15, -0.5, -0.5 + 1e-15])
    shares = ensemble_of(Model(5), {"lambda_max": values}).lambda_shares()[0]
    assert LAMBDA_CENTRES[shares > 0] == pytest.approx([-0.49])


@pytest.mark.parametrize(("second_peak", "expected"), [(90, 3), (30, 1)])
def test_peak_to_dip(second_peak, expected):
    counts = [300] + [30] * 10 + [second_peak]
    ensemble = ensemble_of(Model(5), {"lambda_max": np.repeat(LAMBDA_CENTRES[:12], counts)})
    assert peak_to_dip(ensemble)[0] == pytest.approx(expected)


def test_in_clustering_by_hand():
    # Node 0 has in-neighbours 1, 2, 3, with two of six possible links; node 2 has 1, 3, with none.
    graph = igraph.Graph(5, [(1, 0), (2, 0), (3, 0), (1, 2), (3, 2)], directed=True)
    assert measures.in_clustering(graph) == pytest.approx(2 / 6 / 5)


def test_null_models_keep_what_they_should_and_follow_the_seed():
    graph = igraph.Graph([(n, (n * n + k) % 40) for n in range(40) for k in (1, 3)], directed=True)
    graph.simplify()
    first, again = (measures.null_models(graph, np.random.default_rng(0)) for _ in range(2))
    _, rewired, uniform = first
    assert (rewired.indegree(), rewired.outdegree()) == (graph.indegree(), graph.outdegree())
    assert rewired.is_simple()
    assert len(set(rewired.get_edgelist()) & set(graph.get_edgelist())) < graph.ecount() / 3
    assert (uniform.vcount(), uniform.ecount()) == (40, graph.ecount())
    assert [g.get_edgelist() for g in first] == [g.get_edgelist() for g in again]


def test_the_lead_over_a_poisson_law_tells_peaked_degrees_from_a_power_law():
    degrees = np.arange(20)
    peaked, broad = poisson.pmf(degrees, 3.8), np.maximum(degrees, 1) ** -2.23 * (degrees > 1)
    leads = likelihood_ratio(np.array([peaked, broad]), 2, 19, "poisson")
    own = peaked[2:] / peaked[2:].sum()
    power_law = maximum_likelihood(peaked[None], "power_law", 2, 19).log_likelihood[0]
    assert leads[0] == pytest.approx(power_law - own @ np.log(own))
    assert leads[0] < 0 < leads[1]


def test_unselected_squared_strengths_have_the_exponent_one_half():
    density = grown("strengths", Model(500, links="squared", rule="unselected"), 30)
    exponent = fits.log_log_line(STRENGTH_CENTRES, density.strength_density()[0])[0]
    assert exponent == pytest.approx([0.5, 0.5], abs=0.02)


def test_the_median_is_found_within_its_bin():
    values = np.linspace(-0.9, -0.35, 1000)
    ensemble = ensemble_of(Model(5), {"lambda_max": values})
    assert ensemble.median_lambda_max()[0] == pytest.approx(np.median(values), abs=1e-3)
    assert np.isnan(ensemble.stable.median_lambda_max()).all()


def test_only_the_permuting_solver_is_exact_without_cycles():
    matrix = engine.grow(Model(40, rule="acyclic"), np.random.default_rng(0)).matrix()
    assert permuting_lambda_max(matrix) == -1
    assert plain_lambda_max(matrix) > -0.9
    simple = np.random.default_rng(0).normal(size=(10, 10))
    for solver in (permuting_lambda_max, plain_lambda_max):
        assert solver(simple) == pytest.approx(np.linalg.eigvals(simple).real.max(), abs=1e-4)


def test_the_published_law_holds_as_many_nodes_as_the_fitted_degrees():
    shares = fits.eq_4(DEGREES)
    line = published.degree_shares(DEGREES, shares, 2, 15)
    assert line[2:16].sum() == pytest.approx(shares[2:16].sum())
    assert line[4] / line[2] == pytest.approx(2**-2.23)
