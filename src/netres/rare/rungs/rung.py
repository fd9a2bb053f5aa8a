"""One rung of the umbrella sampling: two chains in one window, from below and from above.

They run until they agree and hold enough effective samples, or until the budget ends.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

import numpy as np
from numpy.random import Generator

from netres.common.arrays import Floats
from netres.rare.chain import Bias
from netres.rare.effort.lengths import Lengths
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
    runner: Runner, bias: Bias, pivot: float, pilots: Sequence[Sequence[Station]], lengths: Lengths
) -> Rung:
    """Bring a chain from each of the `pilots` into the window of the `bias`, and run both.

    They are to sample both sides of the `pivot`, which the rung shares with its two neighbours.
    """
    runner.expected_blocks = 2 * math.ceil((lengths.burn_in + lengths.fewest) / lengths.block)
    ends = [enter(runner, stations, bias, lengths) for stations in pilots]
    for origin, end in zip(ORIGINS, ends, strict=True):
        if not bias.holds(end.value):
            problem = f"the chain from {origin} never reached the window"
            return Rung(bias, np.empty((2, 0, end.records.shape[1])), 0, problem, ends[0])

    bias, ends = burn_in(runner, bias, pivot, ends, lengths)
    walk = partial(runner.steps, bias, lengths.every)
    return run_chains(runner, walk, ends, bias, lengths, partial(_samples_beside, pivot))


def run_chains(
    runner: Runner,
    walk: Callable[[int, Generator], Floats],
    ends: list[Block],
    bias: Bias,
    lengths: Lengths,
    useful_samples: Callable[[Run], float],
    weights: CellWeights | None = None,
) -> Rung:
    """Record both chains under a fixed bias, a block at a time, until they can be trusted.

    `walk` takes so many steps from the chain's present state, and returns their records.
    `useful_samples` counts the effective samples of which the `lengths` want a certain number.
    """
    length, most = (
        math.ceil(max(steps, lengths.allotted) / lengths.block)
        for steps in (lengths.fewest, lengths.most)
    )
    blocks: list[list[Floats]] = []
    highest = [ends[0]]  # all record holders, since a shorter run resumed from here needs its own
    kept: dict[tuple[int, int], Block] = {}
    extremes, refused = Extremes(), list[float]()
    while True:
        runner.expected_blocks = runner.blocks + 2 * (length - len(blocks))
        while len(blocks) < length:
            starts, ends = (
                ends,
                [runner.run(partial(walk, lengths.block), end.state) for end in ends],
            )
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
        problem = _problem(run, lengths.rungs)
        if length >= most or (not problem and useful_samples(run) >= lengths.wanted_samples):
            runner.keep()
            examples = list(map(Example.at_end_of, kept.values()))
            examples += extremes.examples(runner, walk, lengths.every)
            steps, moves = length * lengths.block, np.reshape(refused, (-1, 2, 2))
            return Rung(bias, records, steps, problem, highest[-1], examples, weights, moves)
        length = min(math.ceil(GROWTH * length), most)


def burn_in(
    runner: Runner, bias: Bias, pivot: float, ends: list[Block], lengths: Lengths
) -> tuple[Bias, list[Block]]:
    """Run the chains without keeping their records, and refine the tilt."""
    for done in range(math.ceil(lengths.burn_in / lengths.block)):
        ends = [runner.advance(end, bias, lengths.block, lengths.every) for end in ends]
        values = np.concatenate([end.values for end in ends])
        bias = flatter(bias, values, gain=1 / (done + 2), pivot=pivot)
    return bias, ends


def _samples_beside(pivot: float, run: Run) -> float:
    """Return twice the effective samples on the emptier side of the `pivot`."""
    above = float((run.values > pivot).mean())
    return 2 * min(above, 1 - above) * run.effective_samples


def _problem(run: Run, rungs: int) -> str:
    if (samples := run.effective_samples) < LEAST_SAMPLES:
        return f"its chains gave only {math.floor(samples)} effective samples"
    if (distance := run.disagreement) > most_disagreement(rungs):
        return f"its chains from below and above differ by {distance:.1f} standard errors"
    return ""


def enter(runner: Runner, stations: Sequence[Station], bias: Bias, lengths: Lengths) -> Block:
    """Take a pilot's nearest state, and ratchet it into the window if it lies outside."""
    block = min(stations, key=lambda station: abs(station.block.value - bias.centre)).block
    for _ in range(MOST_PULLS):
        if bias.holds(block.value):
            break
        slack = bias.width * SLACK
        pull = math.copysign(PULL_NATS / bias.width, bias.centre - block.value)
        low, high = min(bias.low, block.value - slack), max(bias.high, block.value + slack)
        block = runner.advance(
            block, Bias(bias.tilt + pull, low, high), lengths.block, lengths.every
        )
    return block
