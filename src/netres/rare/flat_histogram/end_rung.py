"""The end rung: one table of weights for whatever the ladder has left of a tail.

A ladder stops short where the tail is too steep for one tilt to flatten a window, where the pilots
found no way on or overrated the depth, or where a rung failed. The end rung searches on from the
last sound one (see `search_plan`). Where evidence contradicts the ladder, the end rung takes its
place, and starts from the draws.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from netres.common.arrays import Floats
from netres.rare.effort.lengths import Lengths
from netres.rare.exploring.spacing import TailLimits
from netres.rare.flat_histogram.cells import Grid
from netres.rare.flat_histogram.search import Found, Goal
from netres.rare.flat_histogram.search_plan import best_search
from netres.rare.gluing.bins import binned
from netres.rare.gluing.depth import Reach
from netres.rare.gluing.distribution import Distribution
from netres.rare.gluing.evidence import Trials, leaps, lower_bounds, without_contradicted
from netres.rare.gluing.levels import FEW_LEVELS, LAST_BITS, lattice_step, levels_of
from netres.rare.gluing.mbar import Run
from netres.rare.model import Observable
from netres.rare.rungs.examples import Example
from netres.rare.rungs.rung import LEAST_SAMPLES, Rung, run_chains
from netres.rare.runner import Block, Runner

ROWS_PER_WINDOW = 4
"""Rows this narrow are nearly flat inside, where a whole window was too steep for one tilt."""
FINEST_ROW = 1e-100
"""For an observable that has so far always been zero, and so has shown no scale."""
SPARE_MARGIN = 1 / 3
"""A ladder needs this share of the margin to spare, as the other tail moves the peak and bins."""


@dataclass(frozen=True)
class End:
    rung: Rung | None = None
    has_arrived: bool = False
    """Whether the search took its last row for the goal."""
    is_unfinished: bool = False
    """Whether it ran out of steps on its way, or before it could weigh the values that it met."""
    goes_past: float | None = None
    """Some value beyond this one is known to occur."""
    doubt: float | None = None
    """A value that evidence sets against the ladder. Only this rung can then vouch for the tail."""
    is_guided: bool = True
    """Without a guided chain there is no search."""


def run_end_rung(
    runner: Runner,
    distribution: Distribution,
    ladder: Sequence[Rung],
    drawn: Sequence[Example],
    planted: Sequence[Trials],
    observable: Observable,
    limits: TailLimits,
    direction: int,
    lengths: Lengths,
) -> End:
    """`ladder` holds all rungs of this tail, also those that the distribution leaves out."""
    distribution = without_contradicted(distribution, planted)
    tail = distribution.tails[direction]
    reach = Reach.of(binned(distribution, observable), limits, direction)
    enough = limits.nats(direction) + SPARE_MARGIN * limits.margin(direction)
    # The nearest leap is enough, since the search goes on while its rows are above the depth.
    leap = min(leaps(distribution, direction), key=lambda value: direction * value, default=None)
    doubt = leap if tail.missed is None else tail.missed
    if doubt is None and (reach.is_at_bound or reach.nats >= enough):
        return End(has_arrived=True)
    sound = [] if _is_irregular(distribution, observable.integer) else tail.trusted
    near = np.vstack(list(sound[-1].records)) if sound else distribution.typical
    middle = np.median(near[:, 0])
    start = min(sound[-1].examples if sound else drawn, key=lambda kept: abs(kept.value - middle))
    step = _row_step(distribution, ladder, near[:, 0], observable.integer)
    plain = Grid(start.value, direction * step)
    goal = _goal(distribution, plain, reach, limits, direction)
    likely = [
        bound.value
        for bound in lower_bounds(distribution, planted, direction)
        if bound.log_probability > reach.log_reference - limits.nats(direction)
    ]
    known = likely if doubt is None else [*likely, doubt]
    goal = replace(goal, past_row=max([0, *(plain.row(value) - 1 for value in known)]))

    runner.expected_blocks = lengths.most // lengths.block
    guides = near[:, near.shape[1] - len(observable.guides) :]
    best, known = best_search(runner, start.state, plain, goal, guides, known, lengths)
    reached_row, rung = plain.row(reach.value), None
    if best.rows[-1] > (0 if best.has_arrived else max(reached_row, 0)):
        rung = _sample(runner, best, start, lengths)
    farthest = max([best.rows[-1], *map(plain.row, known)])
    return End(rung, best.has_arrived, best.is_unfinished, plain.value(farthest - 0.5), doubt)


def _is_irregular(distribution: Distribution, integer: bool) -> bool:
    """Whether the values are few and unevenly spaced, as the numbers of a graph's symmetries are.

    The way from one to the next may then lead through the bulk, so the end rung has to start there.
    """
    levels = levels_of(distribution.gluing.values, integer)[0]
    return bool(
        len(levels) <= FEW_LEVELS
        and np.ptp(levels) > 2 * len(levels) * lattice_step(levels, integer)
    )


def _row_step(
    distribution: Distribution, ladder: Sequence[Rung], near: Floats, integer: bool
) -> float:
    """Return a part of the window where the ladder stopped, in whole steps of a lattice.

    If the values `near` that place are few, each value to come gets its own row.
    """
    seen = np.concatenate([distribution.typical[:, 0], *(rung.values.ravel() for rung in ladder)])
    levels, nearby = levels_of(seen, integer)[0], levels_of(near, integer)[0]
    lattice = lattice_step(levels, integer)
    if len(nearby) <= FEW_LEVELS:
        gap = float(np.diff(levels).min()) / (100 * math.pi) if len(levels) > 1 else 0.0
        return lattice or max(gap, 4 * LAST_BITS * abs(nearby).max(), FINEST_ROW)
    width = 2 * float(seen.std())
    if ladder:
        sound = sum(len(tail.trusted) for tail in distribution.tails.values())
        width = ladder[min(sound, len(ladder) - 1)].bias.width
    if lattice:  # an odd number of steps, so that no value lies on an edge
        return lattice * (2 * (width / ROWS_PER_WINDOW / lattice // 3) + 1)
    return width / ROWS_PER_WINDOW


def _goal(
    distribution: Distribution, grid: Grid, reach: Reach, limits: TailLimits, direction: int
) -> Goal:
    first_row = distribution.gluing.log_probabilities(np.array(grid.window(0)[1:]))[0].values[0]
    wanted = reach.log_reference - limits.aim(direction)
    if reach.bin_width:
        wanted += min(math.log(abs(grid.row_step) / reach.bin_width), 0)
    bound = limits.bound(direction)
    last_row = grid.row(bound) if math.isfinite(bound) else math.inf
    if limits.anchor is not None and direction * (limits.anchor - reach.value) > 0:
        return Goal(wanted - reach.log_reference, last_row, from_row=grid.row(limits.anchor))
    return Goal(wanted - first_row, last_row)


def _sample(runner: Runner, found: Found, start: Example, lengths: Lengths) -> Rung:
    """Two chains with fixed weights: from the innermost row, and from the farthest state found."""
    window, chain = found.grid.window(found.rows[-1]), runner.guided_chain
    walk = partial(found.weights.advance, chain, window, lengths.every)
    ends = [Block(np.empty((0, 0)), state) for state in (start.state, found.outermost.state)]
    for _ in range(math.ceil(max(lengths.burn_in, min(found.cost, lengths.most)) / lengths.block)):
        ends = [runner.run(partial(walk, lengths.block), end.state) for end in ends]
    return run_chains(runner, walk, ends, window, lengths, _samples_if_all_entered, found.weights)


def _samples_if_all_entered(run: Run) -> float:
    """Return the effective samples, or 0 while the chains have seldom entered a wanted row."""
    assert run.weights
    rows = np.searchsorted(run.weights.value_edges, run.values, "right")
    entries = np.bincount(rows[:, 1:][np.diff(rows) != 0], minlength=len(run.weights.logs))
    is_entered = (entries[list(run.weights.wanted)] >= LEAST_SAMPLES).all()
    return run.effective_samples if is_entered else 0
