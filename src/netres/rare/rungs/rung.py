"""One rung of the umbrella sampling: two chains in one window, from below and from above.

They run until they agree and hold enough effective samples, or until the budget ends.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Self

import numpy as np
from numpy.random import Generator

from netres.common.arrays import Floats
from netres.rare.chain import Bias
from netres.rare.exploring.pilot import Station, flatter
from netres.rare.flat_histogram.cells import CellWeights
from netres.rare.gluing.mbar import Run
from netres.rare.rungs.examples import Example, Extremes
from netres.rare.rungs.mixing import most_disagreement
from netres.rare.runner import Block, Runner

ORIGINS = ("below", "above")
LEAST_SAMPLES = 12
"""With fewer effective samples than this, a rung's error is itself unknown."""
GROWTH = 1.5
"""A rung that is not yet good enough is made so many times as long, and tested again."""
MOST_PULLS = 40
"""Blocks in which a chain has to reach its window."""
PULL_NATS = 4
"""The extra tilt that draws a chain towards its window, in natural logarithms per window."""
SLACK = 1 / 8
"""The share of a window by which a chain may fall back while it is drawn there."""
EXAMPLE_SLICES = 16
"""Each chain keeps its first state in each of so many slices of the window."""


@dataclass(frozen=True)
class Pace:
    """How chains are cut up, in steps. A checkpoint serves one pace and any budget."""

    block: int
    every: int
    """From one record to the next."""
    burn_in: int
    elastic: bool = False
    """Whether these hold for a move that relaxes in a sweep, and grow for a slower one."""

    def stretched(self, factor: int) -> Self:
        if not self.elastic:
            return self
        block, every, burn_in = (factor * n for n in (self.block, self.every, self.burn_in))
        return replace(self, block=block, every=every, burn_in=burn_in)


@dataclass(frozen=True)
class Budget:
    """How long each chain of a rung runs."""

    steps: int
    """The fewest."""
    most_steps: int
    wanted_samples: int
    """With so many effective samples, a rung stops before `most_steps`."""
    rungs: int
    """How many rungs are tested in all."""
    rescue: float = 1
    """A rung that may cost the curve its tail gets this many times `most_steps`."""
    elastic: bool = False
    """As for `Pace`."""
    allotted: int | None = None
    """The steps that a target error calls for, which take the place of all the above."""

    def stretched(self, factor: int) -> Self:
        if not self.elastic:
            return self
        return replace(self, steps=factor * self.steps, most_steps=factor * self.most_steps)


@dataclass(frozen=True)
class Rung:
    bias: Bias
    records: Floats
    """Indexed by chain, sample and recorded quantity."""
    steps: int
    problem: str
    """Why it cannot be trusted; empty if it can."""
    highest: Block
    """The block of the chain from below that ended highest: found, and not constructed."""
    examples: Sequence[Example] = ()
    weights: CellWeights | None = None
    """The bias of an end rung, inside its window."""
    refused: Floats = field(default_factory=lambda: np.empty((0, 2, 2)))
    """By block: the lowest and the highest move that the window refused, as a pair of values."""

    @property
    def values(self) -> Floats:
        return self.records[:, :, 0]

    def run(self, chains: Sequence[int] = (0, 1)) -> Run:
        records = self.records[list(chains)]
        return Run(self.bias, records[:, :, 0], records, self.weights)


def run_rung(
    runner: Runner, bias: Bias, pilots: Sequence[Sequence[Station]], pace: Pace, budget: Budget
) -> Rung:
    runner.expected_blocks = 2 * math.ceil((pace.burn_in + budget.steps) / pace.block)
    ends = [enter(runner, stations, bias, pace) for stations in pilots]
    for origin, end in zip(ORIGINS, ends, strict=True):
        if not bias.holds(end.value):
            problem = f"the chain from {origin} never reached the window"
            return Rung(bias, np.empty((2, 0, end.records.shape[1])), 0, problem, ends[0])

    bias, ends = burn_in(runner, bias, ends, pace)
    return run_chains(runner, partial(runner.steps, bias, pace.every), ends, bias, pace, budget)


def run_chains(
    runner: Runner,
    walk: Callable[[int, Generator], Floats],
    ends: list[Block],
    bias: Bias,
    pace: Pace,
    budget: Budget,
    weights: CellWeights | None = None,
) -> Rung:
    """Record both chains under a fixed bias, a block at a time, for as long as they need.

    `walk` takes so many steps from the chain's present state, and returns their records.
    """
    if budget.allotted:
        budget = replace(budget, steps=budget.allotted, most_steps=budget.allotted, rescue=1)
    length, most = (math.ceil(steps / pace.block) for steps in (budget.steps, budget.most_steps))
    blocks: list[list[Floats]] = []
    highest = [ends[0]]  # all record holders, since a shorter run resumed from here needs its own
    kept: dict[tuple[int, int], Block] = {}
    extremes, refused = Extremes(), list[float]()
    while True:
        runner.expected_blocks = runner.blocks + 2 * (length - len(blocks))
        while len(blocks) < length:
            starts, ends = ends, [runner.run(partial(walk, pace.block), end.state) for end in ends]
            blocks.append([end.records for end in ends])
            for chain, end in enumerate(ends):
                extremes.offer(end, starts[chain])
                refused += end.notes
                place = int(EXAMPLE_SLICES * (end.value - bias.low) / bias.width)
                kept.setdefault((chain, place), end)
            if ends[0].value > highest[-1].value:
                highest.append(ends[0])
        records = np.concatenate(blocks, axis=1)
        run = Run(bias, records[:, :, 0], records, weights)
        problem = _problem(run, budget.rungs)
        is_thin = length < most and _has_a_thin_row(run)
        effective_samples = 0 if problem or is_thin else _shared_samples(run)
        wanted, limit = budget.wanted_samples, most
        if length >= most and run.effective_samples:  # no rescue for chains that never moved
            wanted, limit = min(wanted, 2 * LEAST_SAMPLES), math.ceil(budget.rescue * most)
        if length >= limit or effective_samples >= wanted:
            runner.keep()
            examples = list(map(Example.at_end_of, kept.values()))
            examples += extremes.examples(runner, walk, pace.every)
            steps, moves = length * pace.block, np.reshape(refused, (-1, 2, 2))
            return Rung(bias, records, steps, problem, highest[-1], examples, weights, moves)
        length = min(math.ceil(GROWTH * length), limit)


def burn_in(runner: Runner, bias: Bias, ends: list[Block], pace: Pace) -> tuple[Bias, list[Block]]:
    """Run the chains without keeping their records, and refine the tilt."""
    for done in range(math.ceil(pace.burn_in / pace.block)):
        ends = [runner.advance(end, bias, pace.block, pace.every) for end in ends]
        bias = flatter(bias, np.concatenate([end.values for end in ends]), gain=1 / (done + 2))
    return bias, ends


def _shared_samples(run: Run) -> float:
    """Twice the effective samples in the window's emptier half, since a neighbour needs each."""
    upper = 0.5 if run.weights else float((run.values > run.bias.centre).mean())
    return 2 * min(upper, 1 - upper) * run.effective_samples


def _has_a_thin_row(run: Run) -> bool:
    """Whether an end rung's chains have too seldom entered one of the rows that it is there for."""
    if not run.weights:
        return False
    rows = np.searchsorted(run.weights.value_edges, run.values, "right")
    entries = np.bincount(rows[:, 1:][np.diff(rows) != 0], minlength=len(run.weights.logs))
    return bool((entries[list(run.weights.wanted)] < LEAST_SAMPLES).any())


def _problem(run: Run, rungs: int) -> str:
    if (samples := run.effective_samples) < LEAST_SAMPLES:
        return f"its chains gave only {math.floor(samples)} effective samples"
    if (distance := run.disagreement) > most_disagreement(rungs):
        return f"its chains from below and above differ by {distance:.1f} standard errors"
    return ""


def enter(runner: Runner, stations: Sequence[Station], bias: Bias, pace: Pace) -> Block:
    """Take a pilot's nearest state, and ratchet it into the window if it lies outside."""
    block = min(stations, key=lambda station: abs(station.block.value - bias.centre)).block
    for _ in range(MOST_PULLS):
        if bias.holds(block.value):
            break
        slack = bias.width * SLACK
        pull = math.copysign(PULL_NATS / bias.width, bias.centre - block.value)
        low, high = min(bias.low, block.value - slack), max(bias.high, block.value + slack)
        block = runner.advance(block, Bias(bias.tilt + pull, low, high), pace.block, pace.every)
    return block
