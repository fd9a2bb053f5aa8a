"""Evidence against a curve: lower bounds on its tails that do not rest on the chains' mixing.

Two chains that miss the same kind of state agree with each other, and give a tail that is too low.
Three things can show that: independent draws, states with a planted pattern, and the moves that a
window refused. Each is a set of n trials with a value and a weight, such that the mean of
weight·[value ≥ v] is at most P(value ≥ v). By Markov's inequality, a trial's term exceeds C times
that probability with a chance of at most 1/C, and j of the terms do so with at most C(n, j)/C^j.
So the j-th largest term gives a bound that is wrong only with a chance that we choose.
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from netres.common.arrays import Floats
from netres.rare.gluing.distribution import Distribution, Tail
from netres.rare.rungs.rung import Rung

FALSE_BOUNDS = 1e-5
"""The chance that one bound is too high. A tail meets some tens of bounds that could be tight."""
OUTERMOST_TRIALS = 16
"""More would add little to a bound."""
STANDARD_ERRORS = 4
"""A curve is contradicted if it lies so far below a bound."""


@dataclass(frozen=True)
class Trials:
    """Independent trials. One that found nothing has the value NaN."""

    values: Floats
    log_weights: Floats

    @classmethod
    def of_draws(cls, values: Floats) -> Self:
        return cls(values, np.zeros(len(values)))

    def bounds(self, direction: int) -> Iterator[tuple[float, float]]:
        """Yield the outermost values, each with a lower bound on its tail's log probability."""
        order = np.argsort(-direction * self.values)[:OUTERMOST_TRIALS]
        counts = np.arange(1, len(order) + 1)
        log_choices = np.cumsum(np.log((len(self.values) + 1 - counts) / counts))
        margins = (math.log(FALSE_BOUNDS) - log_choices) / counts
        for count, value in zip(counts, self.values[order], strict=True):
            if math.isfinite(value):
                largest = -np.sort(-self.log_weights[order[:count]])
                yield float(value), float((largest + margins[:count]).max())


@dataclass(frozen=True)
class Bound:
    """The tail from `value` outwards has at least this probability."""

    value: float
    log_probability: float


def lower_bounds(
    distribution: Distribution, planted: Sequence[Trials], direction: int
) -> list[Bound]:
    """Collect what the draws, the planted states and the rungs' refusals say of one tail."""
    trials = [Trials.of_draws(distribution.typical[:, 0]), *planted]
    trials += _refusals(distribution, direction)
    return [Bound(*pair) for each in trials for pair in each.bounds(direction)]


def leaps(distribution: Distribution, direction: int) -> list[float]:
    """Return the values past the ladder that refused moves show to be likelier than its slope says.

    Such a leap may lead to another branch of the distribution. Its bound can be below the depth
    while the branch is far above it, since a chain meets the way there only deep in the tail.
    """
    if not (refusals := _refusals(distribution, direction)):
        return []
    rim, end = distribution.rim(direction), distribution.end(direction)
    log_rim = distribution.gluing.log_probabilities(np.sort([rim, direction * math.inf]))[0].values
    tilt = distribution.tails[direction].trusted[-1].bias.tilt
    return [
        value
        for trials in refusals
        for value, bound in trials.bounds(direction)
        if direction * (value - end) > 0 and bound > log_rim[0] - abs(tilt * (value - rim))
    ]


def contradiction(
    distribution: Distribution, bounds: Sequence[Bound], direction: int
) -> Bound | None:
    """Return the highest bound that the curve falls short of, if there is one.

    The curve is taken to say that all beyond its rim is no likelier than the rim itself.
    """
    rim, end = (direction * at(direction) for at in (distribution.rim, distribution.end))
    outwards, logs = direction * distribution.gluing.values, distribution.gluing.log_weights
    order = np.argsort(-outwards)[(outwards > end).sum() :]
    tails = np.append(-np.inf, np.logaddexp.accumulate(logs[order]))
    for bound in sorted(bounds, key=lambda bound: -bound.log_probability):
        start = min(direction * bound.value, rim)
        found = tails[np.searchsorted(-outwards[order], -start, "right")]
        if found < bound.log_probability:
            edges = np.sort(direction * np.nextafter([start, end], [-np.inf, np.inf]))
            error = distribution.curve(edges).estimate.errors[0]
            if found + STANDARD_ERRORS * error < bound.log_probability:
                return bound
    return None


def without_contradicted(distribution: Distribution, planted: Sequence[Trials]) -> Distribution:
    """Leave a contradicted tail to the draws alone, since any of its rungs may share the fault."""
    tails = dict(distribution.tails)
    for direction, tail in distribution.tails.items():
        bounds = lower_bounds(distribution, planted, direction) if tail.trusted else []
        if bounds and (bound := contradiction(distribution, bounds, direction)):
            problem = (
                f"the chains missed states at {bound.value:.12g} or beyond, whose probability is "
                f"at least 1e{bound.log_probability / math.log(10):.1f}"
            )
            tails[direction] = Tail([], problem, missed=bound.value)
    return _with_tails(distribution, tails)


def without_doubted(distribution: Distribution, doubts: Mapping[int, float | None]) -> Distribution:
    """Do the same where no trusted rung holds the value that evidence has set against a tail."""
    tails = dict(distribution.tails)
    for direction, value in doubts.items():
        tail = tails[direction]
        if value is not None and tail.trusted and not tail.trusted[-1].bias.holds(value):
            problem = f"moves lead on to {value:.12g}, and no chain could weigh what lies there"
            tails[direction] = Tail([], problem, missed=value)
    return _with_tails(distribution, tails)


def _with_tails(distribution: Distribution, tails: Mapping[int, Tail]) -> Distribution:
    is_same = all(tails[direction] is distribution.tails[direction] for direction in tails)
    return distribution if is_same else Distribution(distribution.typical, tails)


def _refusals(distribution: Distribution, direction: int) -> list[Trials]:
    rungs = distribution.tails[direction].trusted
    return [_refused_by(rung, distribution, direction) for rung in rungs if len(rung.refused)]


def _refused_by(rung: Rung, distribution: Distribution, direction: int) -> Trials:
    """Moves that leave states of probability P at the rate w lead to ones that have at least P·w.

    Each block of the rung is a trial, with the farthest move that its window refused.
    """
    starts, ends = rung.refused[:, int(direction > 0)].T
    values, logs = distribution.gluing.values, distribution.gluing.log_weights
    log_window = np.logaddexp.reduce(logs[(rung.bias.low <= values) & (values <= rung.bias.high)])
    unbiased = -rung.bias.tilt * (rung.values.ravel() - rung.bias.centre)
    block_steps = 2 * rung.steps / len(ends)
    log_block = np.logaddexp.reduce(unbiased) + math.log(block_steps / len(unbiased))
    return Trials(ends, log_window - rung.bias.tilt * (starts - rung.bias.centre) - log_block)
