"""The chain on graphs for any observable: it also offers what end rungs and evidence need."""

import math
from collections.abc import Callable

import igraph as ig
from numpy.random import Generator

from netres.common.arrays import Array, Floats
from netres.graphs.chain import GraphChain, GraphFunctions
from netres.graphs.generators import seed_global_generators
from netres.graphs.planting import PATTERNS, plant
from netres.rare.chain import Bias, Origin


class GuidedGraphChain(GraphChain):
    """Its functions may be a user's, so the global random generators follow each block's own."""

    def __init__(
        self,
        functions: GraphFunctions,
        link_chances: Callable[[ig.Graph, Array], Floats] | None = None,
    ) -> None:
        """`link_chances` is given for an ensemble of independent pairs, which allows planting."""
        super().__init__(functions)
        self.patterns = len(PATTERNS) if link_chances else 0
        self._link_chances = link_chances
        self._proposed = self._graph, self.value
        self._followed: Generator | None = None

    def start(self, origin: Origin, rng: Generator) -> None:
        super().start(origin, self._follow(rng))

    def advance(self, steps: int, every: int, bias: Bias, rng: Generator) -> Floats:
        return super().advance(steps, every, bias, self._follow(rng))

    def propose(self, guide: int, rng: Generator) -> tuple[float, float, float] | None:
        if (proposal := self.functions.propose(self._graph, self._follow(rng))) is None:
            return None
        candidate, log_ratio = proposal
        if not math.isfinite(value := self._value_of(candidate)):
            return None
        self._proposed = candidate, value
        return value, self.functions.measures[guide](candidate), log_ratio

    def accept(self) -> None:
        self._graph, self.value = self._proposed

    def plant(self, pattern: int, size: int, rng: Generator) -> float:
        assert self._link_chances
        graph = self.functions.draw(self._follow(rng))
        log_weight = plant(graph, self._link_chances, pattern, size, rng)
        self.adopt(graph)
        return log_weight

    def _follow(self, rng: Generator) -> Generator:
        if rng is not self._followed:
            seed_global_generators(rng)
            self._followed = rng
        return rng
