"""Real steps of the compiled chain, against its igraph twin on the same proposals."""

import copy
from collections.abc import Callable, Iterator
from functools import partial
from itertools import product

import igraph as ig
from numpy.random import Generator

from netres.common.benchmark import Timing, core_seconds
from netres.common.seeds import generator
from netres.graphs.ensembles import named_ensemble
from netres.rare.chain import Bias
from netres.transport.bench.windows import RECORD_EVERY, in_bulk, in_tail
from netres.transport.engine.chain import ALL_MOVES, CompiledChain
from netres.transport.loads import backup_capacity
from netres.transport.paper import PAPER_ENSEMBLES

ROUNDS = 5
"""Engine and baseline take turns, so that a busy machine slows both alike."""

Evaluator = Callable[[ig.Graph], float]


def timings() -> Iterator[Timing]:
    for size, name, region in product((100, 400), PAPER_ENSEMBLES, ("bulk", "tail")):
        steps = 2 * RECORD_EVERY * 400 // size
        yield Timing(f"{name} {region}, N = {size}", *time_steps(name, size, region, steps))


def time_steps(
    name: str,
    size: int,
    region: str,
    steps: int,
    baseline: Evaluator = backup_capacity,
    sample: int | None = None,
    rounds: int = ROUNDS,
) -> tuple[float, float]:
    """Seconds per step, and the baseline's. With `sample`, it gets only so many proposals."""
    rng = generator(0, "transport benchmark", name, size, region)
    chain = CompiledChain(named_ensemble(name, size, PAPER_ENSEMBLES[name]), ALL_MOVES)
    bias = in_bulk(chain, rng) if region == "bulk" else in_tail(chain, size, 0.08, rng)
    ours = theirs = 0.0
    for _ in range(rounds):
        state, replay = chain.save(), copy.deepcopy(rng)
        chain.load(state)
        chain.unaudited = 0  # an audit adds under 1% to a real run, and would swamp so short a one
        ours += core_seconds(partial(chain.advance, steps, RECORD_EVERY, bias, rng))
        chain.load(state)
        proposals = list(_proposals(chain, size, bias, steps, replay))
        timed = proposals[:sample]
        theirs += core_seconds(partial(list, map(baseline, timed))) * len(proposals) / len(timed)
    return ours / rounds / steps, theirs / rounds / steps


def _proposals(
    chain: CompiledChain, size: int, bias: Bias, steps: int, rng: Generator
) -> Iterator[ig.Graph]:
    """Those that change the network. The baseline gets them ready-made."""
    trial = chain.sampler.trial.outcome
    for _ in range(steps):
        trial.facts.links = 0
        chain.advance(1, 1, bias, rng)
        if trial.facts.links:
            yield ig.Graph(size, trial.links[: trial.facts.links].tolist())
