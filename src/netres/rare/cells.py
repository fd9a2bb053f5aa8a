"""A bias that is a table over cells of the observable and of the guide.

The guide is a second coordinate, a chain's last record. Some values cannot be reached by a bias on
the observable alone: a graph whose largest component is one link must lose all its other links
before that value falls again. Weights that also flatten the guide lead a chain there.
"""

import math
from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.random import Generator

from netres.common.arrays import Floats
from netres.rare.chain import Bias, GuidedChain

Cell = tuple[int, int]
"""A row, which counts cells of the observable outwards, and a column, which counts the guide's."""


@dataclass(frozen=True)
class Grid:
    origin: float
    """The middle of row 0."""
    row_step: float
    """Negative in a lower tail."""
    column_step: float = 1
    guided_from: float = math.inf
    """The first row that the guide divides into columns."""

    def cell(self, value: float, guide: float) -> Cell:
        row = round((value - self.origin) / self.row_step)
        return row, int(guide // self.column_step) if row >= self.guided_from else 0

    def window(self, last_row: int) -> Bias:
        ends = (self.origin + self.row_step * edge for edge in (-0.5, last_row + 0.5))
        return Bias(0.0, *sorted(ends))


@dataclass(frozen=True)
class CellWeights:
    """The outermost cells are open, so every state in the rung's window has a weight."""

    value_edges: list[float]
    guide_edges: list[float]
    logs: list[list[float]]
    """Indexed by value and guide."""

    @classmethod
    def of(cls, grid: Grid, logs: Mapping[Cell, float]) -> Self:
        """A cell that is not given takes the weight of the nearest one in its row."""
        rows = sorted({row for row, _ in logs}, key=lambda row: row * grid.row_step)
        columns = np.unique([column for _, column in logs])
        table = []
        for row in rows:
            known = np.array([(column, log) for (own, column), log in logs.items() if own == row])
            table.append(known[abs(columns[:, None] - known[:, 0]).argmin(axis=1), 1].tolist())
        middles = (np.array(rows[1:]) + rows[:-1]) / 2
        value_edges = grid.origin + grid.row_step * middles
        return cls(value_edges.tolist(), (grid.column_step * columns[1:]).tolist(), table)

    def at(self, values: Floats, guides: Floats) -> Floats:
        rows = np.searchsorted(self.value_edges, values, "right")
        columns = np.searchsorted(self.guide_edges, guides, "right")
        return np.asarray(np.array(self.logs)[rows, columns])

    def advance(
        self, chain: GuidedChain, window: Bias, steps: int, every: int, rng: Generator
    ) -> Floats:
        """Metropolis steps, accepted with the ratio of the two cells' weights."""

        def weight(value: float, guide: float) -> float:
            row = self.logs[bisect_right(self.value_edges, value)]
            return row[bisect_right(self.guide_edges, guide)]

        present, records = weight(chain.value, chain.record()[-1]), []
        for step, allowance in enumerate(rng.exponential(size=steps).tolist(), 1):
            proposal = chain.propose(rng)
            if proposal and window.holds(proposal[0]):
                proposed = weight(*proposal)
                if present - proposed <= allowance:
                    chain.accept()
                    present = proposed
            if step % every == 0:
                records.append(chain.record())
        return np.array(records, float)
