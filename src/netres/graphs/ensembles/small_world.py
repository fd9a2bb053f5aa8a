"""The small worlds of Sec. 2, under both readings of their rewiring."""

import math
from dataclasses import dataclass
from typing import Annotated, ClassVar

import igraph as ig
import numpy as np
from annotated_types import Interval
from numpy.random import Generator

from netres.common.arrays import Array
from netres.graphs.ensembles.base import Ensemble
from netres.graphs.link_moves import Proposal
from netres.graphs.partners import chance_of_partner, random_partner

HOMEWARD = 0.4
"""The share of a small world's link moves that take the link back to its place in the ring."""


@dataclass(frozen=True)
class SmallWorld(Ensemble):
    """Node i owns two links, whose far ends are `first` and `second`: i + 1 and i + 2 at home.

    If a link's near end has moved on to node i + k, its code is the far end plus k·N.
    """

    name, compiled = "small_world", True
    near_share: ClassVar[float] = 0.0
    """The chance that a rewiring redraws the near end."""

    rewiring: Annotated[float, Interval(gt=0, lt=1)] = 0.1

    def draw(self, rng: Generator) -> ig.Graph:
        while True:
            graph = self.graph(self._ends(np.arange(self.size), rng))
            if graph.is_simple():
                return graph

    def move(self, graph: ig.Graph, rng: Generator) -> ig.Graph | None:
        """Redraw the two links that one node owns, and stay if the graph is no longer simple."""
        node = int(rng.integers(self.size))
        (new,) = self._ends(np.array([node]), rng)
        if tuple(new) == (graph.vs[node]["first"], graph.vs[node]["second"]):
            return None
        ends = self.ends_of(graph)
        ends[node] = new
        moved = self.graph(ends)
        return moved if moved.is_simple() else None

    def link_move(self, graph: ig.Graph, rng: Generator) -> Proposal | None:
        """Take a link home, or to a partner for its owner. Its near end has to be at the owner."""
        node, which = divmod(int(rng.random() * 2 * self.size), 2)
        name, home = ("first", "second")[which], (node + which + 1) % self.size
        if (old := graph.vs[node][name]) >= self.size:
            return None
        moved = graph.copy()
        moved.delete_edges([(node, old)])
        new = home if rng.random() < HOMEWARD else random_partner(moved, node, rng)
        if new is None or new == old or moved.are_adjacent(node, new):
            return None

        def probability_over_proposal(end: int) -> float:
            # A redrawn near end may fall on the owner again, which leaves the link at home.
            rewired = self.rewiring * (1 if end == home else 1 - self.near_share) / (self.size - 1)
            proposed = (1 - HOMEWARD) * chance_of_partner(moved, node, end)
            return (rewired + (1 - self.rewiring) * (end == home)) / (
                proposed + HOMEWARD * (end == home)
            )

        ratio = probability_over_proposal(new) / probability_over_proposal(old)
        moved.add_edges([(node, new)])
        moved.vs[node][name] = new
        return moved, math.log(ratio)

    def graph(self, ends: Array) -> ig.Graph:
        shifts, far = np.divmod(ends.ravel(), self.size)
        links = np.column_stack([(np.arange(self.size).repeat(2) + shifts) % self.size, far])
        first, second = ends.T.tolist()
        return ig.Graph(self.size, links.tolist(), vertex_attrs={"first": first, "second": second})

    @staticmethod
    def ends_of(graph: ig.Graph) -> Array:
        return np.column_stack([graph.vs["first"], graph.vs["second"]])

    def _ends(self, owners: Array, rng: Generator) -> Array:
        shape = (len(owners), 2)
        chances, hops = rng.random(shape), rng.integers(1, self.size, shape)
        offsets = np.where(chances < self.rewiring, hops, [1, 2])
        homes = (owners[:, None] + [1, 2]) % self.size
        ends: Array = np.where(
            chances < self.rewiring * self.near_share,
            homes + self.size * ((hops + np.array([1, 2])) % self.size),
            (owners[:, None] + offsets) % self.size,
        )
        return ends


@dataclass(frozen=True)
class EitherEndSmallWorld(SmallWorld):
    """Another reading of Sec. 2: a coin decides which end of a rewired link is redrawn."""

    name = "small_world_either_end"
    near_share = 0.5
