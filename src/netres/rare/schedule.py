"""The work of each stage, in numbers that depend on the settings and the size alone."""

import math
from dataclasses import dataclass, replace
from typing import Self

from netres.rare.pilot import ROUNDS
from netres.rare.rung import Budget, Pace
from netres.rare.settings import Sampling
from netres.rare.target import Target

BLOCK_STEPS, BLOCK_SIZE = 500, 400
"""So many steps at this size take about a second, and a checkpoint can follow each block."""
DRAW_WORK = 1000 * 400**2
"""A part of the draws holds 1,000 at N = 400. A draw costs up to N², like the paths in it."""
MOST_PARTS = 100


@dataclass(frozen=True)
class Schedule:
    draws: list[int]
    """How many in each part."""
    pilot_block: int
    depths: dict[str, float | None]
    """By tail, in decades. None follows the tail to its bound."""
    rungs: dict[str, int]
    """By tail."""
    pace: Pace
    budget: Budget
    target: Target | None = None

    def aiming_at(self, target: Target, size: int) -> Self:
        """The draws get no second round, so they have to suffice from the start."""
        return replace(
            self, target=target, draws=parts_of(max(sum(self.draws), target.draws), size)
        )

    @property
    def at_usual_effort(self) -> Self:
        """For estimates of cost: as if the rungs took the geometric mean of what they may take."""
        more = math.sqrt(self.target.effort) if self.target else 1
        steps, most = (round(more * count) for count in (self.budget.steps, self.budget.most_steps))
        return replace(self, budget=replace(self.budget, steps=steps, most_steps=most))


def schedule_of(sampling: Sampling, size: int, whole_upper_tail: bool = False) -> Schedule:
    every = sampling.record_every
    block_steps = BLOCK_STEPS * min(1, (BLOCK_SIZE / size) ** 2)
    rungs = {"upper": sampling.upper_rungs, "lower": sampling.lower_rungs}
    return Schedule(
        draws=parts_of(sampling.draws, size),
        pilot_block=2 * (sampling.pilot_steps // ROUNDS // 2),  # a block has two records
        depths={"upper": None if whole_upper_tail else sampling.depth, "lower": sampling.depth},
        rungs=rungs,
        pace=Pace(every * max(1, int(block_steps / every)), every, sampling.burn_in),
        budget=Budget(
            sampling.steps,
            round(sampling.budget * sampling.steps),
            sampling.wanted_samples,
            sum(rungs.values()),
            sampling.rescue,
        ),
    )


def parts_of(draws: int, size: int) -> list[int]:
    return shared_out(draws, min(math.ceil(draws * size**2 / DRAW_WORK), MOST_PARTS, draws))


def shared_out(total: int, parts: int) -> list[int]:
    return [(total + part) // parts for part in range(parts)]
