"""The glued distribution, as far into each tail as the rungs can be trusted."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Self

import numpy as np

from netres.common.arrays import Flags, Floats
from netres.rare.chain import Bias
from netres.rare.exploring.spacing import DOWN, UP
from netres.rare.gluing.mbar import TOLERANCE, Estimate, Gluing, Run, Weighted
from netres.rare.rungs.mixing import most_disagreement
from netres.rare.rungs.rung import Rung

LEAST_OVERLAP = 3
"""Effective samples that each of two neighbours must have in their common range."""
LEAST_COUNT = 8
"""Samples in a bin, for its error to mean something."""
NEGLIGIBLE = 0.05
"""If a tail's rim holds less than this share of a range, the unseen rest is ignored."""


@dataclass(frozen=True)
class Tail:
    trusted: Sequence[Rung]
    problem: str
    """What is wrong with the next rung; empty if there is none."""
    missed: float | None = None
    """A value that contradicted all its rungs (see `evidence`)."""


@dataclass(frozen=True)
class Curve:
    """Log probabilities of bins."""

    estimate: Estimate
    trusted: Flags
    by_origin: Floats
    """From the chains from below alone, and from those from above."""
    counts: Floats


class Distribution:
    gluing: Weighted
    by_origin: Sequence[Weighted]
    """From the chains from below alone, and from those from above."""

    def __init__(self, typical: Floats, tails: Mapping[int, Tail]) -> None:
        """From the records of independent draws, and from rungs that have passed their tests."""
        self.typical, self.tails = typical, tails
        self.gluing, *self.by_origin = (
            Gluing([_drawn(typical), *(rung.run(chains) for rung in self.rungs)])
            for chains in ([0, 1], [0], [1])
        )

    @classmethod
    def tested(cls, typical: Floats, ladders: Mapping[int, Sequence[Rung]]) -> Self:
        """From each tail's rungs, innermost first, up to the first that fails a test."""
        whole = cls(typical, {side: _sound_part(typical, ladders[side]) for side in (UP, DOWN)})
        limit = most_disagreement(len(whole.rungs))
        agreeing = {side: whole._agreeing_part(side, limit) for side in whole.tails}
        if all(agreeing[side] is whole.tails[side] for side in agreeing):
            return whole
        return cls(typical, agreeing)

    def extended(self, end_rungs: Mapping[int, Rung | None]) -> Self:
        """With an end rung after the sound part of these tails, if it passes the same tests."""
        ladders = {side: list(tail.trusted) for side, tail in self.tails.items()}
        for side, rung in end_rungs.items():
            ladders[side] += [rung] if rung else []
        longer = self.tested(self.typical, ladders)
        tails = dict(longer.tails)
        for side, tail in self.tails.items():
            is_unchanged = len(tails[side].trusted) == len(tail.trusted)
            if is_unchanged and (tail.missed is not None or not tails[side].problem):
                tails[side] = tail
        longer.tails = tails
        return longer

    @property
    def parts(self) -> Sequence["Distribution"]:
        """The independent runs that it is made of."""
        return [self]

    @property
    def records(self) -> Floats:
        """Of the samples that the gluing weighs, in its order."""
        return np.vstack([self.typical, *(chain for rung in self.rungs for chain in rung.records)])

    def end(self, side: int) -> float:
        """The farthest value that the samples cover."""
        drawn = np.sort(side * self.typical[:, 0])[-LEAST_COUNT:][0]
        edges = (side * edge for rung in self.tails[side].trusted for edge in rung.bias[1:])
        return float(side * max([drawn, *edges]))

    def rim(self, side: int) -> float:
        """Where the outermost part begins: the last half window, or an end rung's last row."""
        if not (trusted := self.tails[side].trusted):
            return self.end(side)
        rows = trusted[-1].weights.value_edges if trusted[-1].weights else []
        return side * max((side * edge for edge in rows), default=side * trusted[-1].bias.centre)

    def curve(self, edges: Floats, integer: bool = False) -> Curve:
        """Return the bins between these `edges`, which hold whole numbers if `integer` is set.

        Their errors have three parts: the scatter of the batches, the gap between the curves from
        below and above where that is larger, and the samples that a thin bin lacks by chance.
        """
        slack = 0.5 * integer
        estimate, counts = self.gluing.log_probabilities(edges)
        by_origin = np.array([part.log_probabilities(edges)[0].values for part in self.by_origin])
        with np.errstate(invalid="ignore"):
            half_gap = np.nan_to_num((by_origin[1] - by_origin[0]) / 2, posinf=0, neginf=0)
        excess = np.copysign(np.sqrt(np.maximum(half_gap**2 - estimate.errors**2, 0)), half_gap)
        deviations = np.vstack([estimate.deviations, excess, self._lacking(edges, estimate.values)])
        covered = (edges[:-1] + slack >= self.end(DOWN)) & (edges[1:] - slack <= self.end(UP))
        trusted = (covered & (counts >= LEAST_COUNT)) | self._drawn_often(edges)
        return Curve(Estimate(estimate.values, deviations), trusted, by_origin, counts)

    def _lacking(self, edges: Floats, log_probabilities: Floats) -> Floats:
        """Return rows of deviations for the samples that each bin lacks.

        The scatter of batches shows only the samples that fell into a bin. A run that should have
        put a few heavy ones there, and by chance put none, seems to add no error. So a bin's
        variance grows by what counting statistics expect of all runs, less what they gave.
        """
        gluing = self.gluing
        inside = (edges[0] <= gluing.values) & (gluing.values < edges[-1])
        bins = np.searchsorted(edges, gluing.values[inside], "right") - 1
        squares = np.exp(2 * (gluing.log_weights[inside] - log_probabilities[bins]))
        lacking = np.bincount(bins, squares * (gluing.coarseness[inside] - 1), len(edges) - 1)
        return np.asarray(np.diag(np.sqrt(lacking.clip(min=0)))[lacking > 0])

    def seldom_entered(self, edges: Floats) -> Flags:
        """Flag the bins whose samples come from too few separate visits to give an error."""
        bins = np.searchsorted(edges, self.gluing.values, "right")
        is_entry = (np.diff(bins, prepend=-1) != 0) | (np.diff(self.gluing.batches, prepend=-1) > 0)
        entries = np.bincount(bins[is_entry], minlength=len(edges) + 1)[1:-1]
        return np.asarray((entries < LEAST_COUNT) & ~self._drawn_often(edges))

    def goes_far_enough(self, edges: Floats, log_probability: float, side: int) -> bool:
        """Whether the samples can tell the `log_probability` of a range that passes their end.

        They can if the tail on that `side` is whole, or its rim holds next to nothing of the range.
        """
        if not self.tails[side].problem or self._drawn_often(edges)[0]:
            return True
        outermost = self.gluing.log_probabilities(np.sort([self.rim(side), side * math.inf]))[0]
        return bool(outermost.values[0] < log_probability + math.log(NEGLIGIBLE))

    def _drawn_often(self, edges: Floats) -> Flags:
        """Simple sampling has no window, so it vouches for a whole bin."""
        return np.asarray(
            np.diff(np.searchsorted(np.sort(self.typical[:, 0]), edges)) >= LEAST_COUNT
        )

    @property
    def rungs(self) -> list[Rung]:
        return [rung for tail in self.tails.values() for rung in tail.trusted]

    def _agreeing_part(self, side: int, limit: float) -> Tail:
        """Small lags of one sign in many rungs add up, which only the whole curves show."""
        tail = self.tails[side]
        for index, rung in enumerate(tail.trusted):
            window = np.array(rung.bias[1:])
            if rung.weights:  # it spans many decades, and its inner edge holds all the probability
                window[int(side == DOWN)] = rung.bias.centre
            below, above = (part.log_probabilities(window)[0] for part in self.by_origin)
            # Each curve's own error: the joint one grows with the very gap that is tested.
            gap = abs(above.values[0] - below.values[0])
            if gap > limit * math.hypot(below.errors[0], above.errors[0]) + TOLERANCE:
                decades = gap / math.log(10)
                problem = f"the curves from below and above are {decades:.1f} decades apart there"
                return Tail(tail.trusted[:index], problem)
        return tail


def _drawn(typical: Floats) -> Run:
    return Run(Bias(), typical[None, :, 0], typical[None])


def _sound_part(typical: Floats, rungs: Sequence[Rung]) -> Tail:
    runs = [_drawn(typical), *(rung.run() for rung in rungs)]
    for index, (inner, outer) in enumerate(pairwise(runs)):
        if rungs[index].problem:
            return Tail(rungs[:index], rungs[index].problem)
        if overlap(inner, outer) < LEAST_OVERLAP:
            return Tail(rungs[:index], "its samples hardly overlap those of the rung before")
    return Tail(rungs, "")


def overlap(one: Run, other: Run) -> float:
    """The effective samples that each run has in the other's window, going by the poorest chain."""
    return min(
        float(np.isfinite(host.log_bias(run)).mean(axis=1).min()) * run.effective_samples
        for run, host in ((one, other), (other, one))
    )
