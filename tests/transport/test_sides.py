"""The shortcuts that walks and bursts take, against igraph."""

import math

import igraph as ig
import numba
import numpy as np
import pytest

from netres.graphs.chain import graph_of, state_of
from netres.graphs.ensembles import ErdosRenyi, SmallWorld
from netres.transport.engine.arcs import SHARPNESS, draw_arcs, log_chance_of_arcs
from netres.transport.engine.chain import ALL_MOVES, CompiledChain
from netres.transport.engine.joined import relink_if_joined
from netres.transport.engine.moves import redraw_node
from netres.transport.engine.ring import weigh_gaps
from netres.transport.engine.sides import CORE, find_sides


def callable_from_python(inner):
    return numba.njit(lambda *arguments: inner(*arguments))


def test_a_change_is_refused_exactly_when_it_splits_the_network():
    redraw, relink = map(callable_from_python, (redraw_node, relink_if_joined))
    rng, chain = np.random.default_rng(0), CompiledChain(ErdosRenyi(40, 2.2), ALL_MOVES)
    graph = ig.Graph.Ring(40)
    chain.load(state_of(graph))
    network, change = chain.sampler.current.network, chain.sampler.change
    labels, accepted = np.zeros(40, np.uint8), 0
    for _ in range(1000):
        redraw(chain.law, network, change, rng)
        changed = graph.copy()
        changed.delete_edges(map(tuple, change.removed[: change.facts.removed].tolist()))
        changed.add_edges(change.added[: change.facts.added].tolist())
        joined = relink(network, labels, labels[0], change, chain.sampler.scratch)
        assert joined == changed.is_connected()
        graph, accepted = changed if joined else graph, accepted + joined
        rows = zip(network.neighbours, network.degrees, strict=True)
        assert [row[:degree].tolist() for row, degree in rows] == graph.get_adjlist()
    assert 200 < accepted < 800


def test_the_detour_and_what_hangs_on_it_belong_to_neither_side():
    graph = ig.Graph.Full(12) + ig.Graph.Full(20) + 3
    graph.add_edges([(0, 12), (0, 32), (32, 33), (33, 12), (33, 34)])
    chain = CompiledChain(ErdosRenyi(35, 4), ALL_MOVES)
    chain.load(state_of(graph))
    _, outcome, sides = chain.sampler.current
    callable_from_python(find_sides)(outcome, sides, chain.sampler.scratch)
    assert sides.facts.bottleneck
    assert sides.labels.tolist() == [0] * 12 + [1] * 20 + [CORE] * 3
    assert np.flatnonzero(sides.fixed).tolist() == [0, 12, 32, 33]


def test_the_chance_of_two_arcs_follows_from_the_links_between_them():
    draw, log_chance, weigh = map(callable_from_python, (draw_arcs, log_chance_of_arcs, weigh_gaps))
    rng, chain = np.random.default_rng(0), CompiledChain(SmallWorld(30, 0.2), ALL_MOVES)
    (network, outcome, _), sides = chain.sampler.current, chain.sampler.cut
    for _ in range(20):
        chain.start("typical", rng)
        drawn = draw(network, outcome, sides, chain.sampler.weights, rng)
        first, nodes = sides.facts.first_gap, sides.sizes[1]
        ring, graph, traffic = (
            np.roll(np.arange(30), -first - 1),
            graph_of(chain.save()),
            np.zeros(30),
        )
        assert set(np.flatnonzero(sides.labels)) == set(ring[:nodes])

        arcs = [ring[:length].tolist() for length in range(1, 30)]
        across = [sum(graph.degree(arc)) - 2 * graph.subgraph(arc).ecount() for arc in arcs]
        weights = (np.arange(1, 30) * np.arange(29, 0, -1) / across) ** SHARPNESS
        weigh(network, outcome, traffic)
        expected = math.log(traffic[first] / traffic.sum() * weights[nodes - 1] / weights.sum())
        assert drawn == pytest.approx(expected)
        assert log_chance(network, outcome, sides, chain.sampler.weights) == drawn
