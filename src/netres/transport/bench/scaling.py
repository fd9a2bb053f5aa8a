"""How a step's time, and the process's peak memory, grow with the size."""

from collections.abc import Iterator
from itertools import product

from netres.common.benchmark import Timing, peak_megabytes
from netres.transport.bench.steps import time_steps
from netres.transport.bench.windows import RECORD_EVERY

SIZES = (400, 1000, 2000, 4000)


def timings() -> Iterator[Timing]:
    for size, name in product(SIZES, ("erdos_renyi", "small_world")):
        seconds = time_steps(name, size, "bulk", RECORD_EVERY, sample=2, rounds=4000 // size)
        yield Timing(f"{name} bulk, N = {size}, {peak_megabytes():.0f} MB", *seconds)
