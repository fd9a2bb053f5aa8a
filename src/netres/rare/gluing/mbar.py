"""Glues umbrella samples into one normalised distribution, in log space, with its errors.

The weights are those of the multistate Bennett acceptance ratio (MBAR): the paper's Eq. (7), with
every Z(T) fixed by all overlaps at once. Errors come from batches of consecutive samples, each
long enough to be independent: a batch's influence on a result is found by linearising the MBAR
equations, and the influences' scatter within each run gives the covariance.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

import numpy as np

from netres.common.arrays import Floats, Integers
from netres.errors import NetresError
from netres.rare.chain import Bias
from netres.rare.flat_histogram.cells import CellWeights
from netres.rare.gluing.levels import ROUNDING
from netres.rare.rungs.mixing import disagreement, effective_size

SAMPLES_PER_BATCH = 8
"""A batch holds at least so many effective samples, so that batches are nearly independent."""
MOST_BATCHES = 32
"""In one run. More would add to the stored covariance and little to its precision."""
END_BATCHES = 4
"""The fewest in a chain of an end rung, whose error no neighbour's scatter helps to estimate."""
MOST_ITERATIONS, TOLERANCE = 200, 1e-9
"""Of Newton's method on the MBAR equations, whose unknowns are each run's −ln Z."""
UNSOLVED = (
    "the rungs cannot be glued: the MBAR equations have no solution, as when two rungs share "
    "next to no samples. Raise the number of rungs, or sampling.steps."
)


@dataclass(frozen=True)
class Run:
    """The samples that were taken under one umbrella."""

    bias: Bias
    values: Floats
    """One row per independent chain."""
    records: Floats | None = None
    """By chain, sample and quantity. Only a table of weights needs them, for its guide."""
    weights: CellWeights | None = None
    """In place of the tilt."""

    def log_bias(self, samples: "Run") -> Floats:
        """This run's, at another's samples."""
        values = samples.values
        if self.weights and samples.records is not None:
            logs = self.weights.at(values, samples.records[:, :, self.weights.guide])
        else:
            logs = self.bias.tilt * (values - self.values[0, 0])
        return np.where((self.bias.low <= values) & (values <= self.bias.high), logs, -np.inf)

    @property
    def coordinates(self) -> list[Floats]:
        """Those along which the bias spreads the chains, so that all of them have to mix."""
        if self.weights and self.weights.guide_edges and self.records is not None:
            return [self.values, self.records[:, :, self.weights.guide]]
        return [self.values]

    @cached_property
    def effective_samples(self) -> float:
        """Chains that never change their value have none, but draws that never do are sound."""
        if math.isinf(self.bias.width) and not np.ptp(self.values):
            return self.values.size
        if np.ptp(self.values) < ROUNDING * self.bias.width < math.inf:
            return 0
        return min(map(effective_size, self.coordinates))

    @property
    def disagreement(self) -> float:
        return max(map(disagreement, self.coordinates))


@dataclass(frozen=True)
class Estimate:
    """Numbers whose covariance is deviations.T @ deviations."""

    values: Floats
    deviations: Floats

    @property
    def errors(self) -> Floats:
        return np.asarray(np.linalg.norm(self.deviations, axis=0))


class Weighted(Protocol):
    """Samples with their weights under the unbiased distribution, in independent batches."""

    values: Floats
    log_weights: Floats
    batches: Integers
    coarseness: Floats
    """For each sample: the mean weight of one with that value from any run, over its own weight."""

    def log_probabilities(self, edges: Floats) -> tuple[Estimate, Floats]:
        """Of the bins [low, high) between `edges`; and the number of samples in each."""


class Gluing:
    """The first run must be unbiased, and each other one must overlap one before it."""

    def __init__(self, runs: Sequence[Run]) -> None:
        self.values = np.concatenate([run.values.ravel() for run in runs])
        lengths = [run.values.size for run in runs]
        effective_samples = np.array([max(run.effective_samples, 1) for run in runs])
        # Correlated samples count for less: a run weighs as much as its independent samples would.
        self._independence = np.repeat(effective_samples / lengths, lengths)
        self.batches, self._run_of_batch = _batches(runs, effective_samples)

        log_biases = np.log(effective_samples) + np.column_stack(
            [np.concatenate([run.log_bias(other) for other in runs], axis=None) for run in runs]
        )
        offsets = _first_guess(runs)
        for _ in range(MOST_ITERATIONS):
            logits = log_biases + offsets
            top = logits.max(axis=1, keepdims=True)
            shares = np.exp(logits - top)
            totals = shares.sum(axis=1, keepdims=True)
            self._shares = shares / totals
            claimed = self._independence @ self._shares
            self._hessian = np.diag(claimed) - (self._shares.T * self._independence) @ self._shares
            step = self._solve(effective_samples - claimed)
            if (longest := abs(step).max()) < TOLERANCE:
                break
            offsets += step / max(1, np.abs(np.diff(step)).max(initial=longest / len(step)))
        else:
            raise NetresError(UNSOLVED)
        self.log_weights: Floats = np.log(self._independence) - (top + np.log(totals)).ravel()
        """Each sample's probability under the unbiased distribution."""
        self.coarseness: Floats = self._shares @ (effective_samples / lengths) / self._independence

    def log_probabilities(self, edges: Floats) -> tuple[Estimate, Floats]:
        """Of the bins [low, high) between `edges`; and the number of samples in each."""
        bins, inside = np.searchsorted(edges, self.values, "right") - 1, len(edges) - 1
        bins[(bins < 0) | (bins >= inside)] = inside
        logs = np.full(inside + 1, -np.inf)
        np.logaddexp.at(logs, bins, self.log_weights)
        parts = np.exp(self.log_weights - logs[bins])

        direct = np.zeros((len(self._run_of_batch), inside + 1))
        np.add.at(direct, (self.batches, bins), parts)
        pulls = _sums(self.batches, self._independence, self._shares, len(direct))
        sensitivity = _sums(bins, parts, self._shares, inside + 1)
        deviations = direct + self._solve(pulls.T).T @ sensitivity.T
        lengths = np.bincount(self.batches)
        for run in np.unique(self._run_of_batch):
            own = deviations[rows := self._run_of_batch == run]
            expected = np.outer(lengths[rows] / lengths[rows].sum(), own.sum(axis=0))
            deviations[rows] = (own - expected) * np.sqrt(len(own) / (len(own) - 1))
        counts = np.bincount(bins, minlength=inside + 1)
        return Estimate(logs[:inside], deviations[:, :inside]), counts[:inside].astype(float)

    def _solve(self, right: Floats) -> Floats:
        """The unbiased run's offset stays at zero, which normalises the distribution."""
        solution = np.zeros_like(right)
        try:
            solution[1:] = np.linalg.solve(self._hessian[1:, 1:], right[1:])
        except np.linalg.LinAlgError:
            raise NetresError(UNSOLVED) from None
        return solution


def _sums(groups: Integers, weights: Floats, table: Floats, count: int) -> Floats:
    return np.column_stack([np.bincount(groups, weights * column, count) for column in table.T])


def _batches(runs: Sequence[Run], effective_samples: Floats) -> tuple[Integers, Integers]:
    """Each sample's batch, and each batch's run. No batch spans two chains."""
    batches: list[Integers] = []
    owners: list[int] = []
    for index, run in enumerate(runs):
        chains, length = run.values.shape
        wanted = min(effective_samples[index] / SAMPLES_PER_BATCH, MOST_BATCHES)
        per_chain = max(
            int(wanted / chains), END_BATCHES if run.weights else 1 if chains > 1 else 2
        )
        batches.append(len(owners) + np.arange(chains * length) * per_chain // length)
        owners += [index] * chains * per_chain
    return np.concatenate(batches), np.array(owners)


def _first_guess(runs: Sequence[Run]) -> Floats:
    """Minus log Z for each run, from its overlap with one earlier run, as the paper glues."""
    offsets = np.zeros(len(runs))
    for index, run in enumerate(runs[1:], 1):
        for earlier in range(index - 1, -1, -1):
            other = runs[earlier]
            ratios = (run.log_bias(other) - other.log_bias(other)).ravel()
            share = np.isfinite(other.log_bias(run)).mean()
            if share and np.isfinite(ratios).any():
                log_ratio = np.logaddexp.reduce(ratios) - np.log(len(ratios) * share)
                offsets[index] = offsets[earlier] - log_ratio
                break
    return offsets
