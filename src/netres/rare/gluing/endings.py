"""Why a tail ends where it does, and whether it is whole."""

import math
from typing import TypedDict

from netres.rare.exploring.ladder import AT_BOUND, DEEP_ENOUGH
from netres.rare.exploring.spacing import TailLimits
from netres.rare.flat_histogram.end_rung import End
from netres.rare.gluing.depth import Reach
from netres.rare.gluing.distribution import Tail

NOTHING_FARTHER = "nothing farther was found"


class Ending(TypedDict):
    converged: bool
    """False if the tail stops short, which figures mark with a dagger."""
    end: str


def ending(
    reach: Reach, limits: TailLimits, direction: int, tail: Tail, end: End | None, planned: str
) -> Ending:
    """`planned` is why the ladder was to end.

    `end` is None if the schedule has no end rung, so that the ladder alone is all that was asked.
    """

    def short(why: str) -> Ending:
        return Ending(converged=False, end=why)

    if tail.missed is not None:
        return short(f"its rungs are left out: {tail.problem}")
    if reach.is_at_bound:
        return Ending(converged=True, end=AT_BOUND)
    if reach.nats >= limits.nats(direction):
        return Ending(converged=True, end=DEEP_ENOUGH)
    so_far = f"after {reach.decades:.1f} decades"
    if end is None or not end.is_guided:
        if tail.problem:
            return short(f"rung {len(tail.trusted) + 1} is left out: {tail.problem}")
        why = (
            f"where the pilots expected the depth, {so_far}" if planned == DEEP_ENOUGH else planned
        )
        return Ending(converged=end is None or planned == AT_BOUND, end=why)
    if end.rung and tail.problem:
        return short(f"{so_far}, the end rung is left out: {tail.problem}")
    is_passed = end.goes_past is not None and direction * (end.goes_past - reach.edge) > 0
    if is_passed or reach.has_strays:
        return short(f"{so_far}, though values beyond {reach.edge:.12g} are known to occur")
    if not reach.has_passed_anchor:
        return short(f"{NOTHING_FARTHER} on the way from {reach.edge:.12g} to {limits.anchor:.12g}")
    if end.is_unfinished:
        return short(f"{so_far}, the search for farther values ran out of steps: raise `budget`")
    if end.has_arrived:
        return short(f"{so_far}, short of where the search expected the depth or the bound")
    if math.isfinite(bound := limits.bound(direction)):
        return short(f"{so_far}, {NOTHING_FARTHER} on the way to the bound, {bound:.12g}")
    return Ending(converged=True, end=NOTHING_FARTHER)
