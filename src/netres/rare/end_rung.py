"""The end rung: one table of weights for whatever the ladder has left of a tail.

A ladder stops short where the tail is too steep for one tilt to flatten a window, where the pilots
found no way on or overrated the depth, or where a rung failed. The end rung searches on from the
last sound one: first over the observable alone, then with the guide in either direction.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from numpy.random import Generator

from netres.common.arrays import Floats
from netres.rare.bins import binned
from netres.rare.cells import Grid
from netres.rare.distribution import Distribution
from netres.rare.examples import Example
from netres.rare.levels import FEW_LEVELS, lattice_step, levels_of
from netres.rare.model import Observable
from netres.rare.reach import Reach
from netres.rare.rung import Budget, Pace, Rung, run_chains
from netres.rare.runner import Block, Runner
from netres.rare.search import Found, Goal, search
from netres.rare.spacing import TailLimits

ROWS_PER_WINDOW = 4
GUIDED_ROWS = 4
"""So many of the rows that were found without the guide are searched again with it."""
COLUMNS_PER_SPREAD = 5
"""The guide is a whole number, so a column is never narrower than 1."""
SPARE_NATS, SPARE_SHARE = 0.3, 0.04
"""A ladder needs some depth to spare, as the other tail's rungs move the peak, and any bins."""
MARGIN_NATS = 2.5
"""The search aims past the depth, since its own estimates are rough."""
PLAIN_SEARCH = 8
"""The search without the guide gets so many times a rung's fewest steps."""
CHEAP = 0.02
"""Weights without the guide do, if this share of a chain brings the variance down to 1."""
RUNGS_WORTH = 4
"""The search in the guide's likelier direction, and then each chain, gets so many rungs' steps."""


@dataclass(frozen=True)
class End:
    rung: Rung | None = None
    has_arrived: bool = False
    """Whether the search took its last row for the goal."""
    is_unfinished: bool = False
    """Whether it ran out of steps on its way, or before it could weigh the values that it met."""
    is_guided: bool = True
    """Without a guided chain there is no search."""


def run_end_rung(
    runner: Runner,
    distribution: Distribution,
    ladder: Sequence[Rung],
    drawn: Sequence[Example],
    observable: Observable,
    limits: TailLimits,
    direction: int,
    pace: Pace,
    budget: Budget,
) -> End:
    """`ladder` holds all rungs of this tail, also those that the distribution leaves out."""
    reach = Reach.of(binned(distribution, observable), limits, direction)
    spare = SPARE_NATS + (SPARE_SHARE * reach.nats if reach.bin_width else 0)
    if reach.is_at_bound or reach.nats - spare >= limits.nats(direction):
        return End(has_arrived=True)
    sound = distribution.tails[direction].trusted
    near = np.vstack(list(sound[-1].records)) if sound else distribution.typical
    middle = np.median(near[:, 0])
    start = min(sound[-1].examples if sound else drawn, key=lambda kept: abs(kept.value - middle))
    step = _row_step(distribution, ladder, len(sound), observable.integer)
    plain = Grid(start.value, direction * step)
    goal = _goal(distribution, plain, reach, limits, direction)

    most = RUNGS_WORTH * budget.most_steps
    runner.expected_blocks = most // pace.block
    seek = partial(
        search, runner, start.state, goal=goal, block_steps=pace.block, patience=budget.steps
    )
    finds = [seek(plain, 0, most_steps=PLAIN_SEARCH * budget.steps)]
    guides, drawn_guides = near[:, -1], distribution.typical[:, -1]
    guided = replace(
        plain,
        column_step=max(float(guides.std()) // COLUMNS_PER_SPREAD, 1),
        guided_from=finds[0].rows[-GUIDED_ROWS:][0],
    )
    likelier = 1 if guides.mean() > drawn_guides.mean() else -1
    for way, steps in ((likelier, most), (-likelier, budget.most_steps)):
        is_cheap = finds[-1].cost < CHEAP * most or len(finds) > 1
        if np.ptp(drawn_guides) and not (finds[-1].has_arrived and is_cheap):
            finds.append(seek(guided, way, most_steps=steps))
    best = min(finds, key=lambda found: (not found.has_arrived, -found.rows[-1], found.cost))
    is_unfinished = any(found.is_unfinished for found in finds if found.rows[-1] == best.rows[-1])
    rung = None
    if best.rows[-1] > (0 if best.has_arrived else max(plain.cell(reach.value, 0)[0], 0)):
        rung = _sample(runner, best, start, pace, replace(budget, most_steps=most))
    return End(rung, best.has_arrived, is_unfinished and not best.has_arrived)


def _row_step(
    distribution: Distribution, ladder: Sequence[Rung], sound: int, integer: bool
) -> float:
    """A part of the window where the ladder stopped, in whole steps of a lattice."""
    seen = np.concatenate([distribution.typical[:, 0], *(rung.values.ravel() for rung in ladder)])
    levels = levels_of(seen, integer)[0]
    width = 2 * float(seen.std())
    if ladder:
        width = ladder[min(sound, len(ladder) - 1)].bias.width
    if lattice := lattice_step(levels, integer):
        # An odd number of steps, so that no value lies on an edge.
        return lattice * (2 * (width / ROWS_PER_WINDOW / lattice // 3) + 1)
    if len(levels) <= FEW_LEVELS:  # fine enough that each value to come has a row of its own
        return float(np.diff(levels).min(initial=abs(levels).max() or 1)) / (100 * math.pi)
    return width / ROWS_PER_WINDOW


def _goal(
    distribution: Distribution, grid: Grid, reach: Reach, limits: TailLimits, direction: int
) -> Goal:
    first_row = distribution.gluing.log_probabilities(np.array(grid.window(0)[1:]))[0].values[0]
    wanted = reach.log_reference - limits.nats(direction) - MARGIN_NATS
    if reach.bin_width:
        wanted += min(math.log(abs(grid.row_step) / reach.bin_width), 0)
        wanted -= SPARE_SHARE * limits.nats(direction)
    bound = limits.bound(direction)
    last_row = grid.cell(bound, 0)[0] if math.isfinite(bound) else math.inf
    return Goal(wanted - first_row, last_row)


def _sample(runner: Runner, found: Found, start: Example, pace: Pace, budget: Budget) -> Rung:
    """Two chains with fixed weights: from the innermost row, and from the farthest state found."""
    window, chain = found.grid.window(found.rows[-1]), runner.guided_chain

    def advance(end: Block) -> Block:
        def work(rng: Generator) -> Floats:
            chain.load(end.state)
            return found.weights.advance(chain, window, pace.block, pace.every, rng)

        return runner.run(work)

    ends = [Block(np.empty((0, 0)), state) for state in (start.state, found.outermost)]
    for _ in range(math.ceil(max(pace.burn_in, min(found.cost, budget.most_steps)) / pace.block)):
        ends = list(map(advance, ends))
    return run_chains(runner, advance, ends, window, pace, budget, found.weights)
