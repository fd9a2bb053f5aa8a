"""The compiled engine against the same model on `numpy.linalg.eigvals`, per finished network."""

from collections.abc import Callable

from numpy.random import Generator

from netres.benchmark import Timing, core_seconds
from netres.growth import engine, plain
from netres.growth.model import Model, Network
from netres.growth.spectrum import dense_lambda_max
from netres.seeds import generator

# A few networks take a hundred times the usual number of proposals, so small samples scatter.
CASES = (
    # name, model, networks for the engine and for the baseline
    ("growth, ±1 links, N = 100, β = 100", Model(100, 100), 1000, 20),
    ("growth, ±1 links, N = 50, β = 0", Model(50, 0), 40, 10),
    ("growth, weighted links, N = 50, β = 50", Model(50, 50, "weighted"), 300, 60),
)


def timings() -> list[Timing]:
    # These small networks reach the exact fallback too, whose first call compiles.
    _seconds_each(engine.grow, Model(12, attachment="paired"), 30)
    return [
        Timing(name, _seconds_each(engine.grow, model, ours), _seconds_each(_dense, model, theirs))
        for name, model, ours, theirs in CASES
    ]


def _dense(model: Model, rng: Generator) -> Network:
    return plain.grow(model, rng, dense_lambda_max)


def _seconds_each(grow: Callable[[Model, Generator], Network], model: Model, count: int) -> float:
    streams = [generator(0, "growth benchmark", index) for index in range(count)]
    return core_seconds(lambda: [grow(model, rng) for rng in streams]) / count
