"""A glued distribution as it is stored, for the fits, tables and diagnostics that follow."""

import math
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np

from netres.common.arrays import Floats, Integers
from netres.rare.gluing import Estimate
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
    def size(self) -> int:
        return int(self.header["params"]["size"])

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
    def log_density(self) -> Estimate:
        """Natural log of each bin's probability per unit of the observable."""
        arrays = self.stored.arrays
        return Estimate(
            arrays["log_probability"] - np.log(self.highs - self.lows), arrays["deviations"]
        )

    @property
    def records(self) -> Floats:
        """Of all trusted samples; the independent draws come first."""
        return self.stored.arrays["records"]

    def means(self, bins: Integers, quantity: Floats, reweighted: bool) -> "pd.DataFrame":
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

    def table(self, low: str, high: str) -> "pd.DataFrame":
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
