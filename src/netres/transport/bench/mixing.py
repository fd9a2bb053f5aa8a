"""Core-seconds to know log10 P at r = 0.8 to 0.1, at N = 100, with all moves and the paper's.

All run on the compiled engine, from the same pilots. Each rung has many chains with their own
seeds. Gluing one chain per rung, picked at random, gives the spread between seeds far more closely
than the same number of whole runs would. They share two burn-ins, which flatters the slower move.
"""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import product

import numpy as np

from netres.common.benchmark import Timing, core_seconds
from netres.common.seeds import generator
from netres.errors import NetresError
from netres.graphs.ensembles import named_ensemble
from netres.rare.chain import Bias
from netres.rare.gluing import Gluing, Run
from netres.rare.ladder import build_ladder
from netres.rare.pilot import Station, explore
from netres.rare.rung import Pace, burn_in, enter
from netres.rare.runner import Runner
from netres.rare.spacing import UP, TailLimits, WindowSpacing
from netres.transport.engine.chain import ALL_MOVES, PAPER_MOVE, CompiledChain
from netres.transport.paper import PAPER_ENSEMBLES
from netres.transport.settings import upper_rungs_at

SIZE, SEEDS, PICKS = 100, 10, 400
RUNGS, NARROW_RUNGS = upper_rungs_at(SIZE, at_400=18), 9
WANTED_ERROR = 0.1
BIN = np.array([0.775, 0.825]) * SIZE**2 / 4
PACE = Pace(block=500, every=50, burn_in=16_000)
PARTING_STEPS = 3000
"""Chains that share a burn-in go their own ways for so long before they record."""
STEPS = {ALL_MOVES: 12_000, PAPER_MOVE: 20_000}


def timings() -> Iterator[Timing]:
    for name in PAPER_ENSEMBLES:
        yield from _compare(name)


def _compare(name: str) -> Iterator[Timing]:
    chain = CompiledChain(named_ensemble(name, SIZE, PAPER_ENSEMBLES[name]), ALL_MOVES)
    runner = Runner(chain, partial(generator, 0, "mixing benchmark", name))
    reach = TailLimits(highest=SIZE**2 / 4, lower_depth=1)
    drawn = runner.draw(3000).values
    pilots = [explore(runner, "typical", reach, 400), explore(runner, "extreme", reach, 400)]

    def cost(rungs: int) -> float:
        ladder = build_ladder(pilots[0] + pilots[1], WindowSpacing.around(drawn, reach), UP, rungs)
        needed = (bias for bias in ladder.rungs if bias.low < BIN[0])
        runs, seconds = zip(
            *(_chains(runner, bias, pilots, STEPS[chain.mix]) for bias in needed), strict=True
        )
        return float(sum(seconds) * _variance(Run(Bias(), drawn[None]), runs) / WANTED_ERROR**2)

    ours, chain.mix = cost(RUNGS), PAPER_MOVE
    yield Timing(
        f"{name}, against the paper's move on {NARROW_RUNGS} rungs", ours, cost(NARROW_RUNGS)
    )
    yield Timing(f"{name}, against the paper's move on the same {RUNGS}", ours, cost(RUNGS))


def _chains(
    runner: Runner, bias: Bias, pilots: Sequence[Sequence[Station]], steps: int
) -> tuple[list[Run], float]:
    """Of one rung, and the core-seconds that each takes to record."""
    starts = [enter(runner, stations, bias, PACE) for stations in pilots]
    if not all(bias.holds(start.value) for start in starts):
        raise NetresError("a chain of the benchmark never reached its window")
    bias, starts = burn_in(runner, bias, starts, PACE)
    runs = []

    def record() -> None:
        for start, _ in product(starts, range(SEEDS)):
            block = runner.advance(start, bias, PARTING_STEPS + steps, PACE.every)
            runs.append(Run(bias, block.values[None, PARTING_STEPS // PACE.every :]))

    seconds = core_seconds(record) * steps / (PARTING_STEPS + steps)
    return runs, seconds / len(runs)


def _variance(drawn: Run, rungs: Sequence[Sequence[Run]]) -> float:
    """Picks that cannot be glued are left out, which flatters the slower move."""
    rng, logs = generator(0, "picks"), []
    for _ in range(PICKS):
        runs = [drawn, *(chains[int(rng.integers(len(chains)))] for chains in rungs)]
        with suppress(ArithmeticError, np.linalg.LinAlgError):
            logs.append(Gluing(runs).log_probabilities(BIN)[0].values[0] / math.log(10))
    return float(np.var([log for log in logs if math.isfinite(log)])) * 2 * SEEDS / (2 * SEEDS - 1)
