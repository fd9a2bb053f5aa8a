"""Fits recover known laws, and say when the data don't determine them."""

import numpy as np
import pytest

from netres.rare.fitting.fits import fit_exponential, replicas, scatter
from netres.rare.fitting.rates import power_limit, power_of_r, prefactor_limit
from netres.rare.gluing.mbar import Estimate
from netres.rare.rungs.mixing import effective_size

SIZES = np.array([50.0, 100, 200, 400])


def noisy(values, error):
    return replicas(Estimate(values, error * np.eye(len(values))), 400, np.random.default_rng(0))


def test_an_exponential_is_recovered_from_wide_bins_with_shared_errors():
    edges = np.arange(0, 10001, 1000.0)
    density = np.log(-np.diff(0.015 * 223 * np.exp(-edges / 223)) / 1000)
    shared = Estimate(density, np.full((1, 10), 0.5))
    line = fit_exponential(edges[:-1], edges[1:], shared, np.ones(10, bool))
    assert line.values == pytest.approx([np.log(0.015), -1 / 223])
    assert line.errors == pytest.approx([0.5, 0], abs=1e-12)


def test_two_bins_give_no_fit():
    edges, flat = np.arange(4.0), Estimate(np.zeros(3), np.eye(3))
    assert fit_exponential(edges[:-1], edges[1:], flat, np.array([False, True, True])) is None


def test_each_form_recovers_its_own_limit():
    power = power_limit(SIZES, noisy(0.041 + 1.9 * SIZES**-0.72, 1e-4))
    assert (power.rate[0], power.shape[0]) == pytest.approx((0.041, 0.72), rel=0.01)
    assert 1e-4 < scatter(power.rate) < 1e-3
    prefactor = prefactor_limit(SIZES, noisy(0.041 + (np.log(SIZES) + 2) / SIZES, 1e-4))
    assert (prefactor.rate[0], prefactor.shape[0]) == pytest.approx((0.041, 1))


def test_an_undetermined_limit_is_not_given():
    assert power_limit(SIZES[:3], noisy(0.041 + 1.9 * SIZES[:3] ** -0.72, 1e-4)) is None
    assert power_limit(SIZES, noisy(np.array([0.11, 0.1, 0.1, 0.09]), 0.02)) is None


def test_a_limit_needs_a_spare_size_and_never_turns_back():
    falling = np.array([0.40, 0.25, 0.19, 0.185])  # the best fit rises again beyond N = 400
    assert prefactor_limit(SIZES, noisy(falling, 1e-3)) is None
    rates = 0.041 + (np.log(SIZES) + 2) / SIZES
    assert prefactor_limit(SIZES[:3], noisy(rates[:3], 1e-4)) is None
    good, bent = (
        prefactor_limit(SIZES, noisy(rates + off * (SIZES == 100), 1e-4)) for off in (0, 2e-3)
    )
    assert scatter(bent.rate) > 5 * scatter(good.rate)


def test_a_power_of_r():
    r = np.linspace(0.1, 0.9, 9)
    alpha, beta, _ = power_of_r(r, noisy(0.102 * r**0.97, 1e-3))
    _, bent, misfit = power_of_r(r, noisy(0.102 * r**0.97 + 0.05 * (r - 0.5) ** 2, 1e-3))
    assert misfit > 4
    assert scatter(bent) > 1.5 * scatter(beta)
    assert (alpha[0], beta[0]) == pytest.approx((0.102, 0.97), rel=0.01)


def test_effective_size_of_an_autoregressive_series():
    from scipy.signal import lfilter

    series = lfilter([1], [1, -0.9], np.random.default_rng(0).standard_normal((2, 50_000)))
    assert effective_size(series) == pytest.approx(series.size * 0.1 / 1.9, rel=0.15)
    assert effective_size(series + np.array([[0], [5]])) < 3
