"""Core-seconds per independent sample in the fragile tail, with all moves and with the paper's.

Gluing takes from each window the odds of its upper half against its lower half. So the variance of
log P, times the time spent, is in proportion to the cost of one independent sample of the half that
a chain is in. Both kinds of chain run on the compiled engine, from the same states.
"""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.random import Generator

from netres.common.benchmark import Timing, core_seconds
from netres.common.seeds import generator
from netres.graphs.ensembles import named_ensemble
from netres.rare.chain import Bias, State
from netres.rare.exploring.pilot import flatter
from netres.rare.rungs.mixing import effective_size
from netres.transport.bench.windows import in_tail
from netres.transport.engine.chain import ALL_MOVES, PAPER_MOVE, CompiledChain
from netres.transport.paper import PAPER_ENSEMBLES

SIZE, CHAINS = 100, 4
WIDTH = 0.3
"""Of the window, in r. It is that of a default rung at this size."""
BURN_IN = 3000
SAMPLES = 1000
STEPS_PER_SAMPLE = {ALL_MOVES: 25, PAPER_MOVE: 100}
"""Each records a few times within its autocorrelation time."""


def timings() -> Iterator[Timing]:
    for name, parameters in PAPER_ENSEMBLES.items():
        ensemble, rng = named_ensemble(name, SIZE, parameters), generator(0, "mixing", name)
        chains = [CompiledChain(ensemble, mix) for mix in (ALL_MOVES, PAPER_MOVE)]
        bias, starts = _burn_in(chains[0], rng)
        ours, theirs = (_seconds_per_sample(chain, bias, starts, rng) for chain in chains)
        yield Timing(f"{name} tail, N = {SIZE}, against the paper's move", ours, theirs)


def _burn_in(chain: CompiledChain, rng: Generator) -> tuple[Bias, list[State]]:
    """Return a window with a flat histogram, and a state in it for each chain."""
    bias, starts = in_tail(chain, SIZE, WIDTH, rng), []
    for done in range(CHAINS):
        values = chain.advance(BURN_IN, STEPS_PER_SAMPLE[chain.mix], bias, rng)[:, 0]
        bias = flatter(bias, values, gain=1 / (done + 1))
        starts.append(chain.save())
    return bias, starts


def _seconds_per_sample(
    chain: CompiledChain, bias: Bias, starts: Sequence[State], rng: Generator
) -> float:
    every, halves = STEPS_PER_SAMPLE[chain.mix], []

    def run() -> None:
        for start in starts:
            chain.load(start)
            halves.append(chain.advance(SAMPLES * every, every, bias, rng)[:, 0] > bias.centre)

    return core_seconds(run) / effective_size(np.array(halves, float))
