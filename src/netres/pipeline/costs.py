"""What the transport jobs cost: rough laws through their measured times and sizes."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from netres.rare.effort.schedule import Schedule
from netres.rare.exploring.check import CHAINS
from netres.rare.exploring.pilot import ROUNDS, USUAL_STATIONS
from netres.rare.flat_histogram.end_rung import RUNGS_WORTH

START_SECONDS = 2
"""Python's start, and the engine's once it is compiled."""
LONGEST_SWEEP = 400
"""Larger networks need no more steps for a sample, since walks and shuffles grow with them."""
SPATIAL_STEPS = 1.6
"""Spatial chains take so many times as long: their steps cost more, and they need more of them."""
MEMORY_MARGIN, TIME_MARGIN = 1.5, 4
"""Over the measured use, for slower nodes and for rungs that run longer than usual."""
SNAKEMAKE_MEGABYTES = 2 * 220
"""On SLURM each job runs under two processes of Snakemake, which count against its limit."""
START_MINUTES = 5
"""Enough to compile the engine."""


class Cost(NamedTuple):
    seconds: float = START_SECONDS
    megabytes: float = 400


def limits(cost: Callable[[Any], Cost]) -> dict[str, Callable[..., int]]:
    """Return a rule's `resources`, from its `cost` as a function of the wildcards.

    The limits on a cluster grow with each attempt. `core_seconds` serves the estimate of a run.
    """
    return {
        "mem_mb": lambda w, attempt: round(
            attempt * (MEMORY_MARGIN * cost(w).megabytes + SNAKEMAKE_MEGABYTES)
        ),
        "runtime": lambda w, attempt: round(
            attempt * (START_MINUTES + TIME_MARGIN * cost(w).seconds / 60)
        ),
        "core_seconds": lambda w: round(cost(w).seconds),
    }


@dataclass(frozen=True)
class Speed:
    size: int
    step_seconds: float
    draw_seconds: float

    def of(self, steps: float = 0, draws: float = 0, megabytes: float = 0) -> Cost:
        seconds = START_SECONDS + steps * self.step_seconds + draws * self.draw_seconds
        return Cost(seconds, 400 + 150 * (self.size / 2000) ** 2 + megabytes)


def step_seconds(size: int, engine: str) -> float:
    """Measured from N = 100 to 4,000. Ensembles and tails differ from it by up to a half."""
    if engine == "igraph":
        return 2e-4 + 0.025 * (size / 400) ** 2
    return 2e-5 + 8e-4 * (size / 400) ** 2


def backup_speed(size: int, engine: str, ensemble: str) -> Speed:
    step = step_seconds(size, engine)
    rejections = 5e-4
    if ensemble == "spatial":  # one draw in exp(0.12·√N) is connected
        attempt = min(2.4e-6 * size, 8e-4) if engine == "compiled" else 5e-4 + 4e-9 * size**2
        rejections = attempt * math.exp(0.12 * math.sqrt(size))
    slowness = SPATIAL_STEPS if ensemble == "spatial" else 1
    return Speed(size, slowness * step, rejections + 2 * step)


def null_speed(size: int, engine: str) -> Speed:
    step = step_seconds(size, engine)
    return Speed(size, step, 5 * step + size * 1e-5)


def pilot(speed: Speed, schedule: Schedule) -> Cost:
    return speed.of(steps=schedule.pilot_block * ROUNDS * USUAL_STATIONS)


def rung(speed: Speed, schedule: Schedule) -> Cost:
    """Two chains, which take about a sweep for each wanted sample, within their budget."""
    pace, budget = schedule.pace, schedule.budget
    needed = budget.wanted_samples * min(speed.size, LONGEST_SWEEP)
    steps = 2 * (pace.burn_in + min(max(needed, budget.steps), budget.most_steps))
    return speed.of(steps, megabytes=budget.most_steps / pace.every / 1000)


def check(speed: Speed) -> Cost:
    return speed.of(steps=CHAINS * speed.size, draws=CHAINS)


def end_rung(speed: Speed, schedule: Schedule) -> Cost:
    """Anything from no step to a search and two chains, each of several times a rung's most."""
    megabytes = glue(schedule).megabytes
    return speed.of(steps=3 * RUNGS_WORTH * schedule.budget.most_steps, megabytes=megabytes)


def glue(schedule: Schedule, runs: int = 1) -> Cost:
    """MBAR weighs every sample under every rung's bias."""
    rungs, budget = schedule.budget.rungs, schedule.budget
    weights = rungs * (sum(schedule.draws) + rungs * 2 * budget.most_steps / schedule.pace.every)
    weights *= runs**2
    return Cost(1 + weights / 1e6, 300 + weights * 1e-4)


def failures(size: int, networks: int) -> Cost:
    return Cost(START_SECONDS + networks * size * step_seconds(size, "igraph"))


def cascades(size: int, networks: int) -> Cost:
    return Cost(START_SECONDS + networks * 8 * step_seconds(size, "igraph"))


def census(size: int, ensemble: str, networks: int) -> Cost:
    loads = step_seconds(min(size, 50), "igraph")  # larger ones are unconnected, or have no bridge
    return Cost(1 + networks * (loads + size * (4e-6 if ensemble == "spatial" else 1.2e-6)))


def split(size: int, sweeps: int, repeats: int) -> Cost:
    """Each of N/2 stations takes its sweeps and about 4 more, and a step looks at every node."""
    steps = repeats * size * size / 2 * (sweeps + 4)
    return Cost(START_SECONDS + steps * size * 1e-8, 400 + 50 * (size / 1000) ** 2)


def tempered(size: int, engine: str, chains: float, sweeps: int) -> Cost:
    return Speed(size, step_seconds(size, engine), 0).of(chains * sweeps * size, megabytes=size)
