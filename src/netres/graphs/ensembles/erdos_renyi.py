"""Erdős–Rényi graphs, with a given mean degree or a given number of links, and block models."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated

import igraph as ig
import numpy as np
from annotated_types import Gt, Interval, MinLen
from numpy.random import Generator

from netres.common.arrays import Array, Floats, Integers
from netres.errors import NetresError
from netres.graphs.ensembles.base import (
    Ensemble,
    IndependentPairs,
    random_pairs,
    with_new_links,
)
from netres.graphs.generators import seeded_igraph
from netres.graphs.link_moves import Proposal, move_link
from netres.graphs.partners import link_end


@dataclass(frozen=True)
class ErdosRenyi(IndependentPairs):
    name, compiled = "erdos_renyi", True

    mean_degree: Annotated[float, Gt(0)] = 4

    def __post_init__(self) -> None:
        if self.mean_degree >= self.size - 1:
            raise NetresError(f"mean_degree: too high for N = {self.size}")

    @property
    def probability(self) -> float:
        """Eq. (1)."""
        return self.mean_degree / (self.size - 1)

    def link_chance(self, graph: ig.Graph, one: int, other: int) -> float:
        return self.probability

    def link_chances(self, graph: ig.Graph, pairs: Array) -> Floats:
        return np.full(len(pairs), self.probability)

    def draw(self, rng: Generator) -> ig.Graph:
        return ig.Graph(self.size, random_pairs(self.size, self.probability, rng).tolist())

    def draw_connected(self, rng: Generator) -> ig.Graph:
        """An exact draw given connectedness, which `draw` meets once in 1500 times at N = 400.

        A search from node 0 finds each other node at a geometrically distributed turn, through the
        node whose turn it is. The network is connected if each node is found before its own turn.
        Pairs that the search never had to look at are linked as usual.
        """
        log_miss, turns = math.log1p(-self.probability), np.arange(self.size - 1)
        found_at_all = -math.expm1(log_miss * len(turns))
        while True:
            draws = np.log1p(-found_at_all * rng.random(len(turns))) / log_miss
            finders = np.sort(draws.astype(int))
            if (finders <= turns).all():
                break
        others = random_pairs(self.size, self.probability, rng)
        unexamined = others[others[:, 0] > finders[others[:, 1] - 1]]
        links = np.vstack([np.column_stack([finders, turns + 1]), unexamined])
        return ig.Graph(self.size, rng.permutation(self.size)[links].tolist())

    def move(self, graph: ig.Graph, rng: Generator) -> ig.Graph:
        """Redraw one node's links. That is a heat-bath step, so it needs no Hastings factor."""
        node = int(rng.integers(self.size))
        return with_new_links(graph, node, rng.random(self.size) < self.probability)


@dataclass(frozen=True)
class GivenLinks(Ensemble):
    """G(N, M): all simple graphs with that many `links` are equally probable."""

    name = "gnm"

    links: Annotated[int, Gt(0)]

    def __post_init__(self) -> None:
        if self.links > math.comb(self.size, 2):
            raise NetresError(f"links: too many for N = {self.size}")

    def draw(self, rng: Generator) -> ig.Graph:
        with seeded_igraph(rng):
            return ig.Graph.Erdos_Renyi(self.size, m=self.links)

    def move(self, graph: ig.Graph, rng: Generator) -> ig.Graph | None:
        """Move one end of a random link to any node. The way back is proposed just as often."""
        (kept, old), new = link_end(graph, rng), int(rng.random() * self.size)
        if new == kept or graph.are_adjacent(kept, new):
            return None
        moved = graph.copy()
        moved.delete_edges([(kept, old)])
        moved.add_edges([(kept, new)])
        return moved

    def link_move(self, graph: ig.Graph, rng: Generator) -> Proposal | None:
        return move_link(graph, rng)


@dataclass(frozen=True)
class BlockModel(IndependentPairs):
    """The nodes are cut, in their order, into `blocks` of these relative sizes.

    Nodes of the blocks i and j are linked with the chance `chances[i][j]`. Each node has its
    block's number as the attribute `block`.
    """

    name = "block_model"

    blocks: Annotated[list[Annotated[float, Gt(0)]], MinLen(1)]
    chances: list[list[Annotated[float, Interval(ge=0, le=1)]]]

    def __post_init__(self) -> None:
        is_square = {len(self.chances), *map(len, self.chances)} == {len(self.blocks)}
        if not is_square or (self._table != self._table.T).any():
            raise NetresError("chances: should be a symmetric table, with a row for each block")

    @cached_property
    def _table(self) -> Floats:
        return np.array(self.chances)

    @cached_property
    def _block_of(self) -> Integers:
        ends = self.size * np.cumsum(self.blocks) / sum(self.blocks)
        return np.searchsorted(ends, np.arange(self.size) + 0.5)

    def link_chance(self, graph: ig.Graph, one: int, other: int) -> float:
        return float(self._table[self._block_of[one], self._block_of[other]])

    def link_chances(self, graph: ig.Graph, pairs: Array) -> Floats:
        return np.asarray(self._table[tuple(self._block_of[pairs.T])])

    def draw(self, rng: Generator) -> ig.Graph:
        """Thin the links of an Erdős–Rényi graph that has the highest of the chances."""
        pairs = random_pairs(self.size, highest := self._table.max(), rng)
        links = pairs[highest * rng.random(len(pairs)) < self.link_chances(None, pairs)]
        return ig.Graph(self.size, links.tolist(), vertex_attrs={"block": self._block_of.tolist()})

    def move(self, graph: ig.Graph, rng: Generator) -> ig.Graph:
        """Redraw one node's links, which is a heat-bath step."""
        node = int(rng.random() * self.size)
        chances = self._table[self._block_of[node]][self._block_of]
        return with_new_links(graph, node, rng.random(self.size) < chances)
