"""Scouts look for values beyond the end of a tail, by pushing one guide hard.

A scout is no sample of anything. What it finds shows that the tail goes on, and which guide leads
there. Each guide is pushed up. The last one, which is a graph's number of links, is also pushed
down, and takes the others with it.
"""

from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.random import Generator

from netres.common.arrays import Floats
from netres.rare.chain import GuidedChain, State
from netres.rare.exploring.spacing import DOWN, UP
from netres.rare.flat_histogram.cells import Grid
from netres.rare.runner import Runner

FIRST_PUSH, LAST_PUSH = 0.5, 15.0
"""The tilt on the guide grows geometrically between these, in natural logarithms per unit."""
TRIES = 4
"""A push can end in a dead end, so all are repeated until one finds something. Every other
time they keep the row from which they start, and so the structure that has come so far."""
ROWS_AHEAD = 3
"""Any push may stumble on the next value, but only the right guide leads to several."""


@dataclass(frozen=True)
class Lead:
    """What a scout found beyond the row at which it was told to look."""

    guide: int
    direction: int
    values: list[float]
    """One from each further row that it met, from the nearest outwards."""
    cost: float
    """The work that the push did on the way, which is roughly −ln of the way's probability."""


def scout(
    runner: Runner, grid: Grid, guides: int, most_cost: float, steps: int, start: State, row: int
) -> list[Lead]:
    """Return the ways from `start` to values beyond that `row` of the grid, the best first.

    The chain has so many `guides`, and each push may take so many `steps` and `most_cost` of work.
    """
    leads = []
    pushes = [(-1, DOWN), *((guide, UP) for guide in range(-guides, 0))] if guides else []
    for lowest_row in (row, 0) * (TRIES // 2):
        for guide, way in pushes:
            push = partial(
                _push, runner.guided_chain, grid, lowest_row, row, guide, way, most_cost, steps
            )
            if len(found := runner.run(push, start).records):
                leads.append(Lead(guide, way, found[:, 0].tolist(), float(found[-1, 1])))
        if leads:
            break
    return sorted(leads, key=lambda lead: (-len(lead.values), lead.cost))


def _push(
    chain: GuidedChain,
    grid: Grid,
    lowest_row: int,
    row: int,
    guide: int,
    direction: int,
    most_cost: float,
    steps: int,
    rng: Generator,
) -> Floats:
    """For each further row that it meets, return the first value there and the cost so far."""
    lowest_row = min(lowest_row, grid.row(chain.value))
    present, cost = chain.record()[guide], 0.0
    found: dict[int, tuple[float, float]] = {}
    for tilt in (direction * np.geomspace(FIRST_PUSH, LAST_PUSH, steps)).tolist():
        if proposal := chain.propose(guide, rng):
            value, guided, log_ratio = proposal
            if (ahead := grid.row(value) - row) > 0:
                found.setdefault(ahead, (value, cost))
            gain = tilt * (guided - present)
            if ahead + row >= lowest_row and -gain - log_ratio <= rng.exponential():
                chain.accept()
                present, cost = guided, cost + gain
            if cost > most_cost or len(found) == ROWS_AHEAD:
                break
    return np.reshape([found[ahead] for ahead in sorted(found)], (-1, 2))
