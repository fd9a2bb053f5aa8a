"""Simple graphs with given degrees: all of them, or only the connected ones."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Annotated

import igraph as ig
from annotated_types import Ge, Gt
from numpy.random import Generator

from netres.errors import NetresError
from netres.graphs.ensembles.base import Ensemble
from netres.graphs.generators import seeded_igraph
from netres.graphs.link_moves import Proposal, swap_links, swapped
from netres.graphs.partners import link_end

SHUFFLES = 8
"""How often a draw with given degrees goes through its rounds of swaps."""


SWAPS_PER_LINK = 20
"""So many are tried, to make a random graph of one that was built to have the degrees."""


@dataclass(frozen=True)
class Configuration(Ensemble):
    """All simple graphs with these `degrees` are equally probable. One number serves all nodes."""

    name = "configuration"

    degrees: Annotated[int, Gt(0)] | list[Annotated[int, Ge(0)]]

    def __post_init__(self) -> None:
        if len(self._degrees) != self.size:
            raise NetresError(f"degrees: there are {len(self._degrees)}, but N = {self.size}")
        if not any(self._degrees) or not ig.is_graphical(self._degrees):
            raise NetresError("degrees: no simple graph with any link has these")

    @property
    def _degrees(self) -> list[int]:
        return self.degrees if isinstance(self.degrees, list) else [self.degrees] * self.size

    def draw(self, rng: Generator) -> ig.Graph:
        graph = ig.Graph.Realize_Degree_Sequence(self._degrees)
        with seeded_igraph(rng):
            graph.rewire(SWAPS_PER_LINK * graph.ecount())
        return graph

    def move(self, graph: ig.Graph, rng: Generator) -> ig.Graph | None:
        """Two random links exchange an end each. The way back is proposed just as often."""
        return swapped(graph, *link_end(graph, rng), *link_end(graph, rng))

    def link_move(self, graph: ig.Graph, rng: Generator) -> Proposal | None:
        return swap_links(graph, rng)


@dataclass(frozen=True)
class SameDegrees(Ensemble):
    """All connected simple graphs with the degrees of a given network, each equally probable."""

    compiled = True

    size: int = field(init=False)
    network: ig.Graph

    def __post_init__(self) -> None:
        object.__setattr__(self, "size", self.network.vcount())

    @property
    def extreme(self) -> Callable[[Generator], ig.Graph]:
        return lambda rng: self.network.copy()

    def draw(self, rng: Generator) -> ig.Graph:
        """igraph's own draw is biased on small graphs, so rounds of swaps follow it.

        A round that disconnects the graph is undone, which keeps all graphs equally probable.
        Rounds have from 1 to M swaps, since a sparse graph survives only the short ones.
        """
        with seeded_igraph(rng):
            graph = ig.Graph.Degree_Sequence(self.network.degree(), method="vl")
            for power in SHUFFLES * list(range(graph.ecount().bit_length())):
                (rewired := graph.copy()).rewire(2**power)
                graph = rewired if rewired.is_connected() else graph
            return graph

    def move(self, graph: ig.Graph, rng: Generator) -> ig.Graph | None:
        """Two random links exchange an end each. The way back is proposed just as often."""
        moved = swapped(graph, *link_end(graph, rng), *link_end(graph, rng))
        return moved if moved is not None and moved.is_connected() else None

    def link_move(self, graph: ig.Graph, rng: Generator) -> Proposal | None:
        proposal = swap_links(graph, rng)
        return proposal if proposal and proposal[0].is_connected() else None
