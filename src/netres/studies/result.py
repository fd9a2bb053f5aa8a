"""A sampled distribution, as an object that answers questions."""

import math
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

import igraph as ig
import numpy as np
import pandas as pd

from netres import __version__, storage
from netres.common.arrays import Floats
from netres.common.text import as_cell
from netres.errors import NetresError
from netres.graphs.chain import graph_of
from netres.rare.glued import Glued
from netres.rare.ranges import Probability, probability_between, widened

if TYPE_CHECKING:
    from matplotlib.axes import Axes


@dataclass(frozen=True, repr=False)
class Result(Glued):
    """What `netres.sample` returns, and `netres.load` opens. docs/python.md has examples."""

    @property
    def table(self) -> pd.DataFrame:
        """A row for each bin, with the columns of a workflow's `model_NAME.csv`."""
        return self.curve_table("low", "high").assign(
            value=self.values,
            log10_probability=self.stored.arrays["log_probability"] / math.log(10),
            integer=self.observable.integer,
            label=as_cell(self.observable.label),
            seed=self.about["seed"],
            parameters=as_cell(self.about["parameters"]),
            made_by=f"netres {self.header.get('netres', __version__)}",
        )

    @property
    def covariance(self) -> Floats:
        """Of the table's `log10_density`, between any two of its rows."""
        deviations = self.log_density.deviations / math.log(10)
        return np.asarray(deviations.T @ deviations)

    @property
    def diagnostics(self) -> pd.DataFrame:
        """A row for each rung: its umbrella, its effective samples, and why it is not `used`."""
        columns = ["name", "used", "low", "high", "tilt", "steps", "samples", "overlap"]
        return pd.DataFrame(self.header["rungs"], columns=[*columns, "disagreement", "problem"])

    def probability(self, low: float = -math.inf, high: float = math.inf) -> Probability:
        """That the observable lies from `low` to `high`, both included."""
        return probability_between(self.distribution, self.observable, low, high)

    def graphs(self, low: float = -math.inf, high: float = math.inf) -> list[ig.Graph]:
        """The kept graphs with a value in that range, in ascending order of `graph["value"]`."""
        low, high = widened(low, high)
        graphs = []
        for example in self.examples:
            if low <= example.value <= high:
                graphs.append(graph_of(example.state))
                graphs[-1]["value"] = example.value
        return graphs

    def plot(self, path: str | Path | None = None, axes: "Axes | None" = None) -> "Axes":
        """Draw the curve: into a file, onto matplotlib axes, or else in a new pyplot figure."""
        from netres.plots.figures.model import draw_onto
        from netres.plots.style import shown

        return shown(draw_onto, self.table, path, axes)

    def save(self, path: str | Path) -> None:
        """Write one .npz file, which `netres.load` opens."""
        storage.save(path, self.header, self.stored.arrays)

    def __repr__(self) -> str:
        deepest = self.log_density.values.min() / math.log(10)
        return (
            f"{self.observable.label} at N = {self.size}: {len(self.lows)} bins from "
            f"{self.lows[0]:g} to {self.highs[-1]:g}, down to 1e{deepest:.0f}\n"
            f"lower tail ends: {self.header['lower']['end']}\n"
            f"upper tail ends: {self.header['upper']['end']}"
        )


def load(path: str | Path) -> Result:
    """Open a distribution that `Result.save` or the workflow has stored."""
    stored = storage.load(path)
    if "log_weights" not in stored.arrays:
        raise NetresError(f"{path} holds no glued distribution; `netres.storage.load` opens it")
    return Result(stored)
