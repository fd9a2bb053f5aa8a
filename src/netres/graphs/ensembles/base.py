"""What every ensemble offers, and the pieces that several of them share."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar

import igraph as ig
import numpy as np
from numpy.random import Generator

from netres.common.arrays import Array, Floats
from netres.graphs.link_moves import Proposal, toggle_link

ENSEMBLES: dict[str, type["Ensemble"]] = {}
"""Those with a name, which the config and `netres.sample` know them by."""
LINK_MOVES = 0.5
"""The share of link moves in `propose`. The rest are the ensemble's own `move`."""


@dataclass(frozen=True)
class Ensemble(ABC):
    """A law for random graphs. With no move, its chains replay the random numbers of `draw`."""

    name: ClassVar[str]
    compiled: ClassVar[bool] = False
    """Whether the transport engine has its move. Otherwise its chains run on igraph."""

    size: int

    def __init_subclass__(cls) -> None:
        if "name" in vars(cls):
            ENSEMBLES[cls.name] = cls

    @abstractmethod
    def draw(self, rng: Generator) -> ig.Graph:
        """An independent draw, with no condition."""

    def draw_connected(self, rng: Generator) -> ig.Graph:
        """For callers that refuse disconnected graphs anyway: a draw that may skip those."""
        return self.draw(rng)

    @property
    def extreme(self) -> Callable[[Generator], ig.Graph] | None:
        """Makes a member that may lie far out in a tail, whatever is observed."""
        return None

    @property
    def has_move(self) -> bool:
        return type(self).move is not Ensemble.move

    def move(self, graph: ig.Graph, rng: Generator) -> ig.Graph | None:
        """The proposed graph, or None to stay, in detailed balance with `draw`. It edits none."""
        raise NotImplementedError

    def link_move(self, graph: ig.Graph, rng: Generator) -> Proposal | None:
        """A move that can build structure (see `link_moves`), if the ensemble's law allows one."""
        return reversible(self.move, graph, rng)

    def propose(self, graph: ig.Graph, rng: Generator) -> Proposal | None:
        """The mixture of both kinds of move, which serves any observable."""
        if rng.random() < LINK_MOVES:
            return self.link_move(graph, rng)
        return reversible(self.move, graph, rng)


@dataclass(frozen=True)
class IndependentPairs(Ensemble):
    """Given the nodes' attributes, each pair is linked independently, with its own chance."""

    @abstractmethod
    def link_chance(self, graph: ig.Graph, one: int, other: int) -> float:
        """The chance of a link between those two nodes."""

    def link_chances(self, graph: ig.Graph, pairs: Array) -> Floats:
        """The same for each row of an array of pairs."""
        return np.array([self.link_chance(graph, *pair) for pair in pairs.tolist()])

    def link_move(self, graph: ig.Graph, rng: Generator) -> Proposal | None:
        return toggle_link(graph, self.link_chance, rng)


def reversible(
    move: Callable[[ig.Graph, Generator], ig.Graph | None], graph: ig.Graph, rng: Generator
) -> Proposal | None:
    """Propose by a `move` that is in detailed balance with the ensemble, so that its ratio is 1."""
    return None if (moved := move(graph, rng)) is None else (moved, 0.0)


def named_ensemble(name: str, size: int, parameters: Mapping[str, Any]) -> Ensemble:
    return ENSEMBLES[name](size, **parameters)


def random_pairs(size: int, probability: float, rng: Generator) -> Array:
    """Each pair of nodes with that probability, as a row of its lower and its higher node."""
    pairs = math.comb(size, 2)
    chosen = rng.choice(pairs, rng.binomial(pairs, probability), replace=False, shuffle=False)
    higher = ((1 + np.sqrt(1 + 8 * chosen)) // 2).astype(int)
    return np.column_stack([chosen - higher * (higher - 1) // 2, higher])


def with_new_links(graph: ig.Graph, node: int, linked: Array) -> ig.Graph:
    """The graph itself, and no copy, if the node has no link before or after."""
    old = graph.incident(node)
    new = [(node, other) for other in linked.nonzero()[0].tolist() if other != node]
    if not (old or new):
        return graph
    moved = graph.copy()
    # Either call rebuilds igraph's indices, even if it has nothing to do.
    if old:
        moved.delete_edges(old)
    if new:
        moved.add_edges(new)
    return moved
