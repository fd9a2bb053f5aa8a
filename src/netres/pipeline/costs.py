"""What the transport jobs cost: rough laws through their measured times and sizes."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from netres.rare.effort.lengths import Lengths, lengths_of, station_steps
from netres.rare.effort.schedule import Schedule
from netres.rare.effort.target import ROUNDS
from netres.rare.exploring.check import CHAINS
from netres.rare.exploring.pilot import USUAL_STATIONS

START_SECONDS = 2
"""Python's start, and the engine's once it is compiled."""
SWEEPS_PER_SAMPLE, MOST_STEPS_PER_SAMPLE = 3, 300
"""What an effective sample usually takes. Large networks need no more, as moves grow with them."""
SLOW_RUNGS = 4
"""Memory allows for a ladder whose rungs all take so many times the usual steps."""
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


def limits(
    cost: Callable[[Any], Cost], longest: Callable[[Any], Cost] | None = None
) -> dict[str, Callable[..., int]]:
    """Return a rule's `resources`, from its `cost` as a function of the wildcards.

    The limits on a cluster grow with each attempt, and allow for the `longest` that a job may take.
    `core_seconds` serves the estimate of a run.
    """

    def seconds(wildcards: Any) -> float:
        return max(TIME_MARGIN * cost(wildcards).seconds, (longest or cost)(wildcards).seconds)

    return {
        "mem_mb": lambda w, attempt: round(
            attempt * (MEMORY_MARGIN * cost(w).megabytes + SNAKEMAKE_MEGABYTES)
        ),
        "runtime": lambda w, attempt: round(attempt * (START_MINUTES + seconds(w) / 60)),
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
    return speed.of(steps=station_steps(schedule.pilot_steps, speed.size, 0) * USUAL_STATIONS)


def rung(speed: Speed, schedule: Schedule) -> Cost:
    """Two chains, of the length that the wanted samples usually take."""
    lengths = _lengths(schedule)
    return speed.of(
        2 * (lengths.burn_in + _usual_steps(schedule)),
        megabytes=lengths.most / lengths.every / 1000,
    )


def longer_rung(speed: Speed, schedule: Schedule) -> Cost:
    """On average, one round adds a share of what the target error may add in all."""
    return speed.of(2 * _usual_steps(schedule) * (_usual_effort(schedule) - 1) / ROUNDS)


def longest_rung(speed: Speed, schedule: Schedule) -> Cost:
    """A slow rung may take all its budget, which a cluster's time limit has to allow for."""
    lengths = _lengths(schedule)
    return speed.of(2 * lengths.most, megabytes=lengths.most / lengths.every / 1000)


def check(speed: Speed) -> Cost:
    return speed.of(steps=CHAINS * speed.size, draws=CHAINS)


def end_rung(speed: Speed, schedule: Schedule) -> Cost:
    """Anything from no step to three times this, which the margin of a time limit covers."""
    return speed.of(steps=_lengths(schedule).most, megabytes=glue(schedule).megabytes)


def glue(schedule: Schedule, runs: int = 1) -> Cost:
    """MBAR weighs every sample under every rung's bias."""
    rungs, every = schedule.budget.rungs, _lengths(schedule).every
    records = 2 * SLOW_RUNGS * _usual_steps(schedule) * _usual_effort(schedule) / every
    weights = runs * rungs * (sum(schedule.draws) + rungs * records)
    return Cost(1 + weights / SLOW_RUNGS / 1e6, 300 + weights * 1e-4)


def _lengths(schedule: Schedule) -> Lengths:
    return lengths_of(schedule.pace, schedule.budget, relaxation_steps=0)


def _usual_steps(schedule: Schedule) -> int:
    lengths = _lengths(schedule)
    per_sample = min(SWEEPS_PER_SAMPLE * schedule.pace.size, MOST_STEPS_PER_SAMPLE)
    return min(max(lengths.wanted_samples * per_sample, lengths.fewest), lengths.most)


def _usual_effort(schedule: Schedule) -> float:
    """Return the factor by which a target error lengthens the rungs: the root of the most."""
    first = schedule.budget.rungs * _usual_steps(schedule)
    affordable = schedule.target.affordable_steps(first) if schedule.target else 0
    return math.sqrt(max(affordable / max(first, 1), 1))


def failures(size: int, engine: str, networks: int) -> Cost:
    return Cost(START_SECONDS + networks * (1.5e-3 + size / 8 * step_seconds(size, engine)))


def cascades(size: int, engine: str, networks: int) -> Cost:
    return Cost(START_SECONDS + networks * (8e-4 + 4 * step_seconds(size, engine)))


def census(size: int, engine: str, ensemble: str, networks: int) -> Cost:
    loads = step_seconds(min(size, 50), engine)  # larger ones are unconnected, or have no bridge
    return Cost(1 + networks * (loads + size * (2e-6 if ensemble == "spatial" else 4e-7)))


def split(size: int, sweeps: int, repeats: int) -> Cost:
    """Each of N/2 stations takes its sweeps and about 4 more, and a step looks at every node."""
    steps = repeats * size * size / 2 * (sweeps + 4)
    return Cost(START_SECONDS + steps * size * 1e-8, 400 + 50 * (size / 1000) ** 2)


def tempered(size: int, engine: str, chains: float, sweeps: int) -> Cost:
    return Speed(size, step_seconds(size, engine), 0).of(chains * sweeps * size, megabytes=size)
