"""States with a planted pattern: evidence against a curve, and starts for the chains from above."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial

import numpy as np
from numpy.random import Generator

from netres.common.arrays import Floats
from netres.errors import NetresError
from netres.rare.exploring.spacing import DOWN, UP, TailLimits
from netres.rare.gluing.evidence import Trials
from netres.rare.runner import Block, Runner

TRIALS = 6
"""For each pattern and size. So many give a bound that is a seventh of their least weight."""
GROWTH = 1.15
"""A pattern's sizes grow by this factor, rounded down, and at least by 1."""
MOST_NATS_TO_AN_ANCHOR = 100
"""While no planted state has passed the anchor, patterns grow until they are this rare."""


@dataclass(frozen=True)
class Planted:
    trials: list[Trials] = field(default_factory=list)
    farthest: dict[int, Block] = field(default_factory=dict)
    """By direction, among the states that are likely enough for that tail's depth."""


def plant_all(runner: Runner, limits: TailLimits, size: int) -> Planted:
    """Plant each pattern that the chain knows, at growing sizes, until it is too rare to matter."""
    planted, found = Planted(), list[Block]()
    for pattern in range(runner.guided_chain.patterns if runner.is_guided else 0):
        extent = 1
        while extent <= size:
            blocks = [runner.run(partial(_plant, runner, pattern, extent)) for _ in range(TRIALS)]
            values = np.array([block.value for block in blocks])
            log_weights = np.array([block.notes[0] for block in blocks])
            planted.trials.append(
                Trials(np.where(np.isfinite(values), values, np.nan), log_weights)
            )
            found += [block for block in blocks if math.isfinite(block.value)]
            if log_weights.max() <= min(_least_weight(found, limits, side) for side in (UP, DOWN)):
                break
            extent = max(min(int(GROWTH * extent), size), extent + 1)
    for direction in (UP, DOWN):
        least = _least_weight(found, limits, direction)
        if likely := [block for block in found if block.notes[0] > least]:
            planted.farthest[direction] = max(likely, key=lambda block: direction * block.value)
    return planted


def _least_weight(found: Sequence[Block], limits: TailLimits, direction: int) -> float:
    """Return the log weight at a tail's depth, which counts from the anchor if there is one."""
    if limits.anchor is None:
        return -limits.nats(direction)
    past = (block.notes[0] for block in found if direction * (block.value - limits.anchor) >= 0)
    return max(past, default=-MOST_NATS_TO_AN_ANCHOR) - limits.nats(direction)


def _plant(runner: Runner, pattern: int, extent: int, rng: Generator) -> Floats:
    try:
        runner.note(runner.guided_chain.plant(pattern, extent, rng))
    except NetresError:  # an observable may fail on a graph that no chain would ever meet
        runner.note(-math.inf)
        return np.array([[math.nan]])
    return np.array([[runner.chain.value]])
