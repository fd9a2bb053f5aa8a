"""How much correlated samples are worth, and whether independent chains agree."""

import math
from statistics import NormalDist

import numpy as np

from netres.common.arrays import Floats
from netres.rare.gluing.levels import LAST_BITS

FALSE_ALARMS = 0.001
"""The chance that a sound ladder fails one of its tests of agreement."""


def effective_size(chains: Floats) -> float:
    """Return the effective sample size of `chains`, shaped (chains, samples).

    Chains that sit apart count as slow, and chains that never move are worth nothing.
    This is the multi-chain estimate of Vehtari et al. (2021), with Geyer's monotone sequence.
    """
    count, length = chains.shape
    spectrum = abs(np.fft.rfft(chains - chains.mean(axis=1, keepdims=True), 2 * length)) ** 2
    within = np.fft.irfft(spectrum.mean(axis=0))[:length] / length
    between = chains.mean(axis=1).var(ddof=1) if count > 1 else 0.0
    if length < 2 or np.ptp(chains) <= LAST_BITS * abs(chains).max():
        return 0.0
    correlations = (within + between) / (within[0] + between)
    pairs = correlations[: length // 2 * 2].reshape(-1, 2).sum(axis=1)
    time = 2 * np.minimum.accumulate(pairs).clip(min=0).sum() - 1
    # Rounded, so that no processor's last bits decide a tie with a threshold.
    return float(np.float32(chains.size / max(time, 1)))


def disagreement(chains: Floats) -> float:
    """The distance between the means of two chains, in standard errors."""
    variance = sum(chain.var() / max(effective_size(chain[None]), 1) for chain in chains)
    distance = abs(chains[0].mean() - chains[1].mean())
    return float(distance / math.sqrt(variance)) if variance else math.inf


def most_disagreement(tests: int) -> float:
    """The threshold, in standard errors, when so many are made (Bonferroni)."""
    return NormalDist().inv_cdf(1 - FALSE_ALARMS / 2 / max(tests, 1))
