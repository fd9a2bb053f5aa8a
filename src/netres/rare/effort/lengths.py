"""The lengths of chains, in steps.

Each one that the settings leave open is a multiple of one time scale: the steps in which a chain
crosses a window. That is about a sweep, or the move's relaxation time if that is longer.
"""

from dataclasses import dataclass

CROSSING_STEPS = 100
"""Added to a sweep, since crossing a window takes a number of steps however small the model is."""
PILOT_CROSSINGS, BURN_IN_CROSSINGS, FEWEST_CROSSINGS = 4, 10, 20
"""At a pilot's station, before a rung records, and before it is first tested. With these, the
errors in docs/known-answers.md are honest."""
CORE_CROSSINGS = 160
"""The fewest for a rung whose states have a dense core. They span some 25 changes of its shape."""
BLOCK_STEPS, BLOCK_SIZE = 500, 400
"""So many steps at this size take about a second, and a checkpoint can follow each block."""


@dataclass(frozen=True)
class Pace:
    """The settings that decide the course of a rung's chains. A checkpoint serves one pace."""

    size: int
    burn_in: int | None = None
    record_every: int | None = None


@dataclass(frozen=True)
class Budget:
    """The settings that decide only where those chains stop."""

    steps: int | None
    """The fewest."""
    factor: float
    """The most steps that a rung takes to be trusted, as a multiple of the fewest."""
    wanted_samples: int
    rungs: int
    """How many rungs are tested in all, which sets the threshold of each test."""


@dataclass(frozen=True)
class Lengths:
    """What each chain of one rung has to do."""

    block: int
    every: int
    """From one record to the next."""
    burn_in: int
    fewest: int
    most: int
    """After so many steps a rung stops, even if it cannot be trusted."""
    wanted_samples: int
    rungs: int
    allotted: int = 0
    """The steps that a target error calls for. A rung takes them even if they exceed `most`."""


def lengths_of(
    pace: Pace, budget: Budget, relaxation_steps: float, has_core: bool = False, allotted: int = 0
) -> Lengths:
    """Fill in what the `pace` and the `budget` leave open, from the move's `relaxation_steps`.

    A rung that `has_core` gets more steps before its first test, and `allotted` is passed on.
    """
    slowness = _slowness(pace.size, relaxation_steps)
    crossing = slowness * (pace.size + CROSSING_STEPS)
    every = pace.record_every or 5 + pace.size // 10
    records_per_block = max(1, int(BLOCK_STEPS * min(1, (BLOCK_SIZE / pace.size) ** 2) / every))
    every = pace.record_every or slowness * every
    fewest = budget.steps or FEWEST_CROSSINGS * crossing
    most = round(budget.factor * fewest)
    return Lengths(
        block=every * records_per_block,
        every=every,
        burn_in=pace.burn_in or BURN_IN_CROSSINGS * crossing,
        fewest=min(max(fewest, has_core * CORE_CROSSINGS * crossing), most),
        most=most,
        wanted_samples=budget.wanted_samples,
        rungs=budget.rungs,
        allotted=allotted,
    )


def station_steps(given: int | None, size: int, relaxation_steps: float) -> int:
    """Return a pilot's steps at each station: those `given`, or those for this size and move."""
    return given or PILOT_CROSSINGS * _slowness(size, relaxation_steps) * (size + CROSSING_STEPS)


def _slowness(size: int, relaxation_steps: float) -> int:
    """Return a whole number, so that the last bits of a measured time change no length."""
    return max(round((relaxation_steps + CROSSING_STEPS) / (size + CROSSING_STEPS)), 1)
