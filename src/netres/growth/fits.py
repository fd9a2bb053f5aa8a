"""Laws for degrees and strengths. Every function takes one histogram per row, and fits each."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from netres.common.arrays import Array, Floats
from netres.growth.bootstrap import ratio

Law = Literal["power_law", "exponential", "power_law_with_cutoff", "poisson"]
NEWTON_STEPS = 100


def eq_4(degrees: Array) -> Floats:
    """The share of each in- or out-degree after unselected growth, as N → ∞."""
    return np.where(degrees >= 2, 0.5 * (2 / 3) ** (degrees - 1.0), 0.0)


def gap_to_eq_4(shares: Floats, lowest: int, highest: int) -> Floats:
    gaps: Floats = np.abs(shares - eq_4(np.arange(shares.shape[1])))[:, lowest : highest + 1]
    return gaps.max(axis=1) if gaps.size else np.full(len(shares), np.nan)


def entropy(shares: Floats) -> Floats:
    """Σ p log p, with the paper's sign."""
    total: Floats = (shares * np.log(np.where(shares > 0, shares, 1))).sum(axis=-1)
    return total


def log_log_line(x: Array, y: Floats) -> tuple[Floats, Floats]:
    """The exponent and prefactor of y ≈ c · x^−exponent, by least squares over the y > 0."""
    used = y > 0
    count = used.sum(axis=1)
    log_x, log_y = np.log(x) * used, np.log(np.where(used, y, 1))
    mean_x, mean_y = ratio(log_x.sum(axis=1), count), ratio(log_y.sum(axis=1), count)
    centred = (log_x - mean_x[:, None]) * used
    exponent = -ratio((centred * log_y).sum(axis=1), (centred**2).sum(axis=1))
    exponent = exponent.round(10) + 0.0  # or a flat line's slope is a processor's rounding noise
    return exponent, np.exp(mean_y + exponent * mean_x)


def degree_line(shares: Floats, lowest: int, highest: int) -> tuple[Floats, Floats]:
    """The straight line through the log-log plot of a range of degrees."""
    inside = slice(lowest, highest + 1)
    return log_log_line(np.arange(shares.shape[1])[inside], shares[:, inside])


@dataclass(frozen=True)
class Fit:
    """p(k) ∝ k^−exponent · exp(−rate · k) over a range of degrees; over k! in a Poisson law."""

    exponent: Floats
    rate: Floats
    log_likelihood: Floats
    """Per node in the range."""
    shares: Floats
    """What the law predicts for each degree in the range, as a share of all nodes."""


def maximum_likelihood(shares: Floats, law: Law, lowest: int, highest: int) -> Fit:
    """NaN for a histogram with fewer than three different degrees in the range."""
    inside = shares[:, lowest : highest + 1]
    degrees = lowest + np.arange(inside.shape[1])
    free = np.array([law.startswith("power_law"), law != "power_law"])
    parameters, log_shares = np.full((len(shares), 2), np.nan), np.full(inside.shape, np.nan)
    mass, usable = inside.sum(axis=1, keepdims=True), (inside > 0).sum(axis=1) >= 3
    observed = ratio(inside, mass)
    if usable.any():
        features = np.column_stack([np.log(degrees), degrees])
        base = -np.log(degrees).cumsum() * (law == "poisson")
        parameters[usable] = 0
        parameters[np.ix_(usable, free)] = _newton(observed[usable], features[:, free], base)
        log_shares[usable] = _log_shares(parameters[usable], features, base)
    likelihood = np.where(usable, (observed * log_shares).sum(axis=1), np.nan)
    return Fit(parameters[:, 0], parameters[:, 1], likelihood, mass * np.exp(log_shares))


def likelihood_ratio(
    shares: Floats, lowest: int, highest: int, rival: Law = "exponential"
) -> Floats:
    """The log-likelihood per node of the best power law less that of its best rival."""
    power_law = maximum_likelihood(shares, "power_law", lowest, highest)
    other = maximum_likelihood(shares, rival, lowest, highest)
    lead: Floats = power_law.log_likelihood - other.log_likelihood
    return lead.round(12)  # or equal replicas differ by a processor's rounding noise


def _log_shares(parameters: Floats, features: Floats, base: Floats) -> Floats:
    logs = base - parameters @ features.T
    logs -= logs.max(axis=1, keepdims=True)
    normalised: Floats = logs - np.log(np.exp(logs).sum(axis=1, keepdims=True))
    return normalised


def _newton(observed: Floats, features: Floats, base: Floats) -> Floats:
    """The likelihood is concave and peaks where the law has the sample's mean features.

    scipy would take the hundreds of replicas one at a time. A step that overshoots is halved.
    """
    target, count = observed @ features, features.shape[1]
    products = (features[:, :, None] * features[:, None, :]).reshape(len(features), -1)
    parameters, step = np.zeros_like(target), np.full_like(target, 0.5)
    best = np.full(len(target), -np.inf)
    for _ in range(NEWTON_STEPS):
        log_shares = _log_shares(parameters + step, features, base)
        likelihood, shares = (observed * log_shares).sum(axis=1), np.exp(log_shares)
        mean = shares @ features
        covariance = (shares @ products).reshape(-1, count, count) - mean[:, :, None] * mean[
            :, None
        ]
        onward = (np.linalg.pinv(covariance) @ (mean - target)[:, :, None])[:, :, 0]
        better = likelihood > best - 1e-13
        parameters[better] += step[better]
        best[better] = likelihood[better]
        step = np.where(better[:, None], onward, step / 2)
        if np.abs(step).max() < 1e-9:
            break
    return parameters
