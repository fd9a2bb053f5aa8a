"""The paper's fits, as labelled comparisons beside our curves."""

import math

import numpy as np

from netres.common.arrays import Floats

SIZE = 400
"""The N of the fits to the tails."""
TAILS = {"small_world": (2.4e-5, 1022), "erdos_renyi": (0.015, 223), "spatial": (2.7e-5, 392)}
"""a and c̃ of a·exp(−c_b/c̃), from the captions of Figs. 4, 6 and 7."""
INSET_R = 0.4


def inset_rate(size: float) -> float:
    """Return the small worlds' φ at `INSET_R` for that `size`, by the fit in Fig. 8's inset."""
    return float(0.041 + 1.9 * size**-0.72)


def line_in_bins(log10_amplitude: float, decay: float, lows: Floats, highs: Floats) -> Floats:
    """Return log10 of the mean of a·exp(−c_b/c̃) over each bin, as a histogram would show it.

    `log10_amplitude` and `decay` are log10 a and c̃, and the bins reach from `lows` to `highs`.
    """
    falls = (highs - lows) / decay
    logs = np.log(-np.expm1(-falls) / falls) - lows / decay
    return np.asarray(log10_amplitude + logs / math.log(10))
