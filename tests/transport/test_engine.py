"""The compiled engine's values against its igraph twin."""

import math

import igraph as ig
import numba
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from netres import backup_capacity
from netres.errors import NetresError
from netres.graphs.chain import graph_of, state_of
from netres.graphs.ensembles import ErdosRenyi, SmallWorld, Spatial
from netres.graphs.generators import seeded_igraph
from netres.rare.chain import Bias
from netres.transport.engine import chain as engine
from netres.transport.engine.chain import ALL_MOVES, PAPER_MOVE, CompiledChain
from netres.transport.engine.vectors import LANES, load, total
from netres.transport.loads import link_loads

ENSEMBLES = [ErdosRenyi(70, 4), SmallWorld(70, 0.1), Spatial(70, 0.95, 3)]


def assert_equals_twin(graph):
    chain = CompiledChain(ErdosRenyi(graph.vcount(), 1), PAPER_MOVE)
    chain.load(state_of(graph))
    if not graph.is_connected():
        assert chain.value == math.inf
        return
    assert_state_equals_twin(chain)


def assert_state_equals_twin(chain):
    graph = graph_of(chain.save())
    loads = link_loads(graph)
    close = {"rel": 0, "abs": 1e-9 * loads.max()}
    assert chain.sampler.current.outcome.loads[: len(loads)] == pytest.approx(loads, **close)
    assert chain.record() == pytest.approx(
        [backup_capacity(graph), graph.ecount(), graph.diameter()], **close
    )


def with_link(graph, one, other):
    graph.add_edge(one, other)
    return graph


def necklace(beads, width):
    """A ring of beads, each of which multiplies the number of shortest paths by `width`."""
    step = width + 1
    links = [
        (bead * step + 1 + strand, end % (beads * step))
        for bead in range(beads)
        for strand in range(width)
        for end in (bead * step, (bead + 1) * step)
    ]
    return ig.Graph(beads * step, links)


@settings(max_examples=150, deadline=None, derandomize=True, database=None)
@given(st.integers(4, 100), st.floats(2, 9), st.integers(0, 2**32))
def test_random_graphs(size, degree, seed):
    with seeded_igraph(np.random.default_rng(seed)):
        graph = ig.Graph.Erdos_Renyi(size, min(1, degree / size)).connected_components().giant()
    if graph.vcount() > 2:
        assert_equals_twin(graph)


@pytest.mark.parametrize(
    "graph",
    [
        pytest.param(ig.Graph.Full(9), id="complete"),
        pytest.param(ig.Graph.Ring(33), id="ring"),
        pytest.param(ig.Graph.Lattice([6, 7], circular=False), id="lattice"),
        pytest.param(ig.Graph.Famous("Petersen"), id="petersen"),
        pytest.param(ig.Graph.Tree(40, 3), id="tree"),
        pytest.param(ig.Graph.Ring(5) + ig.Graph.Ring(5), id="disconnected"),
        pytest.param(with_link(ig.Graph.Full(6) + ig.Graph.Full(5), 0, 6), id="bridged"),
        pytest.param(ig.Graph.Lattice([300, 2], circular=False), id="300 levels deep"),
        pytest.param(with_link(necklace(100, 3), 0, 8), id="1e23 paths"),
    ],
)
def test_tied_bridged_and_long_graphs(graph):
    assert_equals_twin(graph)


def test_path_counts_past_16_bits_do_not_mislead_a_chain():
    graph = with_link(necklace(30, 3), 0, 8)
    chain = CompiledChain(ErdosRenyi(graph.vcount(), 1e-9), ALL_MOVES)
    chain.load(state_of(graph))
    bias = Bias(0, 0.9 * chain.value, 1.1 * chain.value)
    values = chain.advance(60, 1, bias, np.random.default_rng(0))[:, 0]
    assert len(set(values)) > 1
    assert_state_equals_twin(chain)


@pytest.mark.parametrize("ensemble", ENSEMBLES, ids=lambda ensemble: type(ensemble).__name__)
def test_no_drift_in_1e5_steps(ensemble):
    rng, chain = np.random.default_rng(1), CompiledChain(ensemble, ALL_MOVES)
    chain.start("extreme", rng)
    values = chain.advance(100_000, 1000, Bias(0.02, 20.3, 1225.3), rng)[:, 0]
    assert len(set(values)) > 50
    assert_state_equals_twin(chain)


@pytest.mark.parametrize("ensemble", ENSEMBLES, ids=lambda ensemble: type(ensemble).__name__)
def test_single_precision_changes_no_decision(ensemble):
    """With so large an error bound that all is redone in double precision, nothing changes."""

    def run(relative_error):
        rng, chain = np.random.default_rng(2), CompiledChain(ensemble, PAPER_MOVE)
        work = chain.sampler.work
        chain.sampler = chain.sampler._replace(
            work=work._replace(rough=work.rough._replace(relative_error=relative_error))
        )
        chain.start("typical", rng)
        return chain.advance(4000, 100, Bias(-0.2, 0, 1.01 * chain.value), rng)

    assert run(1e-5) == pytest.approx(run(10.0), rel=1e-12)


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_lanes_are_summed_in_one_order_on_every_processor(dtype):
    table = np.random.default_rng(0).lognormal(0, 3, (200, LANES)).astype(dtype)
    sums = table
    while sums.shape[1] > 1:
        sums = np.add(*np.hsplit(sums, 2))
    row_total = numba.njit(lambda table, row: total(load(table, row)))
    assert [row_total(table, row) for row in range(len(table))] == sums[:, 0].tolist()


def test_the_audit_stops_a_chain_that_igraph_contradicts(monkeypatch):
    chain = CompiledChain(ENSEMBLES[0], ALL_MOVES)
    chain.start("typical", np.random.default_rng(0))
    monkeypatch.setattr(engine, "backup_capacity", lambda graph: backup_capacity(graph) + 1e-5)
    with pytest.raises(NetresError, match="engine=igraph"):
        chain.advance(5000, 100, Bias(), np.random.default_rng(0))
