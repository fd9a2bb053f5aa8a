"""One distribution from independent runs, at a cost in proportion to their number.

Each run is glued by itself. The values are cut into strata that hold equally many samples. A
run's error is a factor, which grows from rung to rung, so a stratum's probability is the weighted
mean of the runs' logarithms. Within a stratum the runs' shares are averaged as they are, so that a
value which only some of them met keeps its right weight.
"""

import math
from collections.abc import Sequence

import numpy as np

from netres.common.arrays import Flags, Floats
from netres.rare.exploring.spacing import DOWN, UP
from netres.rare.gluing.distribution import Distribution, Tail
from netres.rare.gluing.mbar import Estimate, Weighted

STRATA = 40
"""About two for each rung of a usual ladder, so that a run's error hardly varies within one."""
NO_SAY = 1e-30
"""The weight of a run in a stratum that its windows do not cover whole."""


class Pooled(Distribution):
    def __init__(self, runs: Sequence[Distribution]) -> None:
        self._parts = [part for run in runs for part in run.parts]
        self.typical = _stacked([part.typical for part in self.parts])
        values = np.concatenate([part.gluing.values for part in self.parts])
        cuts = [np.quantile(values, np.arange(1, STRATA) / STRATA, method="nearest")]
        self.tails, reaches = {}, {}
        for side in (UP, DOWN):
            # The run that came farthest goes last, since a tail is judged by its last rung.
            ordered = sorted(self.parts, key=lambda p: (side * p.end(side), p.tails[side].problem))
            rungs = [rung for part in ordered for rung in part.tails[side].trusted]
            self.tails[side] = Tail(rungs, ordered[-1].tails[side].problem)
            # Draws alone have no window that could cut a stratum short.
            ends = [side * p.end(side) if p.tails[side].trusted else math.inf for p in self.parts]
            reaches[side] = np.where(np.array(ends) < side * ordered[-1].end(side), ends, math.inf)
            if len(short := reaches[side][np.isfinite(reaches[side])]):
                cuts.append(side * np.quantile(short, [0, 0.25, 0.5, 0.75], method="lower"))
        strata = np.unique([-math.inf, *np.concatenate(cuts), math.inf])
        covers = (-reaches[DOWN][:, None] <= strata[:-1]) & (strata[1:] <= reaches[UP][:, None])
        self.gluing, *self.by_origin = (
            _Averaged(gluings, strata, covers)
            for gluings in zip(*([p.gluing, *p.by_origin] for p in self.parts), strict=True)
        )

    @property
    def parts(self) -> Sequence[Distribution]:
        return self._parts

    @property
    def records(self) -> Floats:
        return _stacked([part.records for part in self.parts])


class _Averaged:
    """The runs' samples with their pooled weights. `covers` is indexed by run and stratum."""

    def __init__(self, runs: Sequence[Weighted], strata: Floats, covers: Flags) -> None:
        self._runs, self._strata, self._covers = runs, strata, covers
        self._own = [run.log_probabilities(strata)[0] for run in runs]
        logs = np.array([own.values for own in self._own])
        variances = np.array([own.errors for own in self._own]) ** 2 + np.finfo(float).eps
        says = np.isfinite(logs) * np.where(covers, 1, NO_SAY) / variances
        self._says = says / np.maximum(says.sum(axis=0), np.finfo(float).tiny)
        logs = np.where(says > 0, logs, 0)
        pooled = np.where(says.any(axis=0), (self._says * logs).sum(axis=0), -np.inf)
        self._logs = pooled - np.logaddexp.reduce(pooled)
        with np.errstate(divide="ignore"):
            self._shifts = np.log(self._says) + self._logs - logs

        self.values = np.concatenate([run.values for run in runs])
        self.log_weights: Floats = np.concatenate(
            [
                run.log_weights + shifts[np.searchsorted(strata, run.values, "right") - 1]
                for run, shifts in zip(runs, self._shifts, strict=True)
            ]
        )
        self.coarseness = np.concatenate([run.coarseness for run in runs])
        firsts = np.cumsum([0, *(len(own.deviations) for own in self._own[:-1])])
        self.batches = np.concatenate(
            [run.batches + first for run, first in zip(runs, firsts, strict=True)]
        )

    def log_probabilities(self, edges: Floats) -> tuple[Estimate, Floats]:
        """As for `Gluing`. The bins are cut into pieces that each lie in one stratum."""
        cuts = np.union1d(edges, self._strata.clip(edges[0], edges[-1]))
        in_bin = np.searchsorted(edges, cuts[:-1], "right") - 1
        in_stratum = np.searchsorted(self._strata, cuts[:-1], "right") - 1
        pieces, counts = zip(*(run.log_probabilities(cuts) for run in self._runs), strict=True)
        parts = np.array([piece.values for piece in pieces]) + self._shifts[:, in_stratum]
        logs = np.full(len(edges) - 1, -np.inf)
        np.logaddexp.at(logs, in_bin, np.logaddexp.reduce(parts))
        shares = np.exp(parts - np.nan_to_num(logs, neginf=0)[in_bin])
        to_bins = in_bin[:, None] == np.arange(len(logs))

        deviations = []
        for piece, own, says, share in zip(pieces, self._own, self._says, shares, strict=True):
            of_strata = own.deviations * says
            of_strata -= (of_strata @ np.exp(self._logs))[:, None]  # the sum stays 1
            within = piece.deviations - own.deviations[:, in_stratum]
            whole = of_strata[:, in_stratum] * shares.sum(axis=0)
            deviations.append((whole + share * within) @ to_bins)
        counted = (np.array(counts) * self._covers[:, in_stratum]).sum(axis=0) @ to_bins
        return Estimate(logs, np.vstack(deviations)), counted


def _stacked(records: Sequence[Floats]) -> Floats:
    """A run of format 1 has only the last guide, which is repeated to fill the others' columns."""
    width = max(part.shape[1] for part in records)
    return np.vstack(
        [np.pad(part, [(0, 0), (0, width - part.shape[1])], "edge") for part in records]
    )
