"""The ensembles of Sec. 2 and their moves (Sec. 5), on igraph.

A new ensemble is a subclass of `Ensemble` with a `name`. Its fields after `size` are parameters,
which the config lists under that name. Positions and the like travel with a graph, as attributes.
"""

import cmath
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
from netres.graphs.link_moves import Proposal, swap_links, swapped, toggle_link
from netres.graphs.partners import chance_of_partner, link_end, random_partner

ENSEMBLES: dict[str, type["Ensemble"]] = {}
"""Those with a name, which the config and `netres.sample` know them by."""
LINK_MOVES = 0.6
"""The share of link moves in `Ensemble.propose`. The rest are the ensemble's own `move`."""
HOMEWARD = 0.4
"""The share of a small world's link moves that take the link back to its place in the ring."""
GATHERING = 0.4
"""The share of a spatial network's link moves that put a node beside another, or take it away."""
NEAREST, FARTHEST = 0.02, 2.0
"""The distances at which it is put, in units of 1/√(Nπ), over which a link's chance falls."""
SHUFFLES = 8
"""How often a draw with given degrees goes through its rounds of swaps."""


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

    def link_move(self, graph: ig.Graph, rng: Generator) -> Proposal | None:
        """A move that can build structure (see `link_moves`), if the ensemble's law allows one."""
        return reversible(self.move, graph, rng)

    def propose(self, graph: ig.Graph, rng: Generator) -> Proposal | None:
        """The mixture of both kinds of move, which serves any observable."""
        if rng.random() < LINK_MOVES:
            return self.link_move(graph, rng)
        return reversible(self.move, graph, rng)

    def draw_connected(self, rng: Generator) -> ig.Graph:
        """For callers that refuse disconnected graphs anyway: a draw that may skip those."""
        return self.draw(rng)

    @property
    def extreme(self) -> Callable[[Generator], ig.Graph] | None:
        """Makes a member that may lie far out in a tail, whatever is observed."""
        return None


@dataclass(frozen=True)
class IndependentPairs(Ensemble):
    """Given the nodes' attributes, each pair is linked with its own chance, whatever the rest do."""

    @abstractmethod
    def link_chance(self, graph: ig.Graph, one: int, other: int) -> float:
        """The chance of a link between those two nodes."""

    def link_chances(self, graph: ig.Graph, pairs: Array) -> Floats:
        """The same for each row of an array of pairs."""
        return np.array([self.link_chance(graph, *pair) for pair in pairs.tolist()])

    def link_move(self, graph: ig.Graph, rng: Generator) -> Proposal | None:
        return toggle_link(graph, self.link_chance, rng)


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


@dataclass(frozen=True)
class Spatial(IndependentPairs):
    """Nodes at random places `x`, `y` in the unit square. The paper's f and α are its fields."""

    name, compiled = "spatial", True

    amplitude: Annotated[float, Interval(gt=0, le=1)] = 0.95
    exponent: Annotated[float, Gt(0)] = 3

    def probabilities(self, distances: Any) -> Any:
        """Eq. (2), for one distance or an array of them."""
        stretched = 1 + math.sqrt(self.size * math.pi) / self.exponent * distances
        return self.amplitude * stretched**-self.exponent

    def link_chance(self, graph: ig.Graph, one: int, other: int) -> float:
        a, b = graph.vs[one], graph.vs[other]
        return float(self.probabilities(math.hypot(a["x"] - b["x"], a["y"] - b["y"])))

    def link_chances(self, graph: ig.Graph, pairs: Array) -> Floats:
        places = _places(graph)[pairs]
        return np.asarray(self.probabilities(abs(places[:, 0] - places[:, 1])))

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
        return self._with_node_at(graph, node, x, y, rng)

    def link_move(self, graph: ig.Graph, rng: Generator) -> Proposal | None:
        """Dense structures need nodes that lie close together, so some moves gather nodes.

        Such a move puts a node anywhere, or else near another one, which is most often a hub. It
        then redraws the node's links there.
        """
        if rng.random() >= GATHERING:
            return super().link_move(graph, rng)
        places, unit = _places(graph), 1 / math.sqrt(self.size * math.pi)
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
            return 1 + float(hosts[near] @ gaps[near] ** -2) / math.tau / math.log(FARTHEST / NEAREST)

        moved = self._with_node_at(graph, node, new.real, new.imag, rng)
        return moved, math.log(density(places[node]) / density(new))

    def _with_node_at(
        self, graph: ig.Graph, node: int, x: float, y: float, rng: Generator
    ) -> ig.Graph:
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


def reversible(
    move: Callable[[ig.Graph, Generator], ig.Graph | None], graph: ig.Graph, rng: Generator
) -> Proposal | None:
    """Propose by a `move` that is in detailed balance with the ensemble, so that its ratio is 1."""
    return None if (moved := move(graph, rng)) is None else (moved, 0.0)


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


def _places(graph: ig.Graph) -> Array:
    """The nodes' positions, as complex numbers."""
    return np.array(graph.vs["x"]) + 1j * np.array(graph.vs["y"])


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
