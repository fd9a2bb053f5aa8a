"""The plain Metropolis chain on igraph graphs: the compiled engine's twin, and users' engine."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import igraph as ig
import numpy as np
from numpy.random import Generator

from netres.common.arrays import Floats
from netres.errors import NetresError
from netres.graphs.attributes import pack_attributes, unpack_attributes
from netres.rare.chain import Bias, Origin, State

MOST_DRAWS = 20_000


def state_of(graph: ig.Graph) -> State:
    """A graph as arrays, with its direction and its attributes."""
    return {
        "size": np.array(graph.vcount()),
        "links": np.array(graph.get_edgelist(), np.int32).reshape(-1, 2),
        **({"directed": np.array(True)} if graph.is_directed() else {}),
        **pack_attributes(graph),
    }


def graph_of(state: State) -> ig.Graph:
    graph = ig.Graph(int(state["size"]), state["links"].tolist(), "directed" in state)
    unpack_attributes(state, graph)
    return graph


@dataclass(frozen=True)
class GraphFunctions:
    """All that a chain is made of. Its states are graphs, unless `pack` and `unpack` say more."""

    draw: Callable[[Generator], Any]
    """An independent draw from the ensemble."""
    propose: Callable[[Any, Generator], tuple[Any, float] | None]
    """A new state and the log of its Metropolis–Hastings ratio (see `link_moves`), or None."""
    observe: Callable[..., float]
    """The observable. States on which it is not finite are left out of the ensemble."""
    extreme: Callable[[Generator], Any] | None = None
    measures: tuple[Callable[[Any], float], ...] = ()
    """What else to record."""
    plant: Callable[[int, int, Generator], tuple[Any, float]] | None = None
    """A draw with a pattern of `planting` in it, by number and size, and the log of its weight."""
    pack: Callable[[Any], State] = state_of
    unpack: Callable[[State], Any] = graph_of


class GraphChain:
    def __init__(self, functions: GraphFunctions) -> None:
        self.functions = functions
        self.value = math.nan
        self.left_out = 0
        self.refused: list[tuple[float, float]] = []
        self._graph = ig.Graph()

    def start(self, origin: Origin, rng: Generator) -> None:
        constructed = self.functions.extreme if origin == "extreme" else None
        self.start_from(constructed or self.functions.draw, rng)

    def start_from(self, draw: Callable[[Generator], ig.Graph], rng: Generator) -> None:
        for left_out in range(MOST_DRAWS):
            self.adopt(draw(rng))
            if math.isfinite(self.value):
                self.left_out = left_out
                return
        raise NetresError(
            f"the observable is infinite or NaN on {MOST_DRAWS} drawn networks in a row. For the "
            "backup capacity: is the ensemble too sparse to survive the loss of a link?"
        )

    def adopt(self, graph: ig.Graph) -> None:
        self._graph, self.value = graph, float(self.functions.observe(graph))

    def record(self) -> list[float]:
        return [self.value, *(measure(self._graph) for measure in self.functions.measures)]

    def advance(self, steps: int, every: int, bias: Bias, rng: Generator) -> Floats:
        """Metropolis steps under the umbrella, as in the paper's Eq. (5).

        The move brings its own Metropolis–Hastings ratio R, which is 1 for the paper's move:

            P(accept) = min(1, R·exp(tilt·(new value − old value))) inside the window, else 0.

        An exponential random number is −ln of a uniform one, which spares the exp.
        """
        records, self.refused = [], []
        for step in range(1, steps + 1):
            if proposal := self.functions.propose(self._graph, rng):
                candidate, log_ratio = proposal
                if bias.holds(value := self._value_of(candidate)):
                    if bias.tilt * (self.value - value) - log_ratio <= rng.exponential():
                        self._graph, self.value = candidate, value
                elif math.isfinite(value) and (log_ratio >= 0 or -log_ratio <= rng.exponential()):
                    self.refused.append((self.value, value))
            if step % every == 0:
                records.append(self.record())
        return np.array(records, float)

    def _value_of(self, candidate: ig.Graph) -> float:
        return self.value if candidate is self._graph else float(self.functions.observe(candidate))

    def save(self) -> State:
        return self.functions.pack(self._graph)

    def load(self, state: State) -> None:
        self.adopt(self.functions.unpack(state))
