"""Fits to glued curves. Neighbouring bins' errors are almost the same, and are carried as such."""

import math
from dataclasses import dataclass

import numpy as np

from netres.common.arrays import Flags, Floats
from netres.rare.gluing.mbar import Estimate

LEAST_BINS = 3
"""A line passes through any two points."""


def fit_exponential(
    lows: Floats, highs: Floats, log_density: Estimate, chosen: Flags, at: float = 0.0
) -> Estimate | None:
    """Least squares of a line to the log density in the chosen bins; None if they are too few.

    Returns the line's height at `at`, and its slope. A bin's mean density lies above that at its
    centre, by a factor of 2 in the steepest tails, which the fit allows for.
    """
    if chosen.sum() < LEAST_BINS:
        return None
    centres, halves = (lows + highs)[chosen] / 2 - at, (highs - lows)[chosen] / 2
    solver = np.linalg.pinv(np.column_stack([np.ones(len(centres)), centres]))
    line = solver @ log_density.values[chosen]
    for _ in range(5):
        fall = np.maximum(abs(line[1]) * halves, 1e-9)
        line = solver @ (log_density.values[chosen] - np.log(np.sinh(fall) / fall))
    return Estimate(line, log_density.deviations[:, chosen] @ solver.T)


@dataclass(frozen=True)
class PowerFit:
    """Of y = constant + amplitude·x^exponent, to each row of y."""

    constant: Floats
    amplitude: Floats
    exponent: Floats
    inside: Flags
    """Whether the best exponent lies inside the range that was searched."""


def fit_power(
    x: Floats, rows: Floats, errors: Floats, exponents: tuple[float, float], constant: bool
) -> PowerFit:
    """Weighted least squares. It is linear once the exponent is fixed, so exponents are scanned."""
    grid = np.linspace(*exponents, math.ceil(abs(exponents[1] - exponents[0]) / 0.002) + 1)
    powers = x ** grid[:, None]
    designs = np.stack([np.full_like(powers, constant), powers], axis=2) / errors[:, None]
    targets = (rows / errors).T
    solutions = np.linalg.pinv(designs) @ targets
    best = ((designs @ solutions - targets) ** 2).sum(axis=1).argmin(axis=0)
    constants, amplitudes = solutions[best, :, np.arange(len(rows))].T
    return PowerFit(constants, amplitudes, grid[best], (best > 0) & (best < len(grid) - 1))


def replicas(estimate: Estimate, count: int, rng: np.random.Generator) -> Floats:
    """The values in row 0, and then `count` rows that scatter around them with their covariance."""
    noise = rng.standard_normal((count, len(estimate.deviations))) @ estimate.deviations
    return np.vstack([estimate.values, estimate.values + noise])


def scatter(values: Floats) -> float:
    """The standard error from replicas, as half their central 68%, which outliers don't sway."""
    low, high = np.quantile(values[1:], [0.1587, 0.8413])
    return float(high - low) / 2
