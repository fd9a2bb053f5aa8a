"""The work of each stage, in numbers that are known before any job has run."""

import math
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Any, Self

from netres.common.settings import validated
from netres.rare.effort.lengths import Budget, Pace
from netres.rare.effort.settings import MOST_RUNGS, Sampling
from netres.rare.effort.target import Target

DRAW_WORK = 5000 * 400**2
"""A part of the draws holds 5,000 at N = 400. A draw costs up to N², like the paths in it."""
MOST_PARTS = 100
"""More jobs would gain little, and burden a cluster's queue."""
DECADES_PER_RUNG, BULK_RUNGS = 3, 4
"""A ladder has at most a rung for so many decades, and so many more for the bend at the peak."""
DECADES_PAST_AN_ANCHOR = 4
"""So that what lies beyond the ladder adds next to nothing to the anchor's tail probability."""
ANCHOR_RUNGS = 24
"""More for the way to an anchor, whose own depth is not known beforehand."""


@dataclass(frozen=True)
class Schedule:
    draws: list[int]
    """How many in each part."""
    pilot_steps: int | None
    """At each station. None follows the move."""
    depths: dict[str, float | None]
    """By tail, in decades. None follows the tail to its bound."""
    rungs: dict[str, int]
    """By tail."""
    pace: Pace
    budget: Budget
    checked: bool = False
    """Whether the move is tested against the draws, and its relaxation is measured."""
    at_most: list[str] = field(default_factory=list)
    """The tails whose ladders use only as many of their `rungs` as the pilots' slopes ask for."""
    end_rungs: list[str] = field(default_factory=list)
    """The tails that get one."""
    target: Target | None = None
    extra_parts: int = 0
    """So many of the last parts of `draws` are there for a target error, and are only glued."""

    @property
    def usual_draws(self) -> list[int]:
        """Those that the ladder and the end rungs build on, whatever the target."""
        return self.draws[: len(self.draws) - self.extra_parts]

    @property
    def before_lengths(self) -> dict[str, Any]:
        """All that decides the course of the chains, and not only how long they run."""
        lengths = {"budget": None, "target": None, "extra_parts": None}
        return {**asdict(self), **lengths, "draws": self.usual_draws}

    def aiming_at(self, target: Target, runs: int = 1) -> Self:
        """Return the schedule that each of `runs` independent runs needs for their pool to meet
        `target`.

        The draws get no second round, so they grow now, within the budget.
        """
        usual = sum(self.draws)
        more = round(min(target.draws, (target.most_effort or math.inf) * usual)) - usual
        extra = parts_of(more, self.pace.size) if more > 0 else []
        return replace(
            self, target=target.for_one_of(runs), draws=self.draws + extra, extra_parts=len(extra)
        )


def schedule_for(
    size: int, given: Mapping[str, Any], anchored: bool = False, source: str = "config"
) -> Schedule:
    """Return the schedule of a model of this `size`, under the `given` keys of `Sampling`.

    Only `depth` is needed. An `anchored` tail has to pass a value, and so may need more rungs.
    `source` says in an error message where the keys came from.
    """
    most = math.ceil(given["depth"] / DECADES_PER_RUNG) + BULK_RUNGS + ANCHOR_RUNGS * anchored
    usual = dict.fromkeys(("upper_rungs", "lower_rungs"), min(most, MOST_RUNGS))
    sampling = validated(Sampling, {**usual, **given}, source=source)
    rungs = {"upper": sampling.upper_rungs, "lower": sampling.lower_rungs}
    return Schedule(
        draws=parts_of(sampling.draws, size),
        pilot_steps=sampling.pilot_steps,
        depths=dict.fromkeys(rungs, sampling.depth),
        rungs=rungs,
        pace=Pace(size, sampling.burn_in, sampling.record_every),
        budget=Budget(
            sampling.steps, sampling.budget, sampling.wanted_samples, sum(rungs.values())
        ),
        checked=True,
        at_most=[side for side in rungs if f"{side}_rungs" not in given],
        end_rungs=[side for side, count in rungs.items() if count],
    )


def parts_of(draws: int, size: int) -> list[int]:
    """Cut so many `draws` of a model of this `size` into jobs of some ten seconds each."""
    return shared_out(draws, min(math.ceil(draws * size**2 / DRAW_WORK), MOST_PARTS, draws))


def shared_out(total: int, parts: int) -> list[int]:
    """Cut a `total` into so many nearly equal `parts`."""
    return [(total + part) // parts for part in range(parts)]
