"""The paper's laws, as labelled comparisons beside our curves."""

import numpy as np

from netres.common.arrays import Array, Floats

GAMMA, GAMMA_ERROR = 2.23, 0.05
"""The degree exponent of Fig. 2."""
SECOND_PEAK = -0.65
DELTAS = {-1: (0.45, 0.02), 1: (0.51, 0.03)}
"""The exponents of Fig. 5 with their errors, by the links' sign."""


def degree_shares(degrees: Array, measured: Floats, lowest: int, highest: int) -> Floats:
    """Return the published power law at these `degrees`; NaN below the `lowest`.

    The paper gives no prefactor. The law is scaled to hold as many nodes from the `lowest` to the
    `highest` degree as the `measured` shares do, which are given for each degree from 0.
    """
    fitted = np.arange(len(measured))[lowest : highest + 1]
    prefactor = measured[fitted].sum() / (fitted**-GAMMA).sum() if len(fitted) else np.nan
    return np.asarray(prefactor * np.where(degrees >= lowest, degrees, np.nan) ** -GAMMA)


def strength_density(strengths: Floats, sign: int) -> Floats:
    """Return the published law at these `strengths`, if half of all links have that `sign`."""
    delta = DELTAS[sign][0]
    return np.asarray((1 - delta) / 2 * strengths**-delta)
