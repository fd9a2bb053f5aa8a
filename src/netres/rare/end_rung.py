"""The end rung: one table of weights for whatever the ladder has left of a tail.

A ladder stops short where the tail is too steep for one tilt to flatten a window, where the pilots
found no way on or overrated the depth, or where a rung failed. The end rung searches on from the
last sound one: first over the observable alone, then with a guide that scouts have found to lead on.
Where evidence contradicts the ladder, the end rung takes its place, and starts from the draws.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from netres.common.arrays import Floats
from netres.rare.bins import binned
from netres.rare.cells import Grid
from netres.rare.distribution import Distribution
from netres.rare.evidence import Trials, lower_bounds, without_contradicted
from netres.rare.examples import Example
from netres.rare.levels import FEW_LEVELS, LAST_BITS, lattice_step, levels_of
from netres.rare.model import Observable
from netres.rare.reach import Reach
from netres.rare.rung import Budget, Pace, Rung, run_chains
from netres.rare.runner import Block, Runner
from netres.rare.scouts import Lead, scout
from netres.rare.search import DETOUR_NATS, Found, Goal, search
from netres.rare.spacing import TailLimits

ROWS_PER_WINDOW = 4
FINEST_ROW = 1e-100
"""For an observable that has so far always been zero, and so has shown no scale."""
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
CHEAP = 0.005
"""Weights without the guide do, if this share of a chain brings the variance down to 1."""
GUIDE_PENALTY = 3
"""A table with many cells has rougher weights, and costs more than its own estimate says."""
RUNGS_WORTH = 4
"""A search with a guide, and then each chain, gets so many rungs' steps."""
MOST_GUIDES = 3
"""So many of the scouts' leads are followed by a search."""
SCOUTS_COST = 1.5
"""A scout hurries, which wastes work, so it may spend so many times the nats that a search may."""


@dataclass(frozen=True)
class End:
    rung: Rung | None = None
    has_arrived: bool = False
    """Whether the search took its last row for the goal."""
    is_unfinished: bool = False
    """Whether it ran out of steps on its way, or before it could weigh the values that it met."""
    unreached: float | None = None
    """The nearest value beyond its last row that is known to occur."""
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
    pace: Pace,
    budget: Budget,
) -> End:
    """`ladder` holds all rungs of this tail, also those that the distribution leaves out."""
    distribution = without_contradicted(distribution, planted)
    tail = distribution.tails[direction]
    reach = Reach.of(binned(distribution, observable), limits, direction)
    spare = SPARE_NATS + (SPARE_SHARE * reach.nats if reach.bin_width else 0)
    if tail.missed is None and (reach.is_at_bound or reach.nats - spare >= limits.nats(direction)):
        return End(has_arrived=True)
    sound = tail.trusted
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
    known = likely if tail.missed is None else [*likely, tail.missed]
    goal = replace(goal, past_row=max([0, *(plain.row(value) - 1 for value in known)]))

    most = RUNGS_WORTH * budget.most_steps
    runner.expected_blocks = most // pace.block
    seek = partial(
        search, runner, start.state, block_steps=pace.block, patience=budget.steps
    )
    look = partial(
        scout,
        runner,
        grid=plain,
        guides=len(observable.guides),
        most_cost=SCOUTS_COST * (DETOUR_NATS - goal.log_probability),
        steps=budget.steps,
    )
    best = seek(plain, 0, goal=goal, most_steps=PLAIN_SEARCH * budget.steps)
    finds, leads, tried = [best], list[Lead](), list[tuple[int, int]]()
    while True:
        if not best.has_arrived:
            leads = look(best.outermost, row=best.rows[-1]) + leads
            known += [value for lead in leads for value in lead.values]
        is_short = not best.has_arrived and any(plain.row(v) > best.rows[-1] for v in known)
        is_costly = best.cost > (most if tried else CHEAP * most)
        if is_costly and not leads:  # the way into its last row needs a guide
            leads = look(start.state, row=best.rows[-2])
        untried = [lead for lead in leads if (lead.guide, lead.direction) not in tried]
        if not (untried and (is_short or is_costly)) or len(tried) == MOST_GUIDES:
            break
        guide, way = untried[0].guide, untried[0].direction
        guided = replace(
            plain,
            column_step=max(float(near[:, guide].std()) // COLUMNS_PER_SPREAD, 1),
            guided_from=finds[0].rows[-GUIDED_ROWS:][0],
            guide=guide,
        )
        goal = replace(goal, known_row=max(map(plain.row, known), default=0))
        finds.append(seek(guided, way, goal=goal, most_steps=most))
        best, tried = min(finds, key=_merit), [*tried, (guide, way)]
    is_unfinished = any(found.is_unfinished for found in finds if found.rows[-1] == best.rows[-1])
    last_row = max(best.rows[-1], plain.row(reach.value))
    beyond = [value for value in known if plain.row(value) > last_row]
    rung = None
    if best.rows[-1] > (0 if best.has_arrived else max(plain.row(reach.value), 0)):
        rung = _sample(runner, best, start, pace, replace(budget, most_steps=most))
    unreached = min(beyond, key=plain.row, default=None)
    return End(rung, best.has_arrived, is_unfinished and not best.has_arrived, unreached)


def _merit(found: Found) -> tuple[bool, int, float]:
    """The least is the best: the farthest search, and of those the cheapest."""
    factor = GUIDE_PENALTY if math.isfinite(found.grid.guided_from) else 1
    return not found.has_arrived, -found.rows[-1], factor * found.cost


def _row_step(
    distribution: Distribution, ladder: Sequence[Rung], near: Floats, integer: bool
) -> float:
    """Return a part of the window where the ladder stopped, in whole steps of a lattice.

    If the values `near` that place are few and far between, each value to come gets its own row.
    """
    seen = np.concatenate([distribution.typical[:, 0], *(rung.values.ravel() for rung in ladder)])
    levels, nearby = levels_of(seen, integer)[0], levels_of(near, integer)[0]
    lattice = lattice_step(levels, integer)
    if len(nearby) <= FEW_LEVELS and (not lattice or np.ptp(nearby) > 2 * lattice * len(nearby)):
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
    wanted = reach.log_reference - limits.nats(direction) - MARGIN_NATS
    if reach.bin_width:
        wanted += min(math.log(abs(grid.row_step) / reach.bin_width), 0)
        wanted -= SPARE_SHARE * limits.nats(direction)
    bound = limits.bound(direction)
    last_row = grid.row(bound) if math.isfinite(bound) else math.inf
    return Goal(wanted - first_row, last_row)


def _sample(runner: Runner, found: Found, start: Example, pace: Pace, budget: Budget) -> Rung:
    """Two chains with fixed weights: from the innermost row, and from the farthest state found."""
    window, chain = found.grid.window(found.rows[-1]), runner.guided_chain
    walk = partial(found.weights.advance, chain, window, pace.every)
    ends = [Block(np.empty((0, 0)), state) for state in (start.state, found.outermost)]
    for _ in range(math.ceil(max(pace.burn_in, min(found.cost, budget.most_steps)) / pace.block)):
        ends = [runner.run(partial(walk, pace.block), end.state) for end in ends]
    return run_chains(runner, walk, ends, window, pace, budget, found.weights)
