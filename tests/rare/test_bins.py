"""Every kind of observable comes out whole, and a bin stands for one value only if it holds one."""

import numpy as np
import pytest

from netres.errors import NetresError
from netres.rare.chain import Bias
from netres.rare.exploring.spacing import DOWN, UP
from netres.rare.gluing.bins import binned
from netres.rare.gluing.distribution import Distribution
from netres.rare.gluing.mbar import Gluing, Run
from netres.rare.model import Observable

RNG, DRAWS = np.random.default_rng(0), 4000
COUNTS, UNIFORM = RNG.binomial(20, 0.5, DRAWS), RNG.random(DRAWS)


def bins_of(values, **observable):
    drawn = Distribution.tested(np.array(values, float)[:, None], {UP: [], DOWN: []})
    return binned(drawn, Observable(**observable))


@pytest.mark.parametrize(
    ("values", "integer", "singles"),
    [
        (np.full(DRAWS, 2.5), False, [2.5]),
        (np.zeros(DRAWS), True, [0]),
        (UNIFORM < 0.3, False, [0, 1]),
        (1000 * COUNTS, True, np.unique(1000 * COUNTS)),
        (COUNTS / 30 + 1e-15 * UNIFORM, False, np.unique(COUNTS) / 30),
        (1 / (1 + COUNTS), False, np.unique(1 / (1 + COUNTS))),
        ((1e6 * UNIFORM).round(), True, []),
        (UNIFORM, False, []),
        (UNIFORM.clip(0.2, 0.7), False, [0.2, 0.7]),
        (np.where(abs(UNIFORM - 0.5) < 0.1, 0.5, UNIFORM), False, [0.5]),
    ],
)
def test_bins_hold_each_sample_once(values, integer, singles):
    bins = bins_of(values, integer=integer)
    inside = (bins.lows[:, None] <= values) & (values < bins.highs[:, None])
    assert (inside.sum(axis=0) == 1).all()
    assert np.exp(bins.curve.estimate.values) == pytest.approx(inside.mean(axis=1))
    assert bins.values[~np.isnan(bins.values)] == pytest.approx(singles)


def test_fixed_bins_keep_a_thin_tail_with_a_wide_error():
    bins = bins_of([*UNIFORM[:199], 1.5], edges=[0, 0.5, 1, 2])
    assert np.exp(bins.curve.estimate.values).sum() == pytest.approx(1)
    assert bins.curve.estimate.errors[-1] > 1


def test_fixed_bins_that_lose_probability_are_refused():
    with pytest.raises(NetresError, match=r"a probability of 0\.[45]\d*, and not 1"):
        bins_of(UNIFORM, edges=[0, 0.25, 0.5])


def test_runs_that_cannot_be_glued_are_named():
    with pytest.raises(NetresError, match="MBAR"):
        Gluing([Run(Bias(), UNIFORM[None]), Run(Bias(0, 5, 6), 5 + UNIFORM[None])])


def test_a_bin_is_halved_where_the_density_is_steep():
    widths = np.diff(bins_of(np.append(UNIFORM[:500], -0.003 * np.log(UNIFORM[500:]))).lows)
    assert widths[0] < 0.6 * np.median(widths)
    assert np.ptp(np.diff(bins_of(UNIFORM).lows)[1:]) < 1e-9


def test_runs_with_other_extremes_share_their_inner_edges():
    one, other = (bins_of(values).lows[1:] for values in (UNIFORM, UNIFORM[UNIFORM > 0.1]))
    assert set(other) < set(one)
