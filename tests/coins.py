"""Coin flips: a model whose every probability is known."""

import math

import numpy as np

from netres.rare.effort.lengths import Budget, Pace
from netres.rare.effort.schedule import Schedule
from netres.rare.model import Model
from netres.rare.results.glued import Glued
from netres.rare.whole_run import sample_model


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
            for uniform in chunk:
                if uniform < gain * (1 - heads / coins):
                    heads += heads + 1 <= bias.high
                elif 1 - uniform < loss * heads / coins:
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


def glued(chain, observable, seed, *, upper, lower, steps, every=20, lower_depth=None):
    """By the same stages as the workflow's rules and `netres.sample`."""
    schedule = Schedule(
        draws=[1000],
        pilot_steps=1600,
        depths={"upper": None, "lower": lower_depth},
        rungs={"upper": upper, "lower": lower},
        pace=Pace(1, burn_in=steps // 4, record_every=every),
        budget=Budget(steps, 3, wanted_samples=60, rungs=upper + lower),
    )
    return Glued(sample_model(Model("test", 1, lambda: chain, observable), schedule, seed))
