"""A bias that is a table over cells of the observable and of the guide.

A guide is a second coordinate, one of a chain's last records. Some values cannot be reached by a
bias on the observable alone: a graph whose largest component is one link must lose all its other
links before that value falls again. Weights that also flatten the guide lead a chain there.
"""

import math
from bisect import bisect_right
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Self

import numpy as np
from numpy.random import Generator

from netres.common.arrays import Floats
from netres.rare.chain import Bias, GuidedChain

Cell = tuple[int, int]
"""A row, which counts cells of the observable outwards, and a column, which counts the guide's."""
EVEN_ROWS = 10**7
"""Rows beyond these widen with their distance, so that one grid serves values of any size."""


@dataclass(frozen=True)
class Grid:
    origin: float
    """The middle of row 0."""
    row_step: float
    """Negative in a lower tail."""
    column_step: float = 1
    guided_from: float = math.inf
    """The first row that the guide divides into columns."""
    guide: int = -1
    """Which record that is."""

    def row(self, value: float) -> int:
        steps = (value - self.origin) / self.row_step
        return round(steps if steps <= EVEN_ROWS else EVEN_ROWS * (1 + math.log(steps / EVEN_ROWS)))

    def value(self, row: float) -> float:
        """Return the middle of a row, or for half a row more, its outer edge."""
        steps = row if row <= EVEN_ROWS else EVEN_ROWS * math.exp(row / EVEN_ROWS - 1)
        return self.origin + self.row_step * steps

    def cell(self, value: float, guide: float) -> Cell:
        row = self.row(value)
        return row, int(guide // self.column_step) if row >= self.guided_from else 0

    def window(self, last_row: int) -> Bias:
        return Bias(0.0, *sorted([self.value(-0.5), self.value(last_row + 0.5)]))


@dataclass(frozen=True)
class CellWeights:
    """The outermost cells are open, so every state in the rung's window has a weight."""

    value_edges: list[float]
    guide_edges: list[float]
    logs: list[list[float]]
    """Indexed by value and guide."""
    guide: int = -1
    """Which record the guide is."""
    wanted: Sequence[int] = ()
    """The rows that the curve needs. The others are rarer than its depth, and only on the way."""

    @classmethod
    def of(cls, grid: Grid, logs: Mapping[Cell, float], wanted: Collection[int]) -> Self:
        """A cell that is not given takes the weight of the nearest one in its row."""
        rows = sorted({row for row, _ in logs}, key=lambda row: row * grid.row_step)
        columns = np.unique([column for _, column in logs])
        table = []
        for row in rows:
            known = np.array([(column, log) for (own, column), log in logs.items() if own == row])
            table.append(known[abs(columns[:, None] - known[:, 0]).argmin(axis=1), 1].tolist())
        value_edges = [grid.value((one + other) / 2) for one, other in pairwise(rows)]
        places = [place for place, row in enumerate(rows) if row in wanted]
        guide_edges = grid.column_step * columns[1:]
        return cls(value_edges, guide_edges.tolist(), table, grid.guide, places)

    def at(self, values: Floats, guides: Floats) -> Floats:
        rows = np.searchsorted(self.value_edges, values, "right")
        columns = np.searchsorted(self.guide_edges, guides, "right")
        return np.asarray(np.array(self.logs)[rows, columns])

    def advance(
        self, chain: GuidedChain, window: Bias, every: int, steps: int, rng: Generator
    ) -> Floats:
        """Metropolis steps, accepted with the move's own ratio times that of the cells' weights."""

        def weight(value: float, guide: float) -> float:
            row = self.logs[bisect_right(self.value_edges, value)]
            return row[bisect_right(self.guide_edges, guide)]

        present, records = weight(chain.value, chain.record()[self.guide]), []
        for step in range(1, steps + 1):
            proposal = chain.propose(self.guide, rng)
            if proposal and window.holds(proposal[0]):
                value, guide, log_ratio = proposal
                proposed = weight(value, guide)
                if present - proposed - log_ratio <= rng.exponential():
                    chain.accept()
                    present = proposed
            if step % every == 0:
                records.append(chain.record())
        return np.array(records, float)
