"""Networks in the unit square: those of Sec. 2, and random geometric graphs."""

import cmath
import math
from abc import abstractmethod
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar

import igraph as ig
import numpy as np
from annotated_types import Gt, Interval
from numpy.random import Generator

from netres.common.arrays import Array, Floats
from netres.graphs.ensembles.base import (
    IndependentPairs,
    random_pairs,
    with_new_links,
)
from netres.graphs.generators import seeded_igraph
from netres.graphs.link_moves import Proposal

NEAREST, FARTHEST = 0.02, 2.0
"""The distances at which a move puts a node beside another, in units of the ensemble's `reach`."""


@dataclass(frozen=True)
class InTheSquare(IndependentPairs):
    """Nodes lie at random places `x`, `y`, and the chance of a link falls with its length."""

    gathering: ClassVar[float] = 0.4
    """The share of the link moves that put a node beside another, or take it away."""

    @property
    @abstractmethod
    def reach(self) -> float:
        """The distance over which the chance of a link falls."""

    @abstractmethod
    def probabilities(self, distances: Any) -> Any:
        """Return the chance of a link, for one distance or an array of them."""

    def link_chance(self, graph: ig.Graph, one: int, other: int) -> float:
        a, b = graph.vs[one], graph.vs[other]
        return float(self.probabilities(math.hypot(a["x"] - b["x"], a["y"] - b["y"])))

    def link_chances(self, graph: ig.Graph, pairs: Array) -> Floats:
        places = _places(graph)[pairs]
        return np.asarray(self.probabilities(abs(places[:, 0] - places[:, 1])))

    def move(self, graph: ig.Graph, rng: Generator) -> ig.Graph:
        """Redraw one node's position and links, which is a heat-bath step."""
        node, (x, y) = int(rng.integers(self.size)), rng.random(2)
        return self._with_node_at(graph, node, x, y, rng)

    def link_move(self, graph: ig.Graph, rng: Generator) -> Proposal | None:
        """Dense structures need nodes that lie close together, so some moves gather nodes.

        Such a move puts a node anywhere, or else near another one, which is most often a hub. It
        then redraws the node's links there.
        """
        if rng.random() >= self.gathering:
            return super().link_move(graph, rng)
        places, unit = _places(graph), self.reach
        node, new = int(rng.random() * self.size), complex(*rng.random(2))
        hosts = np.array(graph.degree()) + 1.0
        hosts[graph.neighbors(node)] -= 1  # the node's own links are about to change
        hosts[node] = 0
        hosts = hosts**2 / (hosts @ hosts)
        if rng.random() < 0.5:
            host = places[np.searchsorted(hosts.cumsum()[:-1], rng.random(), "right")]
            radius = unit * NEAREST * (FARTHEST / NEAREST) ** new.real
            new = host + cmath.rect(radius, math.tau * new.imag)
        if not (0 <= new.real < 1 and 0 <= new.imag < 1):
            return None

        def density(place: complex) -> float:
            gaps = abs(places - place)
            near = (gaps > unit * NEAREST) & (gaps < unit * FARTHEST)
            return 1 + float(hosts[near] @ gaps[near] ** -2) / math.tau / math.log(
                FARTHEST / NEAREST
            )

        moved = self._with_node_at(graph, node, new.real, new.imag, rng)
        return moved, math.log(density(places[node]) / density(new))

    def _with_node_at(
        self, graph: ig.Graph, node: int, x: float, y: float, rng: Generator
    ) -> ig.Graph:
        distances = np.hypot(np.array(graph.vs["x"]) - x, np.array(graph.vs["y"]) - y)
        moved = with_new_links(graph, node, rng.random(self.size) < self.probabilities(distances))
        moved = graph.copy() if moved is graph else moved
        moved.vs[node].update_attributes(x=x, y=y)
        return moved


@dataclass(frozen=True)
class Spatial(InTheSquare):
    """The paper's spatial networks, whose f and α are the fields."""

    name, compiled = "spatial", True

    amplitude: Annotated[float, Interval(gt=0, le=1)] = 0.95
    exponent: Annotated[float, Gt(0)] = 3

    @property
    def reach(self) -> float:
        return 1 / math.sqrt(self.size * math.pi)

    def probabilities(self, distances: Any) -> Any:
        """Eq. (2)."""
        stretched = 1 + math.sqrt(self.size * math.pi) / self.exponent * distances
        return self.amplitude * stretched**-self.exponent

    def draw(self, rng: Generator) -> ig.Graph:
        """Tries all near pairs, and thins a random few of the far ones: the same, but cheaper."""
        from scipy.spatial import KDTree  # slow to import, and rungs never draw

        places = rng.random((self.size, 2))
        radius = math.sqrt(8 / self.size)  # holds about 25 nodes
        far_chance = float(self.probabilities(np.array(radius)))
        near = KDTree(places).query_pairs(radius, output_type="ndarray")
        pairs = np.vstack([near, random_pairs(self.size, far_chance, rng)])
        x, y = places.T
        distances = np.hypot(x[pairs[:, 0]] - x[pairs[:, 1]], y[pairs[:, 0]] - y[pairs[:, 1]])
        chances = self.probabilities(distances)
        chances[len(near) :] *= (distances[len(near) :] > radius) / far_chance
        links = pairs[rng.random(len(pairs)) < chances].tolist()
        return ig.Graph(self.size, links, vertex_attrs={"x": x.tolist(), "y": y.tolist()})


@dataclass(frozen=True)
class Geometric(InTheSquare):
    """Two nodes are linked if they are closer than `radius`. The square's sides are not joined."""

    name = "geometric"
    gathering = 1.0

    radius: Annotated[float, Gt(0)]

    @property
    def reach(self) -> float:
        return self.radius

    def probabilities(self, distances: Any) -> Any:
        return 1.0 * (distances < self.radius)

    def draw(self, rng: Generator) -> ig.Graph:
        with seeded_igraph(rng):
            graph = ig.Graph.GRG(self.size, self.radius)
        # igraph numbers the nodes from left to right, and the moves need them in random order.
        return graph.permute_vertices(rng.permutation(self.size).tolist())


def _places(graph: ig.Graph) -> Array:
    """The nodes' positions, as complex numbers."""
    return np.asarray(np.array(graph.vs["x"]) + 1j * np.array(graph.vs["y"]))
