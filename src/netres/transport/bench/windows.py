"""The umbrella windows in which chains are timed."""

from numpy.random import Generator

from netres.rare.chain import Bias
from netres.rare.exploring.pilot import flatter
from netres.transport.engine.chain import CompiledChain

RECORD_EVERY = 50


def in_bulk(chain: CompiledChain, rng: Generator) -> Bias:
    """Put the chain in a window that holds the middle two thirds of the ensemble."""
    draws = []
    for _ in range(19):
        chain.start("typical", rng)
        draws.append((chain.value, chain.save()))
    draws.sort(key=lambda draw: draw[0])
    chain.load(draws[9][1])
    bias = Bias(0.0, draws[2][0] - 1e-3, draws[16][0] + 1e-3)
    chain.advance(RECORD_EVERY, RECORD_EVERY, bias, rng)
    return bias


def in_tail(chain: CompiledChain, size: int, width: float, rng: Generator) -> Bias:
    """Bring the chain down to a window of that width in r around 0.5, and flatten its histogram."""
    chain.start("extreme", rng)
    middle = size**2 / 8
    bias = Bias(0.0, (1 - width) * middle, (1 + width) * middle)
    while not bias.holds(chain.value):
        down = Bias(-4 / bias.width, bias.low, max(bias.high, chain.value + 1))
        chain.advance(RECORD_EVERY, RECORD_EVERY, down, rng)
    for done in range(20):
        records = chain.advance(2 * RECORD_EVERY, RECORD_EVERY, bias, rng)
        bias = flatter(bias, records[:, 0], gain=1 / (1 + done / 5))
    return bias
