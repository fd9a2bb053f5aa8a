"""What is grown, and what comes of it."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from netres.common.arrays import Array, Floats, Integers
from netres.errors import NetresError

Links = Literal["signed", "weighted", "squared"]
Attachment = Literal["distinct", "paired"]
Rule = Literal["metropolis", "cutoff", "unselected", "acyclic"]

SIGNS = (1, -1, 1, -1)
"""Of a new node's four links. The first two lead to it, and the last two away from it."""
MOST_RESTARTS = 1000
LARGEST_SIZE = 6400
LAMBDA_C = -0.9
"""The more stable subset S₋ has λmax below this, and S₊ is the rest."""


@dataclass(frozen=True)
class Model:
    size: int
    beta: float = 0.0
    links: Links = "signed"
    """Strengths are 1, uniform on (0, 1], or in a control the squares of such numbers."""
    attachment: Attachment = "distinct"
    """All four partners differ, or only the two of each direction, which allows 2-cycles."""
    rule: Rule = "metropolis"
    """Accept by Eq. (2); below `cutoff`; always; or whenever the node closes no cycle."""
    cutoff: float = 0.0
    start_size: int = 4
    patience: int = 100_000
    """Refusals in a row that count as a dead end."""

    def __post_init__(self) -> None:
        if not 4 <= self.start_size < self.size <= LARGEST_SIZE:
            raise NetresError(
                f"growth needs 4 ≤ starting nodes < size ≤ {LARGEST_SIZE}, "
                f"but got {self.start_size} starting nodes and size {self.size}"
            )
        if not (self.beta >= 0 and -1 < self.cutoff <= 0):
            raise NetresError("growth needs β ≥ 0 and a cut-off in (−1, 0]")

    def stuck(self) -> NetresError:
        return NetresError(
            f"growth to {self.size} nodes met {MOST_RESTARTS} dead ends: raise growth.patience"
        )


@dataclass(frozen=True)
class Network:
    partners: Integers
    """Row v holds the four older nodes that v joined, in the order of SIGNS."""
    weights: Floats
    """The weights of those links; zero for the starting nodes."""
    lambda_max: float
    """NaN after unselected growth, which never asks for it."""
    proposals: int = 0
    restarts: int = 0

    def links(self) -> tuple[Integers, Integers, Floats]:
        """Tails, heads and weights. The tail acts on the head: M[head, tail] is the weight."""
        node, slot = np.nonzero(self.weights)
        partner, inward = self.partners[node, slot], slot < 2
        tails, heads = np.where(inward, partner, node), np.where(inward, node, partner)
        return tails, heads, self.weights[node, slot]

    def matrix(self) -> Floats:
        return jacobian(len(self.partners), *self.links())


def jacobian(size: int, tails: Integers, heads: Integers, weights: Floats) -> Floats:
    """The paper's M: the links, and −1 on the diagonal."""
    matrix = np.diag(np.full(size, -1.0))
    matrix[heads, tails] = weights
    return matrix


def degree_counts(ends: Integers, size: int) -> Array:
    """How many nodes have each degree: in-degree from the links' heads, out-degree from tails."""
    return np.bincount(np.bincount(ends, minlength=size), minlength=size).astype(np.int16)
