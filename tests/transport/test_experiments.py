"""The shortcuts of the simulations on independent networks, against the plain definitions."""

import math

import igraph as ig
import numpy as np
import pytest

from netres import backup_capacity
from netres.common.checkpoint import Checkpoint
from netres.errors import NetresError
from netres.graphs.ensembles import ErdosRenyi, SmallWorld, Spatial
from netres.transport.engine import scan
from netres.transport.experiments import breakdowns, census, every_failure
from netres.transport.loads import (
    fail_highest_load,
    fail_link,
    full_backup_capacity,
    link_loads,
    survives_highest_load,
)

ENSEMBLES = [ErdosRenyi(40, 4), SmallWorld(40, 0.1), Spatial(40, 0.95, 3)]
SMALL_GRAPHS = list(map(ig.Graph.Atlas, range(3, 209)))
"""All that have links and up to six nodes, with their many ties and bridges."""


def test_survival_is_a_finite_backup_capacity():
    for graph in SMALL_GRAPHS:
        assert survives_highest_load(graph) == math.isfinite(backup_capacity(graph))


def test_no_link_that_is_passed_over_would_have_been_the_worst_to_lose():
    rng = np.random.default_rng(0)
    drawn = [ensemble.draw_connected(rng) for ensemble in ENSEMBLES for _ in range(15)]
    above_the_top = 0
    for graph in filter(survives_highest_load, SMALL_GRAPHS + drawn):
        loads = link_loads(graph)
        top = fail_highest_load(graph, loads)
        rises = [fail_link(graph, loads, link).increase for link in range(graph.ecount())]
        worst = max(filter(math.isfinite, rises))
        assert full_backup_capacity(graph, loads, top) == pytest.approx(worst, rel=1e-12)
        above_the_top += worst > 1.01 * top.increase
    assert above_the_top > 20


@pytest.mark.parametrize("ensemble", ENSEMBLES, ids=lambda ensemble: ensemble.name)
def test_both_engines_give_the_same_records(ensemble, tmp_path):
    def records(engine):
        failures, cascades = (Checkpoint(tmp_path / f"{engine}{job}.npz") for job in range(2))
        results = [
            every_failure(ensemble, 1, 0, 10, failures, engine),
            breakdowns(ensemble, 1, 30, [0, 0.99, 1, 2], cascades, engine),
            census(ensemble, 1, 200, engine),
        ]
        return np.concatenate([result.arrays["records"] for result in results], axis=None)

    assert records("compiled") == pytest.approx(records("igraph"), rel=1e-10)


def test_the_audit_stops_a_router_that_igraph_contradicts(monkeypatch):
    monkeypatch.setattr(scan, "link_loads", lambda graph: link_loads(graph) + 1e-5)
    with pytest.raises(NetresError, match="engine=igraph"):
        scan.CompiledRouter(9)(ig.Graph.Ring(9))
