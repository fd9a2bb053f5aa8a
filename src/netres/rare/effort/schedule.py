"""The work of each stage, in numbers that depend on the settings and the size alone."""

import math
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Any, Self

from netres.common.settings import validated
from netres.rare.effort.settings import MOST_RUNGS, Sampling
from netres.rare.effort.target import Target
from netres.rare.exploring.pilot import ROUNDS
from netres.rare.rungs.rung import Budget, Pace

BLOCK_STEPS, BLOCK_SIZE = 500, 400
"""So many steps at this size take about a second, and a checkpoint can follow each block."""
DRAW_WORK = 1000 * 400**2
"""A part of the draws holds 1,000 at N = 400. A draw costs up to N², like the paths in it."""
MOST_PARTS = 100
DECADES_PER_RUNG, BULK_RUNGS = 3, 4
"""A ladder has at most a rung for so many decades, and so many more for the bend at the peak."""
EXTRA_STEPS = 100
"""Added to a sweep, since crossing a window takes a number of steps however small the model is."""
DECADES_PAST_AN_ANCHOR = 4
"""So that what lies beyond the ladder adds next to nothing to the anchor's tail probability."""
ANCHOR_RUNGS = 24
"""More for the way to an anchor, whose own depth is not known beforehand."""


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
    checked: bool = False
    """Whether the move is tested against the draws, and its relaxation is measured."""
    elastic_pilots: bool = False
    """Whether `pilot_block` grows with that relaxation, like an elastic `Pace`."""
    at_most: list[str] = field(default_factory=list)
    """The tails whose ladders use only as many of their `rungs` as the pilots' slopes ask for."""
    end_rungs: list[str] = field(default_factory=list)
    """The tails that get one."""
    target: Target | None = None
    more_samples: Mapping[str, float] = field(default_factory=dict)
    """By tail, a factor on the budget's `wanted_samples`."""
    extra_parts: int = 0
    """So many of the last parts of `draws` are there for a target error, and are only glued."""

    @property
    def usual_draws(self) -> list[int]:
        """Those that the ladder and the end rungs build on, whatever the target."""
        return self.draws[: len(self.draws) - self.extra_parts]

    @property
    def before_lengths(self) -> dict[str, Any]:
        """All that decides the course of the chains, and not only how long they run."""
        lengths = {"budget": None, "more_samples": None, "target": None, "extra_parts": None}
        return {**asdict(self), **lengths, "draws": self.usual_draws}

    def budget_in(self, side: str) -> Budget:
        wanted = round(self.more_samples.get(side, 1) * self.budget.wanted_samples)
        return replace(self.budget, wanted_samples=wanted)

    def aiming_at(self, target: Target, runs: int, size: int) -> Self:
        """Return the schedule that each of `runs` independent runs needs for their pool to meet
        `target`, at this `size`.

        The draws get no second round, so they grow now, within the budget.
        """
        usual = sum(self.draws)
        more = min(target.draws, round(target.effort * usual)) - usual
        extra = parts_of(more, size) if more > 0 else []
        return replace(
            self, target=target.for_one_of(runs), draws=self.draws + extra, extra_parts=len(extra)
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


def schedule_for(
    depth: float,
    size: int,
    given: Mapping[str, float],
    anchored: bool = False,
    source: str = "config",
) -> Schedule:
    """For a model of which nothing is known. The `given` keys of `Sampling` override the rest.

    Lengths are those for a move that relaxes in a sweep. See `stretch_for` for slower ones.
    """
    rungs = math.ceil(depth / DECADES_PER_RUNG) + BULK_RUNGS + ANCHOR_RUNGS * anchored
    sweep = size + EXTRA_STEPS
    usual = {
        "draws": 2000,
        "pilot_steps": 4 * sweep,
        "burn_in": 10 * sweep,
        "steps": 20 * sweep,
        "wanted_samples": 100,
        "budget": 15,
        "rescue": 4,
        "record_every": 5 + size // 10,
        "upper_rungs": min(rungs, MOST_RUNGS),
        "lower_rungs": min(rungs, MOST_RUNGS),
        "depth": depth,
    }
    plain = schedule_of(validated(Sampling, {**usual, **given}, source=source), size)
    return replace(
        plain,
        pace=replace(plain.pace, elastic=given.keys().isdisjoint({"burn_in", "record_every"})),
        budget=replace(plain.budget, elastic="steps" not in given),
        checked=True,
        elastic_pilots="pilot_steps" not in given,
        at_most=[side for side in plain.rungs if f"{side}_rungs" not in given],
        end_rungs=[side for side, count in plain.rungs.items() if count],
    )


def stretch_for(relaxation_steps: float, size: int) -> int:
    """The factor on elastic lengths that puts the move's relaxation in the place of a sweep."""
    return max(round((relaxation_steps + EXTRA_STEPS) / (size + EXTRA_STEPS)), 1)


def parts_of(draws: int, size: int) -> list[int]:
    return shared_out(draws, min(math.ceil(draws * size**2 / DRAW_WORK), MOST_PARTS, draws))


def shared_out(total: int, parts: int) -> list[int]:
    return [(total + part) // parts for part in range(parts)]
