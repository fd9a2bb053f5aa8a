"""Why a tail ends where it does, and whether it is whole."""

import math
from dataclasses import dataclass
from typing import Any

from netres.rare.exploring.reasons import WORDS, Reason
from netres.rare.exploring.spacing import TailLimits
from netres.rare.flat_histogram.end_rung import End
from netres.rare.gluing.depth import Reach
from netres.rare.gluing.distribution import Tail


@dataclass(frozen=True)
class Ending:
    reason: Reason
    """What code goes by."""
    words: str
    """What people read."""
    is_whole: bool = False
    """False if the tail stops short, which figures mark with a dagger."""

    @property
    def described(self) -> dict[str, Any]:
        """As the columns of a table have it."""
        return {"converged": self.is_whole, "end": self.words}


def ending(
    reach: Reach, limits: TailLimits, direction: int, tail: Tail, end: End | None, planned: Reason
) -> Ending:
    """Judge the `tail` in that `direction`, by its `reach` and the `limits` that were asked.

    `planned` is why the ladder was to end. `end` is what the end rung found. It is None if the
    schedule has none, so that the ladder alone is all that was asked for.
    """
    if tail.missed is not None:
        return Ending(Reason.CONTRADICTED, f"its rungs are left out: {tail.problem}")
    if reach.is_at_bound:
        return _whole(Reason.BOUND)
    if reach.nats >= limits.nats(direction):
        return _whole(Reason.DEPTH)
    so_far = f"after {reach.decades:.1f} decades"
    if end and end.is_guided:
        return _after_a_search(reach, limits, direction, tail, end, so_far)
    if tail.problem:
        number = len(tail.trusted) + 1
        return Ending(Reason.FAILED_RUNG, f"rung {number} is left out: {tail.problem}")
    if planned is Reason.DEPTH:
        return Ending(planned, f"where the pilots expected the depth, {so_far}", end is None)
    return Ending(planned, WORDS[planned], end is None or planned is Reason.BOUND)


def _after_a_search(
    reach: Reach, limits: TailLimits, direction: int, tail: Tail, end: End, so_far: str
) -> Ending:
    """Explain a tail that has reached neither its bound nor its depth, for all its end rung."""
    nothing_farther = WORDS[Reason.NOTHING_FARTHER]
    if end.rung and tail.problem:
        return Ending(Reason.FAILED_RUNG, f"{so_far}, the end rung is left out: {tail.problem}")
    is_passed = end.goes_past is not None and direction * (end.goes_past - reach.edge) > 0
    if is_passed or reach.has_strays:
        words = f"{so_far}, though values beyond {reach.edge:.12g} are known to occur"
    elif not reach.has_passed_anchor:
        words = f"{nothing_farther} on the way from {reach.edge:.12g} to {limits.anchor:.12g}"
    elif end.is_unfinished:
        words = f"{so_far}, the search for farther values ran out of steps: raise `budget`"
    elif end.has_arrived:
        words = f"{so_far}, short of where the search expected the depth or the bound"
    elif math.isfinite(bound := limits.bound(direction)):
        words = f"{so_far}, {nothing_farther} on the way to the bound, {bound:.12g}"
    else:
        return _whole(Reason.NOTHING_FARTHER)
    return Ending(Reason.SHORT, words)


def _whole(reason: Reason) -> Ending:
    return Ending(reason, WORDS[reason], is_whole=True)
