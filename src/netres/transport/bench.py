"""Real steps of the compiled chain, against its igraph twin on the same proposals."""

import copy
from collections.abc import Callable, Iterator
from functools import partial

import igraph as ig
import numpy as np
from numpy.random import Generator

from netres.benchmark import Timing, core_seconds
from netres.claims import PAPER_ENSEMBLES
from netres.rare.chain import Bias
from netres.rare.pilot import flatter
from netres.seeds import generator
from netres.transport.engine.chain import ALL_MOVES, CompiledChain
from netres.transport.ensembles import named_ensemble
from netres.transport.loads import backup_capacity

NAMES = {"erdos_renyi": "Erdős–Rényi", "small_world": "small-world", "spatial": "spatial"}
RECORD_EVERY = 50
ROUNDS = 4
"""The two take turns, so that a busy machine slows both alike."""

Evaluator = Callable[[ig.Graph], float]


def timings(
    baseline: Evaluator = backup_capacity, sizes: tuple[int, ...] = (100, 400)
) -> Iterator[Timing]:
    for size in sizes:
        for name, title in NAMES.items():
            for region, settle in (("bulk", in_bulk), ("tail", in_tail)):
                rng = generator(0, "transport benchmark", name, size, region)
                chain = CompiledChain(named_ensemble(name, size, PAPER_ENSEMBLES[name]), ALL_MOVES)
                bias = settle(chain, rng)
                steps = 2 * RECORD_EVERY * max(1, 400 // size)
                rounds = [_race(chain, bias, steps, baseline, rng) for _ in range(ROUNDS)]
                seconds = np.mean(rounds, axis=0) / steps
                yield Timing(f"transport, {title} {region}, N = {size}", *map(float, seconds))


def in_bulk(chain: CompiledChain, rng: Generator) -> Bias:
    """Put the chain in a window that holds most typical networks."""
    draws = []
    for _ in range(15):
        chain.start("typical", rng)
        draws.append((chain.value, chain.save()))
    draws.sort(key=lambda draw: draw[0])
    chain.load(draws[len(draws) // 2][1])
    bias = Bias(0.0, draws[0][0] - 1e-3, draws[-2][0] + 1e-3)
    chain.advance(200, RECORD_EVERY, bias, rng)
    return bias


def in_tail(chain: CompiledChain, rng: Generator, r: float = 0.5) -> Bias:
    """Bring the chain down to a window around r, and find its tilt as a rung would."""
    chain.start("extreme", rng)
    unit = len(chain.sampler.current.network.degrees) ** 2 / 4
    bias = Bias(0.0, (r - 0.04) * unit, (r + 0.04) * unit)
    while not bias.holds(chain.value):
        down = Bias(-4 / bias.width, min(bias.low, chain.value), max(bias.high, chain.value + 1))
        chain.advance(RECORD_EVERY, RECORD_EVERY, down, rng)
    for done in range(20):
        records = chain.advance(100, RECORD_EVERY, bias, rng)
        bias = flatter(bias, records[:, 0], gain=1 / (1 + done / 5))
    return bias


def _race(
    chain: CompiledChain, bias: Bias, steps: int, baseline: Evaluator, rng: Generator
) -> tuple[float, float]:
    state, replay = chain.save(), copy.deepcopy(rng)
    chain.load(state)
    chain.unaudited = 0  # an audit adds under 1% to a real run, and would swamp so short a one
    seconds = core_seconds(partial(chain.advance, steps, RECORD_EVERY, bias, rng))
    chain.load(state)
    proposals = list(_proposals(chain, bias, steps, replay))
    return seconds, core_seconds(lambda: [baseline(graph) for graph in proposals])


def _proposals(chain: CompiledChain, bias: Bias, steps: int, rng: Generator) -> Iterator[ig.Graph]:
    """Those that change the network. The baseline gets them ready-made."""
    network, trial, _ = chain.sampler.trial
    for _ in range(steps):
        trial.facts.links = 0
        chain.advance(1, 1, bias, rng)
        if trial.facts.links:
            yield ig.Graph(len(network.degrees), trial.links[: trial.facts.links].tolist())
