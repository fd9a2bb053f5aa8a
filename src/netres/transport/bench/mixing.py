"""Core-seconds to know log10 P at r = 0.8 to 0.1, at N = 100: all moves against the paper's alone.

Both run on the compiled engine, on one ladder, from the same starts. Each rung has several chains
with their own seeds. Gluing one chain per rung, picked at random, gives the spread between seeds
far more closely than the same number of whole runs would.
"""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial

import numpy as np

from netres.benchmark import Timing, core_seconds
from netres.claims import PAPER_ENSEMBLES
from netres.rare.chain import Bias
from netres.rare.gluing import Gluing, Run
from netres.rare.ladder import build_ladder
from netres.rare.pilot import Station, explore
from netres.rare.rung import Budget, Pace, Rung, run_rung
from netres.rare.runner import Runner
from netres.rare.terrain import UP, Reach, Terrain
from netres.seeds import generator
from netres.transport.engine.chain import ALL_MOVES, PAPER_MOVE, CompiledChain
from netres.transport.ensembles import named_ensemble

SIZE, RUNGS, SEEDS, PICKS = 100, 9, 3, 200
WANTED_ERROR = 0.1
BIN = np.array([0.775, 0.825]) * SIZE**2 / 4
PACE = Pace(block=500, every=50, burn_in=5000)
STEPS = {ALL_MOVES: 15_000, PAPER_MOVE: 45_000}


def timings() -> Iterator[Timing]:
    for name, parameters in PAPER_ENSEMBLES.items():
        chain = CompiledChain(named_ensemble(name, SIZE, parameters), ALL_MOVES)
        runner = Runner(chain, partial(generator, 0, "mixing benchmark", name))
        reach = Reach(highest=SIZE**2 / 4, lower_depth=1)
        drawn = runner.draw(3000).values
        pilots = [explore(runner, "typical", reach, 400), explore(runner, "extreme", reach, 400)]
        ladder = build_ladder(pilots[0] + pilots[1], Terrain.around(drawn, reach), UP, RUNGS)
        biases = [bias for bias in ladder.rungs if bias.low < BIN[0]]
        costs = []
        for chain.mix, steps in STEPS.items():
            rungs: list[list[Rung]] = []
            seconds = core_seconds(partial(rungs.extend, _rungs(runner, biases, pilots, steps)))
            per_ladder = seconds / (2 * SEEDS) * steps / (steps + PACE.burn_in)
            costs.append(per_ladder * _variance(Run(Bias(), drawn[None]), rungs) / WANTED_ERROR**2)
        yield Timing(f"{name}, N = {SIZE}, to {WANTED_ERROR} decades at r = 0.8", *costs)


def _rungs(
    runner: Runner, biases: Sequence[Bias], pilots: Sequence[Sequence[Station]], steps: int
) -> Iterator[list[Rung]]:
    for bias in biases:
        yield [
            run_rung(runner, bias, pilots, PACE, Budget(steps, steps, 1, 1)) for _ in range(SEEDS)
        ]


def _variance(drawn: Run, rungs: Sequence[Sequence[Rung]]) -> float:
    """Picks that cannot be glued are left out, which flatters the slower move."""
    rng, logs = generator(0, "picks"), []
    chains = [[Run(r.bias, v[None]) for r in same if r.steps for v in r.values] for same in rungs]
    for _ in range(PICKS):
        runs = [drawn, *(same[rng.integers(len(same))] for same in chains)]
        with suppress(ArithmeticError, np.linalg.LinAlgError):
            logs.append(Gluing(runs).log_probabilities(BIN)[0].values[0] / math.log(10))
    return float(np.var([log for log in logs if math.isfinite(log)])) * 2 * SEEDS / (2 * SEEDS - 1)
