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
from netres.rare.exploring.reasons import NOTHING_BEYOND
from netres.rare.exploring.spacing import DOWN, SIDES, UP, TailLimits
from netres.rare.gluing.depth import Profile
from netres.rare.gluing.distribution import Distribution, Tail
from netres.rare.gluing.mbar import Estimate
from netres.rare.model import Observable
from netres.rare.results.pooled import Pooled
from netres.rare.results.upgrade import upgraded
from netres.rare.rungs.examples import Example, unpack_examples
from netres.rare.rungs.rung import Rung
from netres.rare.rungs.stored import unpack_weights
from netres.rare.runner import Block
from netres.storage import Stored

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True)
class Glued:
    """A finished curve, from any release. Its bins are those that are shown."""

    stored: Stored

    def __post_init__(self) -> None:
        object.__setattr__(self, "stored", upgraded(self.stored))

    @property
    def header(self) -> dict[str, Any]:
        return self.stored.header

    @property
    def about(self) -> dict[str, Any]:
        """The model's name, size, parameters and observable, and the seed."""
        return dict(self.header["about"])

    @property
    def size(self) -> int:
        return int(self.about["size"])

    @property
    def streams(self) -> list[tuple[str, int]]:
        """The model's name and the seed of each run in it, which decide its random numbers."""
        own = [(self.about["name"], self.about["seed"])]
        return [(name, seed) for name, seed in self.about.get("streams", own)]

    @property
    def is_upper(self) -> Flags:
        """Which bins belong to the upper tail."""
        return np.arange(len(self.lows)) > self._profile.peak

    @property
    def within_depth(self) -> Flags:
        """The bins that were asked for. Those beyond are at a window's rim, with few samples."""
        limits, profile = TailLimits(**self.header["limits"]), self._profile
        upper, lower = (profile.reference(limits.anchor, s) - limits.nats(s) for s in (UP, DOWN))
        return np.asarray(profile.heights >= np.where(self.is_upper, upper, lower))

    @property
    def _profile(self) -> Profile:
        return Profile.of(self.lows, self.highs, self.values, self.stored.arrays["log_probability"])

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
        whole = {key: self.header[key] for key in ("draws", "reasons", *SIDES)}
        return list(self.header.get("parts", [{**whole, "rungs": len(self.header["rungs"])}]))

    @cached_property
    def distribution(self) -> Distribution:
        """Glued anew from the stored samples, for questions that the bins cannot answer."""
        rungs, start, runs = iter(self.header["rungs"]), 0, []
        for part in self.parts:
            typical = self.records[start : (start := start + part["draws"])]
            ladders: dict[str, list[Rung]] = {side: [] for side in SIDES}
            for rung in islice(rungs, part["rungs"]):
                if rung["used"]:
                    records = self.records[start : (start := start + rung["records"])]
                    ladders[rung["name"].split()[0]].append(_rung_of(rung, records))
            tails = {SIDES[side]: Tail(ladders[side], _cut_short(part, side)) for side in SIDES}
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
        return self.stored.arrays["values"]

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


def _cut_short(part: Mapping[str, Any], side: str) -> str:
    """Return why a run's samples end on that side, if the distribution goes on beyond them."""
    is_all = part[side]["converged"] and part["reasons"][side] in NOTHING_BEYOND
    return "" if is_all else str(part[side]["end"])
