"""The compiled engine against the same model on `numpy.linalg.eigvals`, per finished network."""

import time
from contextlib import suppress

from numpy.random import Generator

from netres.common.arrays import Floats
from netres.common.benchmark import Timing, core_seconds
from netres.common.seeds import generator
from netres.growth import engine, plain
from netres.growth.model import Model
from netres.growth.spectrum import dense_lambda_max

CASES = (
    # name, model, networks for the engine, core-seconds for the baseline
    ("growth, ±1 links, N = 100, β = 100", Model(100, 100), 500, 3.0),
    ("growth, ±1 links, N = 50, β = 0", Model(50, 0), 40, 8.0),
    ("growth, weighted links, N = 50, β = 50", Model(50, 50, "weighted"), 200, 1.0),
)


def timings() -> list[Timing]:
    # These small networks reach the exact fallback too, whose first call compiles.
    _engine_seconds(Model(12, attachment="paired"), 30)
    return [
        Timing(name, _engine_seconds(model, networks), _dense_seconds(model, budget))
        for name, model, networks, budget in CASES
    ]


def _engine_seconds(model: Model, networks: int) -> float:
    streams = [_stream(index) for index in range(networks)]
    return core_seconds(lambda: [engine.grow(model, rng) for rng in streams]) / networks


def _dense_seconds(model: Model, budget: float) -> float:
    """A rare network takes minutes, so time is limited, and the last network counts as finished.

    That can only flatter the baseline.
    """
    deadline, begun = time.process_time() + budget, 0

    def solver(matrix: Floats) -> float:
        if time.process_time() > deadline:
            raise TimeoutError
        return dense_lambda_max(matrix)

    with suppress(TimeoutError):
        while True:
            begun += 1
            plain.grow(model, _stream(begun - 1), solver)
    return budget / begun


def _stream(index: int) -> Generator:
    return generator(0, "growth benchmark", index)
