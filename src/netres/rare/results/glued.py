"""A glued distribution as it is stored, for the fits, tables and diagnostics that follow."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING, Any

import numpy as np

from netres.common.arrays import Flags, Floats, Integers
from netres.rare.chain import Bias
from netres.rare.exploring.ladder import AT_BOUND, PILOTS_END
from netres.rare.exploring.spacing import DOWN, SIDES, UP, TailLimits
from netres.rare.gluing.distribution import Distribution, Tail
from netres.rare.gluing.endings import NOTHING_FARTHER
from netres.rare.gluing.mbar import Estimate
from netres.rare.model import Observable
from netres.rare.results.pooled import Pooled
from netres.rare.rungs.examples import Example, unpack_examples
from netres.rare.rungs.rung import Rung
from netres.rare.rungs.stored import unpack_weights
from netres.rare.runner import Block
from netres.storage import Stored

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True)
class Glued:
    """Bins are the trusted ones only."""

    stored: Stored

    @property
    def header(self) -> dict[str, Any]:
        return self.stored.header

    @property
    def about(self) -> dict[str, Any]:
        """The model's name, size, parameters and observable, and the seed."""
        return dict(self.header.get("about") or _about_first_release(self.header))

    @property
    def size(self) -> int:
        return int(self.about["size"])

    @property
    def streams(self) -> list[tuple[str, int]]:
        """The model's name and the seed of each run in it, which decide its random numbers."""
        own = [(self.about["name"], self.about["seed"])]
        return [(name, seed) for name, seed in self.about.get("streams", own)]

    @property
    def within_depth(self) -> Flags:
        """The bins that were asked for. Those beyond are at a window's rim, with few samples."""
        limits, density = TailLimits(**self.header.get("limits", {})), self.log_density.values
        start = density.argmax()
        if limits.anchor is not None:
            start = abs(self.centres - limits.anchor).argmin()
        is_upper = np.arange(len(density)) > start
        return np.asarray(
            density[start] - density <= np.where(is_upper, limits.nats(UP), limits.nats(DOWN))
        )

    @property
    def warnings(self) -> list[str]:
        """Whatever a reader has to know of its errors."""
        found, errors = [], self.log_density.errors[self.within_depth] / math.log(10)
        if not self.header.get("agreement", {}).get("agree", True):
            found.append(
                "the seeds scatter more than their errors allow, which are widened to match"
            )
        if (target := self.header.get("target_error")) and (errors > target).any():
            found.append(
                f"{(errors > target).sum()} of {len(errors)} bins miss the target error of "
                f"{target:g} decades, with up to {errors.max():.2g}"
            )
        return found

    @property
    def observable(self) -> Observable:
        return Observable(**self.about["observable"])

    @property
    def examples(self) -> list[Example]:
        return unpack_examples(self.stored.arrays)

    @property
    def parts(self) -> list[dict[str, Any]]:
        """For each run that is glued by itself: its numbers of draws and rungs, and its endings."""
        whole = {key: self.header[key] for key in ("draws", *SIDES)}
        return list(self.header.get("parts", [{**whole, "rungs": len(self.header["rungs"])}]))

    @cached_property
    def distribution(self) -> Distribution:
        """Glued anew from the stored samples, for questions that the bins cannot answer."""
        # Where no counts are stored, all rungs have one record in the same number of steps.
        counts = [r["used"] * r.get("records", r["steps"]) for r in self.header["rungs"]]
        thinning = (sum(counts) or 1) / (len(self.records) - self.header["draws"] or 1)
        rungs, start, runs = zip(self.header["rungs"], counts, strict=True), 0, []
        for part in self.parts:
            typical = self.records[start : (start := start + part["draws"])]
            ladders: dict[str, list[Rung]] = {side: [] for side in SIDES}
            for rung, count in islice(rungs, part["rungs"]):
                if rung["used"]:
                    records = self.records[start : (start := start + round(count / thinning))]
                    ladders[rung["name"].split()[0]].append(_rung_of(rung, records))
            tails = {SIDES[side]: Tail(ladders[side], _cut_short(part[side])) for side in SIDES}
            runs.append(Distribution(typical, tails))
        return Pooled(runs) if len(runs) > 1 else runs[0]

    @property
    def lows(self) -> Floats:
        return self.stored.arrays["lows"]

    @property
    def highs(self) -> Floats:
        return self.stored.arrays["highs"]

    @property
    def centres(self) -> Floats:
        return (self.lows + self.highs) / 2

    @property
    def values(self) -> Floats:
        """The one value that each bin stands for; NaN where it stands for a range."""
        is_single = self.observable.integer & (self.highs - self.lows == 1)
        return self.stored.arrays.get("values", np.where(is_single, self.centres, math.nan))

    @property
    def log_density(self) -> Estimate:
        """Natural log of each bin's probability per unit of the observable."""
        arrays = self.stored.arrays
        return Estimate(
            arrays["log_probability"] - np.log(self.highs - self.lows), arrays["deviations"]
        )

    @property
    def records(self) -> Floats:
        """Of all trusted samples, run by run. A run's independent draws come first."""
        return self.stored.arrays["records"]

    def binned_means(self, bins: Integers, quantity: Floats, reweighted: bool) -> "pd.DataFrame":
        """Per bin: the samples' count, mean `quantity` and its error, from the spread of batches.

        Reweighted means are those of the unbiased ensemble; the others pool all rungs as they are.
        """
        import pandas as pd

        logs = pd.Series(self.stored.arrays["log_weights"] * reweighted)
        weights = np.exp(logs - logs.groupby(bins).transform("max"))
        shares = weights / weights.groupby(bins).transform("sum")
        means = (shares * quantity).groupby(bins).sum()
        residuals = shares * (quantity - means[bins].to_numpy())
        squares = (residuals.groupby([bins, self.stored.arrays["batches"]]).sum() ** 2).groupby(
            level=0
        )
        errors = np.sqrt(
            squares.sum() * squares.size() / (squares.size() - 1).where(lambda n: n > 0)
        )
        return pd.DataFrame(
            {"samples": shares.groupby(bins).size(), "mean": means, "error": errors}
        )

    def curve_table(self, low: str, high: str) -> "pd.DataFrame":
        """The curve, with these names for the columns of the bins' edges."""
        import pandas as pd

        density = self.log_density
        ends = {
            f"{side}_{key}": value
            for side in ("lower", "upper")
            for key, value in self.header[side].items()
        }
        return pd.DataFrame(
            {
                "size": self.size,
                low: self.lows,
                high: self.highs,
                "log10_density": density.values / math.log(10),
                "log10_error": density.errors / math.log(10),
                **ends,
            }
        )


def _rung_of(described: Mapping[str, Any], records: Floats) -> Rung:
    bias = Bias(described["tilt"], described["low"], described["high"])
    chains, last = records.reshape(2, -1, records.shape[1]), Block(records[-1:], {})
    return Rung(bias, chains, described["steps"], "", last, (), unpack_weights(described))


def _cut_short(ending: Mapping[str, Any]) -> str:
    """Why the samples end, if the distribution goes on beyond them."""
    is_whole = ending["converged"] and ending["end"] in (AT_BOUND, PILOTS_END, NOTHING_FARTHER)
    return "" if is_whole else str(ending["end"])


def _about_first_release(header: dict[str, Any]) -> dict[str, Any]:
    """Results of netres 0.1.0 say less of themselves, and in other places."""
    is_backup = header["params"]["backup_capacity"]
    observable = {
        "label": header["label"] or "backup capacity",
        "integer": header["integer"],
        "records": ["links", "diameter"] if is_backup else [],
    }
    size = header["params"]["size"]
    return {"name": "", "size": size, "seed": None, "parameters": "", "observable": observable}
