"""Scouts look for values beyond the end of a tail, by pushing each guide hard in either direction.

A scout is no sample of anything. What it finds shows that the tail goes on, and which guide leads
there.
"""

import math
from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.random import Generator

from netres.common.arrays import Floats
from netres.rare.cells import Grid
from netres.rare.chain import GuidedChain, State
from netres.rare.runner import Runner
from netres.rare.spacing import DOWN, UP

FIRST_PUSH, LAST_PUSH = 0.2, 10.0
"""The tilt on the guide grows geometrically between these, in natural logarithms per unit."""


@dataclass(frozen=True, order=True)
class Lead:
    cost: float
    """The work that the push did, which is roughly −ln of the probability of the way."""
    value: float
    guide: int
    direction: int


def scout(
    runner: Runner, start: State, grid: Grid, row: int, guides: int, most_cost: float, steps: int
) -> list[Lead]:
    """Return the ways from `start` to a value beyond that `row` of the grid, the cheapest first."""
    leads = []
    for guide in range(-guides, 0):
        for way in (UP, DOWN):
            push = partial(_push, runner.guided_chain, grid, row, guide, way, most_cost, steps)
            ((value, cost),) = runner.run(push, start).records.tolist()
            if math.isfinite(value):
                leads.append(Lead(cost, value, guide, way))
    return sorted(leads)


def _push(
    chain: GuidedChain,
    grid: Grid,
    row: int,
    guide: int,
    direction: int,
    most_cost: float,
    steps: int,
    rng: Generator,
) -> Floats:
    """Return the first value beyond the row, or NaN, and the cost so far."""
    present, cost = chain.record()[guide], 0.0
    for tilt in (direction * np.geomspace(FIRST_PUSH, LAST_PUSH, steps)).tolist():
        if proposal := chain.propose(guide, rng):
            value, guided, log_ratio = proposal
            if (proposed_row := grid.row(value)) > row:
                return np.array([[value, cost]])
            gain = tilt * (guided - present)
            if proposed_row >= 0 and -gain - log_ratio <= rng.exponential():
                chain.accept()
                present, cost = guided, cost + gain
            if cost > most_cost:
                break
    return np.array([[math.nan, cost]])
