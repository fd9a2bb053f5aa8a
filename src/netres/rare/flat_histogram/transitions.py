"""The probabilities of cells, from the moves that were proposed between them.

This is the transition-matrix method. A proposal does not depend on the bias, so all steps count,
under whichever weights they were taken, and refused ones too. Let a chain spend n_i steps in cell
i and propose j in C_ij of them. Detailed balance, P_i·T_ij = P_j·T_ji, makes each proposal between
the two cells one from i with the odds

    (n_i/P_i) : (n_j/P_j),

and the P are those that make the counts most likely. A proposal that the ensemble alone would
accept with the chance a < 1 counts for that much. Together they are worth (Σa)²/Σa² proposals,
each with the chance Σa²/Σa, and that chance enters the odds.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import Any

import numpy as np

from netres.common.arrays import Floats, Integers
from netres.rare.flat_histogram.cells import Cell

PRIOR_COUNT = 0.02
"""Added to each way between two cells, with a = 1. So a way not yet seen has finite odds, and one
that was seen only in a very unlikely proposal is not taken to be closed."""
MOST_ITERATIONS, TOLERANCE, LONGEST_STEP = 12, 0.05, 2
"""Of Newton's method, in natural logarithms. Rough weights do, since any give the right curve."""


@dataclass(frozen=True)
class Landscape:
    """The visited cells. Their graph is a network of resistors, with a conductance for each pair.

    The variance of a ratio of two probabilities is the resistance between their cells.
    """

    cells: list[Cell]
    visits: Floats
    log_probabilities: Floats
    """Given that the state is in row 0."""
    pairs: Integers
    """Two rows of indices into `cells`."""
    conductances: Floats

    @property
    def rows(self) -> Integers:
        return np.array([row for row, _ in self.cells])

    def row_logs(self) -> dict[int, float]:
        """The log probability of each row, from the innermost out."""
        rows = self.rows
        return {
            row: float(np.logaddexp.reduce(self.log_probabilities[rows == row]))
            for row in sorted(set(rows.tolist()))
        }

    def losses(self) -> Floats:
        """By cell and row: the cell's part in the variance of ln P(row)/P(row 0)."""
        rows, (one, other) = self.rows, self.pairs
        shares = np.column_stack(
            [
                np.exp(np.where(rows == row, self.log_probabilities - log, -np.inf))
                for row, log in self.row_logs().items()
            ]
        )
        potentials = _solve(self.pairs, self.conductances, shares - shares[:, :1])
        heat = self.conductances[:, None] * (potentials[one] - potentials[other]) ** 2 / 2
        losses = np.zeros_like(shares)
        np.add.at(losses, one, heat)
        np.add.at(losses, other, heat)
        return losses


class Transitions:
    def __init__(self) -> None:
        self._sums: defaultdict[tuple[Cell, Cell], Floats] = defaultdict(lambda: np.zeros(2))
        """Σa and Σa², by the cells from and to which the proposals led."""
        self._visits: Counter[Cell] = Counter()
        self._log_odds: dict[Cell, float] = {}
        """ln(n/P), from which the next estimate starts."""

    def add(self, tallies: Floats) -> None:
        """Take rows of two cells, the number of steps that proposed that way, their Σa and Σa².

        Each step counts once. One that proposes no other cell counts from its cell to itself.
        """
        for (a, b, c, d, steps), sums in zip(
            tallies[:, :5].astype(int).tolist(), tallies[:, 5:], strict=True
        ):
            self._visits[a, b] += steps
            if (a, b) != (c, d):
                self._sums[(a, b), (c, d)] += sums

    def landscape(self) -> Landscape:
        cells = list(self._visits)
        index = {cell: place for place, cell in enumerate(cells)}
        ways = [way for way in self._sums if way[1] in index]
        starts, ends = np.array([(index[a], index[b]) for a, b in ways], int).reshape(-1, 2).T
        sums = np.array([self._sums[way] for way in ways]).reshape(-1, 2)
        pairs, which = np.unique(np.sort([starts, ends], axis=0), axis=1, return_inverse=True)
        totals = np.full((2, pairs.shape[1], 2), PRIOR_COUNT)  # by direction, pair and power of a
        np.add.at(totals, ((starts > ends).astype(int), which.ravel()), sums)
        chances = totals[:, :, 1] / totals[:, :, 0]
        (forth, back), shifts = totals[:, :, 0] / chances, np.log(chances[0] / chances[1])
        odds, (one, other) = self._first_guess(cells, pairs, np.log(forth / back) + shifts), pairs
        for _ in range(MOST_ITERATIONS):
            logits = odds[one] - odds[other] - shifts
            expected = (1 + np.tanh(logits / 2).clip(-0.9999, 0.9999)) / 2
            conductances = (forth + back) * expected * (1 - expected)
            excess = forth - (forth + back) * expected
            slope = np.bincount(one, excess, len(cells)) - np.bincount(other, excess, len(cells))
            step = _solve(pairs, conductances, slope.astype(float))
            longest = abs(step[one] - step[other]).max(initial=0)
            odds += step / max(1, longest / LONGEST_STEP)
            if longest < TOLERANCE:
                break
        self._log_odds = dict(zip(cells, odds.tolist(), strict=True))
        visits = np.array(list(self._visits.values()), float)
        logs = np.log(visits) - odds
        logs -= np.logaddexp.reduce(logs[[row == 0 for row, _ in cells]])
        return Landscape(cells, visits, logs, pairs, conductances)

    def _first_guess(self, cells: list[Cell], pairs: Integers, log_ratios: Floats) -> Floats:
        """A new cell follows from an earlier one, since cells are listed as they were reached."""
        odds = np.array([self._log_odds.get(cell, 0.0) for cell in cells])
        for new in range(max(len(self._log_odds), 1), len(cells)):
            own = pairs[1] == new
            odds[new] = np.median(odds[pairs[0, own]] - log_ratios[own])
        return odds


def _solve(pairs: Integers, conductances: Floats, currents: Floats) -> Floats:
    """The potentials at which these currents enter the cells, with the first cell grounded."""
    from scipy.sparse import coo_array  # slow to import, and few jobs need it
    from scipy.sparse.linalg import splu

    one, other = pairs
    places = np.concatenate([[[0], [0]], [one, one], [other, other], pairs, pairs[::-1]], axis=1)
    entries = np.concatenate([[1.0], conductances, conductances, -conductances, -conductances])
    laplacian: Any = coo_array((entries, tuple(places)), shape=(len(currents),) * 2)
    return np.asarray(splu(laplacian.tocsc()).solve(currents))
