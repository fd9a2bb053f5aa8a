"""The chain on graphs for any observable: it also offers what end rungs and evidence need."""

import math

from numpy.random import Generator

from netres.common.arrays import Floats
from netres.graphs.chain import GraphChain, GraphFunctions
from netres.graphs.generators import seed_global_generators
from netres.graphs.planting import PATTERNS
from netres.rare.chain import Bias, Origin


class GuidedGraphChain(GraphChain):
    """Its functions may be a user's, so the global random generators follow each block's own."""

    def __init__(self, functions: GraphFunctions) -> None:
        super().__init__(functions)
        self.patterns = len(PATTERNS) if functions.plant else 0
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
        measures = self.functions.measures
        return value, measures[guide](candidate) if measures else value, log_ratio

    def accept(self) -> None:
        self._graph, self.value = self._proposed

    def plant(self, pattern: int, size: int, rng: Generator) -> float:
        assert self.functions.plant
        planted, log_weight = self.functions.plant(pattern, size, self._follow(rng))
        self.adopt(planted)
        return log_weight

    def _follow(self, rng: Generator) -> Generator:
        if rng is not self._followed:
            seed_global_generators(rng)
            self._followed = rng
        return rng
