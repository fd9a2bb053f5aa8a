"""Many runs of coin flips pool to the exact curve, with honest errors and in linear memory."""

import tracemalloc

import numpy as np
import pytest
from coins import Coins, glued

import netres
from netres.rare.model import Observable

HEADS = Observable(integer=True, lowest=0, highest=100)


@pytest.fixture(scope="module")
def runs():
    def run(seed):
        return glued(Coins(100), HEADS, seed, upper=10, lower=1, steps=3000, lower_depth=1)

    return [netres.Result(run(seed).stored) for seed in range(32)]


def scores(result):
    table = result.table
    exact = [Coins(100).log_probability(int(heads)) / np.log(10) for heads in table["value"]]
    return (table["log10_probability"] - exact) / table["log10_error"]


def test_small_pools_scatter_as_their_errors_say(runs):
    pools = [netres.pool(runs[first : first + 2]) for first in range(0, 32, 2)]
    assert 0.8 < np.sqrt(np.mean(np.concatenate(list(map(scores, pools))) ** 2)) < 1.25


def test_a_large_pool_has_no_bias_and_takes_memory_in_proportion(runs):
    peaks = []
    for count in (8, 32):
        fresh = [netres.Result(run.stored) for run in runs[:count]]
        tracemalloc.start()
        pooled = netres.pool(fresh)
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[1] < 5 * peaks[0]
    assert abs(scores(pooled)).max() < 4
    assert (10 ** pooled.table["log10_probability"]).sum() == pytest.approx(1, abs=1e-4)


def test_a_pool_of_pools_is_the_pool_of_all(runs):
    nested = netres.pool([netres.pool(runs[:2]), netres.pool(runs[2:5])])
    assert nested.probability(90) == pytest.approx(netres.pool(runs[:5]).probability(90))
