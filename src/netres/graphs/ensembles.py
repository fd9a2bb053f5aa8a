"""The ensembles of Sec. 2 and their moves (Sec. 5), on igraph.

A new ensemble is a subclass of `Ensemble` with a `name`. Its fields after `size` are parameters,
which the config lists under that name. Positions and the like travel with a graph, as attributes.
"""

import math
import random
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Annotated, Any, ClassVar

import igraph as ig
import numpy as np
from annotated_types import Gt, Interval
from numpy.random import Generator

from netres.common.arrays import Array, Floats
from netres.errors import NetresError

ENSEMBLES: dict[str, type["Ensemble"]] = {}
"""Those with a name, which the config and `netres.sample` know them by."""


@dataclass(frozen=True)
class Ensemble(ABC):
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

    @abstractmethod
    def move(self, graph: ig.Graph, rng: Generator) -> ig.Graph | None:
        """The proposed graph, or None to stay, in detailed balance with `draw`. It edits none."""

    def draw_connected(self, rng: Generator) -> ig.Graph:
        """For callers that refuse disconnected graphs anyway: a draw that may skip those."""
        return self.draw(rng)

    @property
    def extreme(self) -> Callable[[Generator], ig.Graph] | None:
        """Makes a member that may lie far out in a tail, whatever is observed."""
        return None


@dataclass(frozen=True)
class ErdosRenyi(Ensemble):
    name, compiled = "erdos_renyi", True

    mean_degree: Annotated[float, Gt(0)] = 4

    def __post_init__(self) -> None:
        if self.mean_degree >= self.size - 1:
            raise NetresError(f"mean_degree: too high for N = {self.size}")

    @property
    def probability(self) -> float:
        """Eq. (1)."""
        return self.mean_degree / (self.size - 1)

    def draw(self, rng: Generator) -> ig.Graph:
        return ig.Graph(self.size, _random_pairs(self.size, self.probability, rng).tolist())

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
        others = _random_pairs(self.size, self.probability, rng)
        unexamined = others[others[:, 0] > finders[others[:, 1] - 1]]
        links = np.vstack([np.column_stack([finders, turns + 1]), unexamined])
        return ig.Graph(self.size, rng.permutation(self.size)[links].tolist())

    def move(self, graph: ig.Graph, rng: Generator) -> ig.Graph:
        """Redraw one node's links. That is a heat-bath step, so it needs no Hastings factor."""
        node = int(rng.integers(self.size))
        return _with_new_links(graph, node, rng.random(self.size) < self.probability)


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


@dataclass(frozen=True)
class Spatial(Ensemble):
    """Nodes at random places `x`, `y` in the unit square. The paper's f and α are its fields."""

    name, compiled = "spatial", True

    amplitude: Annotated[float, Interval(gt=0, le=1)] = 0.95
    exponent: Annotated[float, Gt(0)] = 3

    def probabilities(self, distances: Floats) -> Floats:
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
        pairs = np.vstack([near, _random_pairs(self.size, far_chance, rng)])
        x, y = places.T
        distances = np.hypot(x[pairs[:, 0]] - x[pairs[:, 1]], y[pairs[:, 0]] - y[pairs[:, 1]])
        chances = self.probabilities(distances)
        chances[len(near) :] *= (distances[len(near) :] > radius) / far_chance
        links = pairs[rng.random(len(pairs)) < chances].tolist()
        return ig.Graph(self.size, links, vertex_attrs={"x": x.tolist(), "y": y.tolist()})

    def move(self, graph: ig.Graph, rng: Generator) -> ig.Graph:
        """Redraw one node's position and links, which is a heat-bath step."""
        node, (x, y) = int(rng.integers(self.size)), rng.random(2)
        distances = np.hypot(np.array(graph.vs["x"]) - x, np.array(graph.vs["y"]) - y)
        moved = _with_new_links(graph, node, rng.random(self.size) < self.probabilities(distances))
        moved = graph.copy() if moved is graph else moved
        moved.vs[node].update_attributes(x=x, y=y)
        return moved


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
        with seeded_igraph(rng):
            return ig.Graph.Degree_Sequence(self.network.degree(), method="vl")

    def move(self, graph: ig.Graph, rng: Generator) -> ig.Graph | None:
        """Two random links exchange an end each. The way back is proposed just as often."""
        picked = rng.choice(graph.ecount(), 2, replace=False).tolist()
        (a, b), (c, d) = graph.es[picked[0]].tuple, rng.permutation(graph.es[picked[1]].tuple)
        moved = graph.copy()
        moved.delete_edges(picked)
        moved.add_edges([(a, d), (c, b)])
        return moved if moved.is_simple() and moved.is_connected() else None


def named_ensemble(name: str, size: int, parameters: Mapping[str, Any]) -> Ensemble:
    return ENSEMBLES[name](size, **parameters)


@contextmanager
def seeded_igraph(rng: Generator) -> Iterator[None]:
    """Let igraph's own random functions follow `rng`."""
    ig.set_random_number_generator(random.Random(int(rng.integers(2**63))))
    try:
        yield
    finally:
        ig.set_random_number_generator(random)


def _random_pairs(size: int, probability: float, rng: Generator) -> Array:
    """Each pair of nodes with that probability, as a row of its lower and its higher node."""
    pairs = math.comb(size, 2)
    chosen = rng.choice(pairs, rng.binomial(pairs, probability), replace=False, shuffle=False)
    higher = ((1 + np.sqrt(1 + 8 * chosen)) // 2).astype(int)
    return np.column_stack([chosen - higher * (higher - 1) // 2, higher])


def _with_new_links(graph: ig.Graph, node: int, linked: Array) -> ig.Graph:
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
