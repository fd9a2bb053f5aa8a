"""Rate functions φ = −ln P / N, and their limit for large N."""

import math
from dataclasses import dataclass

import numpy as np

from netres.common.arrays import Floats
from netres.rare.fitting.fits import fit_power, scatter

USUAL_R = (0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9)
"""The rescaled values at which a rate function is extrapolated."""
LEAST_SIZES = 4
"""Either form has three parameters. It passes through any three sizes, which would test nothing."""
CLEAR = 2
"""In standard errors: a difference between two sizes that counts as a trend."""
LEAST_INSIDE = 0.84
"""A fit counts as determined if so many of its replicas find an exponent inside the range."""


@dataclass(frozen=True)
class Limit:
    """A fit of φ(N) to the measured values, in row 0, and to each of their replicas."""

    rate: Floats
    amplitude: Floats
    shape: Floats
    """The exponent c of b·N^−c, or the a of (a ln N + b)/N."""


def power_limit(sizes: Floats, rates: Floats) -> Limit | None:
    """The paper's form φ∞ + b·N^−c. None if the sizes don't support it."""
    if len(sizes) < LEAST_SIZES:
        return None
    fit = fit_power(sizes, rates, _errors(rates), exponents=(-3, -0.1), constant=True)
    if not fit.inside[0] or fit.inside.mean() < LEAST_INSIDE:
        return None
    fitted = fit.constant[0] + fit.amplitude[0] * sizes ** fit.exponent[0]
    return _supported(Limit(fit.constant, fit.amplitude, -fit.exponent), rates, fitted)


def prefactor_limit(sizes: Floats, rates: Floats) -> Limit | None:
    """φ∞ + (a ln N + b)/N, which holds if P is a power of N times the exponential."""
    if len(sizes) < LEAST_SIZES:
        return None
    errors = _errors(rates)
    design = np.column_stack([np.ones(len(sizes)), 1 / sizes, np.log(sizes) / sizes])
    solutions = np.linalg.pinv(design / errors[:, None]) @ (rates / errors).T
    return _supported(Limit(*solutions), rates, design @ solutions[:, 0])


def _supported(limit: Limit, rates: Floats, fitted: Floats) -> Limit | None:
    """A limit has to carry on the trend of the two largest sizes, unless they show none.

    Where the form does not fit, the replicas' scatter is widened by the root of that misfit.
    """
    trend, rest = rates[:, -1] - rates[:, -2], limit.rate[0] - rates[0, -1]
    if trend[0] * rest < 0 and abs(trend[0]) > CLEAR * scatter(trend):
        return None
    scores = (rates[0] - fitted) / _errors(rates)
    misfit = float(scores @ scores) / (len(fitted) - (LEAST_SIZES - 1))
    return Limit(*(_widened(row, misfit) for row in (limit.rate, limit.amplitude, limit.shape)))


def _widened(values: Floats, misfit: float) -> Floats:
    return np.asarray(values[0] + (values - values[0]) * math.sqrt(max(misfit, 1)))


def power_of_r(r: Floats, limits: Floats) -> tuple[Floats, Floats, float] | None:
    """α and β of α·r^β for each row of `limits`, and the reduced χ²; None if undetermined.

    Where the law does not fit, the replicas' scatter is widened by the root of that misfit.
    """
    if len(r) < 3:
        return None
    fit = fit_power(r, limits, _errors(limits), exponents=(0.1, 3), constant=False)
    if not fit.inside[0] or fit.inside.mean() < LEAST_INSIDE:
        return None
    scores = (limits[0] - fit.amplitude[0] * r ** fit.exponent[0]) / _errors(limits)
    misfit = float(scores @ scores) / (len(r) - 2)
    return _widened(fit.amplitude, misfit), _widened(fit.exponent, misfit), misfit


def _errors(rows: Floats) -> Floats:
    return np.array([scatter(column) for column in rows.T])
