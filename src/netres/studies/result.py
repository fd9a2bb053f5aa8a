"""A sampled distribution, as an object that answers questions."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import igraph as ig
import numpy as np
import pandas as pd

from netres import __version__, storage
from netres.common.arrays import Array, Floats
from netres.common.text import as_cell
from netres.errors import NetresError
from netres.graphs.chain import graph_of
from netres.rare.results import pooling
from netres.rare.results.glued import Glued
from netres.rare.results.pooling import Agreement, agreement
from netres.rare.results.ranges import Probability, edges_around, probability_between
from netres.rare.rungs.examples import Example
from netres.studies.graph_files import index_of, write_graphs

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure


@dataclass(frozen=True, repr=False)
class Result(Glued):
    """What `netres.sample` returns, and `netres.load` opens. docs/python.md has examples."""

    @property
    def table(self) -> pd.DataFrame:
        """A row for each bin, with the columns of a workflow's `model_NAME.csv`."""
        table = self.curve_table("low", "high").assign(
            value=self.values,
            log10_probability=self.stored.arrays["log_probability"] / math.log(10),
            integer=self.observable.integer,
        )
        if self.left_out > 0:
            table["left_out"] = self.left_out
        if "agreement" in self.header:
            table["seed_scatter"] = self.header["agreement"]["scatter"]
        if "target_error" in self.header:
            table["warning"] = "; ".join(self.warnings)
        return self.labelled(table)

    def labelled(self, table: pd.DataFrame) -> pd.DataFrame:
        """With the columns that say what was measured, and by what."""
        return table.assign(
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

    @property
    def left_out(self) -> float:
        """The share of the draws on which the observable was not finite, or NaN if not counted.

        All probabilities are conditional on a finite value. Multiply them by 1 − `left_out` to get
        those of the whole ensemble.
        """
        count = self.header.get("left_out", math.nan)
        return float(count / (count + self.header["draws"]))

    def probability(self, low: float = -math.inf, high: float = math.inf) -> Probability:
        """That the observable lies from `low` to `high`, both included."""
        found = probability_between(self.distribution, self.observable, low, high)
        if "widening" in self.stored.arrays:  # as in the bin that holds most of the range
            inside = (self.highs > low) & (self.lows <= high)
            main = np.where(inside, self.stored.arrays["log_probability"], -np.inf).argmax()
            return Probability(
                found.log10, found.log10_error * self.stored.arrays["widening"][main]
            )
        return found

    def probability_if_known(self, low: float, high: float) -> Probability | None:
        try:
            return self.probability(low, high)
        except NetresError:
            return None

    def means(self) -> pd.DataFrame:
        """The mean of each recorded quantity in each bin, reweighted to the unbiased ensemble."""
        values = self.records[:, 0]
        bins = np.searchsorted(self.lows, values, "right") - 1
        bins[values >= self.highs[bins]] = -1
        edges = pd.DataFrame({"size": self.size, "low": self.lows, "high": self.highs})
        tables = []
        for name, column in zip(self.observable.records, self.records.T[1:], strict=False):
            known = np.isfinite(column)  # elsewhere it is undefined, and its mean leaves that out
            found = self.binned_means(
                np.where(known, bins, -1), np.where(known, column, 0), reweighted=True
            )
            tables.append(edges.assign(quantity=as_cell(name)).join(found))
        if not tables:
            raise NetresError("this model records nothing beside its observable")
        return self.labelled(
            pd.concat(tables, ignore_index=True).rename(columns={"error": "mean_error"})
        )

    def compare(self, other: "Result") -> Agreement:
        """With an independent run of the same model, bin by bin."""
        return agreement([self, other], bins_of=self)[0]

    def graphs(self, low: float = -math.inf, high: float = math.inf) -> list[ig.Graph]:
        """Return the kept graphs with a value from `low` to `high`, in ascending order of it.

        The lowest and the highest of all samples are among them. Each has its `graph["value"]`, and
        stands for the values nearer to it than to any other kept one. `graph["log10_weight"]` is
        their probability, so the weights of all kept graphs sum to 1.
        """
        graphs = []
        for example, log10_weight in self._kept(low, high):
            if "links" not in (state := example.state):
                raise NetresError("this model draws no igraph graphs: `arrays` gives NumPy arrays")
            graphs.append(graph := graph_of(state))
            graph["value"], graph["log10_weight"] = example.value, log10_weight
        return graphs

    def arrays(self, low: float = -math.inf, high: float = math.inf) -> list[Array]:
        """Return the kept draws from `low` to `high` likewise, if `draw` gives NumPy arrays."""
        states = [example.state for example, _ in self._kept(low, high)]
        if not all("array" in state for state in states):
            raise NetresError("this model draws no NumPy arrays")
        return [state["array"] for state in states]

    def _kept(self, low: float, high: float) -> Iterator[tuple[Example, float]]:
        examples = self.examples
        low, high = edges_around(low, high, self.records[:, 0], self.observable.integer)
        kept, cells, ties = np.unique(
            [each.value for each in examples], return_inverse=True, return_counts=True
        )
        logs = np.full(len(kept) or 1, -np.inf)
        nearest = np.searchsorted((kept[1:] + kept[:-1]) / 2, self.records[:, 0])
        np.logaddexp.at(logs, nearest, self.stored.arrays["log_weights"])
        for example, cell in zip(examples, cells, strict=True):
            if low <= example.value < high:
                yield example, float(logs[cell] - math.log(ties[cell])) / math.log(10)

    def write_graphs(
        self, folder: str | Path, low: float = -math.inf, high: float = math.inf
    ) -> None:
        """As GraphML files in a new folder, with an `index.csv` of their values and weights."""
        graphs = self.graphs(low, high)
        write_graphs(graphs, self.labelled(index_of(graphs)), Path(folder))

    def plot_means(self, path: str | Path | None = None) -> "Figure":
        from netres.plots.figures.means import draw
        from netres.plots.style import shown_whole

        return shown_whole(draw, self.means(), path)

    def plot(
        self, path: str | Path | None = None, axes: "Axes | None" = None, **style: Any
    ) -> "Axes":
        """Draw the curve into the file `path`, onto matplotlib `axes`, or else in a new figure.

        `style` goes to matplotlib's `errorbar`, as in `color="black", label="control"`.
        """
        from netres.plots.figures.model import draw_onto
        from netres.plots.style import shown

        return shown(
            partial(draw_onto, is_shared=axes is not None, **style), self.table, path, axes
        )

    def save(self, path: str | Path) -> None:
        """Write one .npz file, which `netres.load` opens."""
        storage.save(path, self.header, self.stored.arrays)

    def __repr__(self) -> str:
        deepest = self.stored.arrays["log_probability"].min() / math.log(10)
        condition = f"\n{100 * self.left_out:.3g}% of the draws are left out, as not finite"
        return (
            f"{self.observable.label} at N = {self.size}: {len(self.lows)} bins from "
            f"{self.lows[0]:.12g} to {self.highs[-1]:.12g}, down to 1e{deepest:.0f}\n"
            f"lower tail ends: {self.header['lower']['end']}\n"
            f"upper tail ends: {self.header['upper']['end']}"
            f"{condition if self.left_out > 0 else ''}"
        ) + "".join(f"\nwarning: {warning}" for warning in self.warnings)


def pool(results: Sequence[Result]) -> Result:
    """One better curve from independent runs of one model."""
    if not all(isinstance(result, Result) for result in results):
        raise NetresError("`pool` takes results: open files with `netres.load` first")
    return Result(pooling.pool(results))


def load(path: str | Path) -> Result:
    """Open a distribution that `Result.save` or the workflow has stored."""
    stored = storage.load(path)
    if "log_weights" not in stored.arrays:
        raise NetresError(f"{path} holds no glued distribution; `netres.storage.load` opens it")
    return Result(stored)
