"""The check of a move against the draws, on coin flips."""

from functools import partial

import numpy as np
import pytest
from coins import Coins

from netres.common.seeds import generator
from netres.errors import NetresError
from netres.rare.exploring.check import relaxation_steps
from netres.rare.runner import Runner


class LazyCoins(Coins):
    """Only one step in 20 throws a coin."""

    def advance(self, steps, every, bias, rng):
        if throws := rng.binomial(steps, 1 / 20):
            super().advance(throws, throws, bias, rng)
        return np.array([self.record()], float)


class NarrowDraws(Coins):
    """The draws have the right mean, and half the right spread."""

    def start(self, origin, rng):
        self.value = 3 * self.coins // 8 + int(rng.binomial(self.coins // 4, 0.5))


def relaxation(chain, seed):
    return relaxation_steps(Runner(chain, partial(generator, seed)), chain.coins, ["heads"])


@pytest.mark.parametrize(("chain", "exact"), [(Coins(40), 40), (LazyCoins(40), 800)])
def test_a_right_move_passes_however_slow_and_its_relaxation_is_measured(chain, exact):
    measured = [relaxation(chain, seed) for seed in range(8)]
    assert np.mean(measured) == pytest.approx(exact, rel=0.25)


def test_a_move_that_changes_only_the_width_is_refused():
    with pytest.raises(NetresError, match="disagree"):
        relaxation(NarrowDraws(400), 0)
