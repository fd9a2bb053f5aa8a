"""Coin flips: a model whose every probability is known."""

import math
from functools import partial

import numpy as np

from netres.common.seeds import generator
from netres.rare.distribution import Distribution
from netres.rare.ladder import build_ladder
from netres.rare.pilot import explore
from netres.rare.rung import Budget, Pace, run_rung
from netres.rare.runner import Runner
from netres.rare.terrain import Terrain


class Coins:
    """The number of heads. A step throws one coin again."""

    def __init__(self, coins):
        self.coins, self.value = coins, math.nan

    def start(self, origin, rng):
        self.value = self.coins if origin == "extreme" else int(rng.binomial(self.coins, 0.5))

    def record(self):
        return [self.value]

    def advance(self, steps, every, bias, rng):
        heads, coins, records = self.value, self.coins, []
        gain, loss = min(1, math.exp(bias.tilt)) / 2, min(1, math.exp(-bias.tilt)) / 2
        for chunk in rng.random((steps // every, every)).tolist():
            for luck in chunk:
                if luck < gain * (1 - heads / coins):
                    heads += heads + 1 <= bias.high
                elif 1 - luck < loss * heads / coins:
                    heads -= heads - 1 >= bias.low
            records.append([heads])
        self.value = heads
        return np.array(records, float)

    def save(self):
        return {"heads": np.array(self.value)}

    def load(self, state):
        self.value = int(state["heads"])

    def log_probability(self, heads):
        return math.log(math.comb(self.coins, heads)) - self.coins * math.log(2)


def sample(chain, reach, seed, *, rungs, steps, draws=1000, pilot_block=200, every=20):
    """The workflow's way from a chain to its rungs, in one process."""

    def runner(*identity):
        return Runner(chain, partial(generator, seed, *identity))

    typical = runner("draws").draw(draws).records
    pilots = [explore(runner(start), start, reach, pilot_block) for start in ("typical", "extreme")]
    terrain = Terrain.around(typical[:, 0], reach)
    pace = Pace(block=50 * every, every=every, burn_in=steps // 4)
    budget = Budget(steps, 3 * steps, wanted_samples=60, rungs=sum(rungs.values()))
    ladders = {
        side: [
            run_rung(runner(side, index), bias, pilots, pace, budget)
            for index, bias in enumerate(
                build_ladder(pilots[0] + pilots[1], terrain, side, count).rungs
            )
        ]
        for side, count in rungs.items()
    }
    return typical, ladders


def glued(*args, **kwargs):
    return Distribution(*sample(*args, **kwargs))
