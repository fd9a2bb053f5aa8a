"""A target error for a whole curve, in place of a guess at its steps."""

import math
from dataclasses import dataclass, replace
from typing import Self

from netres.rare.rungs.rung import Budget
from netres.storage import Stored

ROUNDS = 2
"""Of allocating steps. The second makes up for what the first one's estimates got wrong."""
DRAWS_AT_ONE_DECADE = 4
"""n draws fix the normalisation to about 0.6/√n decades, which this makes a third of the target."""


@dataclass(frozen=True)
class Target:
    error: float
    """The largest standard error of any bin, in decades."""
    effort: float
    """The budget: the rungs may take so many times the steps of their first pass."""

    def for_one_of(self, runs: int) -> Self:
        """What each of so many independent runs has to reach, for their pool to meet this."""
        return replace(self, error=self.error * math.sqrt(runs))

    @property
    def draws(self) -> int:
        return math.ceil(DRAWS_AT_ONE_DECADE / self.error**2)


def allotted(
    budget: Budget, allocation: Stored | None, side: str, index: int | None = None
) -> Budget:
    """The budget of that rung, or with no index of the end rung, under an allocation of steps."""
    name = f"{side} {'end' if index is None else index + 1}"
    return replace(budget, allotted=allocation.header["steps"].get(name)) if allocation else budget
