"""A flat-histogram search of the end of a tail, which learns the weights of its cells.

A chain walks outwards from row 0 under weights that are the inverse of each cell's probability, as
estimated so far. Like the pilots, it only leaves a bias and states to start from.
"""

import math
from collections import defaultdict
from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.random import Generator

from netres.common.arrays import Flags, Floats, Integers
from netres.rare.chain import State
from netres.rare.flat_histogram.cells import Cell, CellWeights, Grid
from netres.rare.flat_histogram.transitions import Landscape, Transitions
from netres.rare.runner import Block, Runner

DETOUR_NATS = 18
"""The way to a value may lead through cells that are so much rarer than the wanted depth."""
KNOWN, USABLE = 0.5, 2.0
"""Variances of a row's log probability: to end the search, and to sample with its weight."""
NEW_CELL_NATS = 1
"""A cell that has no estimate yet is favoured by so much over the one from which it is proposed."""
WANG_LANDAU_NATS = 10
"""A cell in which a chain stayed for a whole block would lose so much weight meanwhile."""
STEPS_PER_CELL = 10
"""The least in a block, so that the estimate after it takes only a small part of the time."""
MOST_CELLS = 2000
"""A search with more would spend its time on the estimates between its blocks."""
BOTTLENECK_SHARE = 2
"""For each step that the search spreads evenly, so many go where they lower the variance most."""
TIP_SHARE, TIP_PATIENCE = 0.5, 5
"""The way on is likeliest, and still rare, from the last cell of the last row. It gets so many
steps for each that is spread evenly, and so many times the patience before the search gives up."""
PUSH = 2
"""The power of its visits by which a cell's weight is divided."""
OVERTIME = 3
"""A search that still finds new cells may take so many times its steps."""
LEAST_SHARE = 0.05
"""Of the mean time in a cell, for the likeliest cell of each row."""


@dataclass(frozen=True)
class Goal:
    log_probability: float
    """Relative to `from_row`. The last row is the first one beyond all that are likelier."""
    last_row: float
    """That of the bound, which may be infinite."""
    past_row: int = 0
    """The last row lies beyond this one too, whatever its probability."""
    from_row: int = 0
    """Row 0, or that of an anchor which the ladder has not reached."""
    known_row: int = 0
    """The farthest row in which a value is known to occur."""


@dataclass(frozen=True)
class Found:
    grid: Grid
    rows: list[int]
    """Those that hold any value, up to the farthest whose weight is known well enough."""
    has_arrived: bool
    """At the goal."""
    is_unfinished: bool
    """Whether it met values beyond those rows, or ran out of steps on its way."""
    weights: CellWeights
    cost: float
    """The steps that would bring the rows' mean variance down to 1."""
    outermost: Block
    """A checkpoint holds a block's state only for as long as the block itself is kept."""


def search(
    runner: Runner,
    start: State,
    grid: Grid,
    guide_direction: int,
    goal: Goal,
    block_steps: int,
    patience: int,
    most_steps: int,
) -> Found:
    """Flatten the rows, and within each the guide from its likeliest cell in that direction.

    The search ends when its rows are known, and it has either arrived or spent `patience` steps in
    its farthest row. While a farther value is known to occur, it needs several times as many in
    that row's outermost cell.
    """
    transitions, weights = Transitions(), dict[Cell, float]()
    state, steps, last_row, ceiling = start, 0, goal.last_row, math.inf
    most_flat = advanced_at = 0
    outermost: dict[int, Block] = {}
    while True:
        length = max(block_steps, STEPS_PER_CELL * len(weights))
        block = runner.run(partial(_walk, runner, grid, weights, last_row, ceiling, length), state)
        transitions.add(block.records)
        state, steps, outermost[int(block.notes[0])] = block.state, steps + length, block

        landscape = transitions.landscape()
        rows = landscape.row_logs()
        reference = next((row for row in rows if row >= goal.from_row), max(rows))
        least = rows[reference] + goal.log_probability
        needed = max(goal.from_row, goal.past_row, *(row * (rows[row] >= least) for row in rows))
        last_row = min(next((row for row in rows if row > needed), math.inf), goal.last_row)
        floor = min(least, rows.get(int(min(last_row, max(rows))), 0)) - DETOUR_NATS
        farthest = max(row for row in rows if row <= last_row)
        logs, is_flat = _flattening(landscape, guide_direction, floor)
        losses = landscape.losses()
        needs = _needs(landscape, losses, last_row)
        shares = 1 + BOTTLENECK_SHARE * needs / (needs.mean() or 1)
        tip = _tip(landscape, guide_direction, is_flat & (landscape.rows == farthest))
        if farthest < last_row:
            shares[tip] += TIP_SHARE * is_flat.sum()
        # Cells that have had less than their share are favoured, which leads to the frontier.
        logs += np.log(shares) - PUSH * np.log1p(landscape.visits / shares / (patience / 40))
        weights, ceiling = dict(zip(landscape.cells, logs.tolist(), strict=True)), -floor

        variances = dict(zip(rows, losses.sum(axis=0).tolist(), strict=True))
        is_exhausted = landscape.visits[landscape.rows == farthest].sum() >= patience
        if farthest < goal.known_row:
            is_exhausted = (
                landscape.visits[tip] >= TIP_PATIENCE * patience
                and landscape.visits[is_flat].min() >= patience / 10
            )
        is_done = variances[farthest] < KNOWN and (farthest == last_row or is_exhausted)
        if is_flat.sum() > most_flat:
            most_flat, advanced_at = int(is_flat.sum()), steps
        is_advancing = not is_done and steps - advanced_at < most_steps / 4
        limit = most_steps * (OVERTIME if is_advancing else 1)
        if is_done or steps >= limit or len(weights) > MOST_CELLS:
            break

    usable = max(row for row in rows if row <= last_row and variances[row] < USABLE)
    needs = _needs(landscape, losses, usable)
    shares = np.log(np.maximum(needs / (needs.mean() or 1), 1e-300))
    flat, modes = -np.maximum(landscape.log_probabilities, floor), _modes(landscape)
    # A cell that leads nowhere would only trap the chains, so it keeps its natural weight.
    natural = (flat + np.maximum(shares, math.log(LEAST_SHARE)))[modes]
    logs = np.maximum(flat + shares, natural).round(3)
    pairs = zip(landscape.cells, logs.tolist(), strict=True)
    rim = max((row for row in outermost if row <= usable), default=None)
    wanted = {usable, *(row for row, log in rows.items() if log >= least)}
    return Found(
        grid,
        [row for row in rows if row <= usable],
        usable == last_row,
        is_advancing or usable < max(rows),
        CellWeights.of(grid, {cell: log for cell, log in pairs if cell[0] <= usable}, wanted),
        float(needs.sum() ** 2),
        Block(np.empty((0, 0)), start) if rim is None else outermost[rim],
    )


def _walk(
    runner: Runner,
    grid: Grid,
    known: dict[Cell, float],
    last_row: float,
    ceiling: float,
    steps: int,
    rng: Generator,
) -> Floats:
    """Return the tallies that `Transitions.add` takes, and note the row in which the walk ends."""
    chain, weights = runner.guided_chain, dict(known)
    cell = grid.cell(chain.value, chain.record()[grid.guide])
    weights.setdefault(cell, max(known.values(), default=0.0))
    tallies: defaultdict[tuple[Cell, Cell], list[float]] = defaultdict(lambda: [0, 0, 0])
    for allowance in rng.exponential(size=steps).tolist():
        proposal = chain.propose(grid.guide, rng)
        other, log_ratio = (grid.cell(*proposal[:2]), proposal[2]) if proposal else (cell, 0.0)
        tally, chance = tallies[cell, other if other[0] >= 0 else cell], math.exp(min(log_ratio, 0))
        tally[:] = tally[0] + 1, tally[1] + chance, tally[2] + chance**2
        # The last row may have moved inwards, past the chain.
        if proposal and 0 <= other[0] <= max(last_row, cell[0]):
            if other not in weights:
                weights[other] = min(weights[cell] + NEW_CELL_NATS - min(log_ratio, 0), ceiling)
            if weights[cell] - weights[other] - log_ratio <= allowance:
                chain.accept()
                cell = other
        weights[cell] -= WANG_LANDAU_NATS / steps
    runner.note(cell[0])
    return np.array([(*one, *other, *tally) for (one, other), tally in tallies.items()], float)


def _flattening(landscape: Landscape, guide_direction: int, floor: float) -> tuple[Floats, Flags]:
    """Log weights, and the cells that they flatten. The others keep their natural fall."""
    columns = np.array([column for _, column in landscape.cells])
    logs, modes = landscape.log_probabilities, _modes(landscape)
    is_searched = guide_direction * (columns - columns[modes]) >= 0
    weights = -np.maximum(np.where(is_searched, logs, logs[modes]), floor)
    return weights, is_searched & (logs >= floor)


def _modes(landscape: Landscape) -> Integers:
    """For each cell, the likeliest one of its row."""
    rows, modes = landscape.rows, np.empty(len(landscape.cells), int)
    for row in set(rows.tolist()):
        own = np.flatnonzero(rows == row)
        modes[own] = own[landscape.log_probabilities[own].argmax()]
    return modes


def _tip(landscape: Landscape, guide_direction: int, candidates: Flags) -> int:
    """The candidate that lies farthest in that direction."""
    columns = np.array([column for _, column in landscape.cells])
    return int(np.where(candidates, guide_direction * columns, -np.inf).argmax())


def _needs(landscape: Landscape, losses: Floats, last_row: float) -> Floats:
    """In proportion to the visits that make the rows' mean variance least.

    A cell's part in that variance is a/n after n visits, and the sum is least for n ∝ √a.
    """
    wanted = [0 < row <= last_row for row in landscape.row_logs()]
    return np.asarray(
        np.sqrt(losses[:, wanted].sum(axis=1) * landscape.visits / (sum(wanted) or 1))
    )
