"""Grown networks as the tables see them: batches joined, and every mean with its replicas."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np

from netres.common.arrays import Array, Flags, Floats
from netres.common.seeds import generator
from netres.growth.batches import Batch, Study
from netres.growth.bins import LAMBDA_EDGE_SHIFT, LAMBDA_EDGES, STRENGTH_EDGES
from netres.growth.bootstrap import Bootstrap, ratio
from netres.growth.model import LAMBDA_C, Model
from netres.storage import Stored

FEWEST_NETWORKS = 20
"""A subset with fewer has no trustworthy error bar, so nothing is estimated on it."""
CHAIN_RUNS = 20


@dataclass(frozen=True)
class Ensemble:
    model: Model
    columns: dict[str, Array]
    bootstrap: Bootstrap
    chosen: Flags

    @property
    def count(self) -> int:
        return int(self.chosen.sum())

    @property
    def stable(self) -> Self:
        """S₋."""
        return replace(self, chosen=self.columns["lambda_max"] < LAMBDA_C)

    @property
    def less_stable(self) -> Self:
        """S₊."""
        return replace(self, chosen=self.columns["lambda_max"] >= LAMBDA_C)

    def subsets(self) -> Iterator[tuple[str, Self]]:
        yield from (("all", self), ("S-", self.stable), ("S+", self.less_stable))

    def share(self) -> Floats:
        """Of the whole ensemble."""
        return self.bootstrap.mean(self.chosen)

    def mean(self, column: str | Array) -> Floats:
        values = self.columns[column] if isinstance(column, str) else column
        too_few = self.count < min(FEWEST_NETWORKS, len(self.chosen))
        return self.bootstrap.mean(values, self.chosen & (not too_few))

    def degree_shares(self, direction: str = "in") -> Floats:
        return self.mean(f"{direction}_degrees") / self.model.size

    def largest_in_degree(self) -> Floats:
        present = self.columns["in_degrees"] > 0
        return self.mean((present * np.arange(self.model.size)).max(axis=1))

    def lambda_shares(self, column: str = "lambda_max") -> Floats:
        """The share of networks in each bin. The dense solver's strays go in the end bins."""
        bins = np.searchsorted(LAMBDA_EDGES[1:-1], self.columns[column] + LAMBDA_EDGE_SHIFT)
        return self.mean(bins[:, None] == np.arange(len(LAMBDA_EDGES) - 1))

    def median_lambda_max(self) -> Floats:
        """Return the median of λmax, interpolated within its bin."""
        below = np.insert(self.lambda_shares().cumsum(axis=1), 0, 0, axis=1)
        medians = [np.interp(0.5 - 1e-9, shares, LAMBDA_EDGES) for shares in below]  # no tie at ½
        return np.where(np.isnan(below[:, -1]), np.nan, medians)

    def strength_density(self, column: str = "strengths") -> Floats:
        """Pr(s) by replica, sign (negative first) and bin. It integrates to 1 over −1 ≤ s ≤ 1."""
        counts = self.mean(column)
        shares = ratio(counts, counts.sum(axis=(1, 2), keepdims=True))
        return shares[:, :, 1:] / np.diff(STRENGTH_EDGES)

    def label(self) -> dict[str, Any]:
        """The columns that say what a table's row is about."""
        names = ("links", "attachment", "size", "beta")
        return {name: getattr(self.model, name) for name in names} | {"networks": self.count}


def ensembles(results: Iterable[Stored], study: Study) -> list[Ensemble]:
    """The study's ensembles in these results of `grow` jobs, by size and then β."""
    found: dict[Model, list[tuple[Batch, dict[str, Array]]]] = defaultdict(list)
    for result in results:
        seed = result.header["params"]["seed"]
        for number, fields in enumerate(result.header["params"]["batches"]):
            if (batch := Batch.from_json(fields)).study == study:
                columns = {
                    name.partition(".")[2]: array
                    for name, array in result.arrays.items()
                    if name.startswith(f"{number}.")
                }
                found[batch.model].append((batch, columns))
    joined = []
    for model in sorted(found, key=lambda model: (model.size, model.beta, repr(model))):
        batches, parts = zip(*sorted(found[model], key=lambda pair: pair[0].first), strict=True)
        columns = {name: np.concatenate([part[name] for part in parts]) for name in parts[0]}
        count = len(columns["lambda_max"])
        bootstrap = Bootstrap(count, batches[0].stream(seed, "bootstrap"))
        joined.append(Ensemble(model, columns, bootstrap, np.ones(count, bool)))
    return joined


def having(candidates: Iterable[Ensemble], **fields: Any) -> list[Ensemble]:
    """Those whose model has these values."""
    return [
        ensemble
        for ensemble in candidates
        if all(getattr(ensemble.model, name) == value for name, value in fields.items())
    ]


def no_growth_ensembles(result: Stored) -> tuple[Ensemble, Ensemble]:
    """Random networks like the control's first, and the second half of its run."""
    params, arrays = result.header["params"], result.arrays
    model, rng = Model(params["size"], params["beta"]), generator(params["seed"], "no_growth", 0)
    half = len(arrays["lambda_max"]) // 2
    late = {name: arrays[name][half:] for name in ("in_degrees", "lambda_max")}
    starts, count = arrays["random_in_degrees"], len(late["lambda_max"])
    return (
        Ensemble(
            model, {"in_degrees": starts}, Bootstrap(len(starts), rng), np.ones(len(starts), bool)
        ),
        # Successive samples of a chain are correlated, so they are resampled in long runs.
        Ensemble(model, late, Bootstrap(count, rng, CHAIN_RUNS), np.ones(count, bool)),
    )
