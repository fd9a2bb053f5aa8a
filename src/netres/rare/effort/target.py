"""A target error for a curve, in place of a guess at its steps."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

ROUNDS = 2
"""Steps are allocated so many times. The second makes up for the first one's rough estimates."""
DRAWS_AT_ONE_DECADE = 4
"""n draws fix the normalisation to about 0.6/√n decades, which this makes a third of the target."""


@dataclass(frozen=True)
class Target:
    errors: Mapping[str, float]
    """By tail: the largest standard error of any bin down to the depth, in decades."""
    most_effort: float | None = None
    """All rungs together are allotted at most so many times the steps of their first pass."""
    most_steps: int | None = None
    """And at most so many steps, counting one chain of each."""
    up_to: float | None = None
    """Bins above this value need not meet the target."""

    def for_one_of(self, runs: int) -> Self:
        """Return what each of so many independent `runs` must reach for their pool to meet this."""
        errors = {side: error * math.sqrt(runs) for side, error in self.errors.items()}
        return replace(self, errors=errors)

    def affordable_steps(self, first_steps: int) -> float:
        """Return the budget of all rungs together, which took `first_steps` in their first pass."""
        most = math.inf if self.most_steps is None else self.most_steps
        return min(most, (self.most_effort or math.inf) * max(first_steps, 1))

    @property
    def draws(self) -> int:
        """The number of independent draws that the target needs."""
        return math.ceil(DRAWS_AT_ONE_DECADE / min(self.errors.values()) ** 2)
