"""The early rejection of spatial networks, against plain draws that are refused afterwards."""

import numpy as np
import pytest
from scipy.stats import ttest_ind

from netres.errors import NetresError
from netres.graphs.ensembles import Spatial
from netres.transport.engine.chain import ALL_MOVES, CompiledChain
from netres.transport.engine.spatial_draws import draw_without_lone_nodes


def measures(draw, count):
    rows = []
    while len(rows) < count:
        if (graph := draw()).is_connected():
            places = np.column_stack([graph.vs["x"], graph.vs["y"]])
            gaps = abs(np.diff(places[graph.get_edgelist(), :], axis=1))[:, 0]
            rows.append(
                [
                    graph.ecount(),
                    graph.diameter(),
                    *gaps.mean(axis=0),
                    *places.var(axis=0),
                    *places.mean(axis=0),
                ]
            )
    return np.array(rows)


@pytest.mark.parametrize("ensemble", [Spatial(14, 0.8, 2.5), Spatial(40, 1, 3)], ids=str)
def test_connected_draws_match_the_twins(ensemble):
    rng = np.random.default_rng(1)
    fast = measures(lambda: draw_without_lone_nodes(ensemble, rng), 2000)
    plain = measures(lambda: ensemble.draw(rng), 2000)
    assert abs(ttest_ind(fast, plain).statistic).max() < 3.7


def test_a_hopeless_ensemble_ends_in_an_error(monkeypatch):
    monkeypatch.setattr("netres.graphs.chain.MOST_DRAWS", 200)
    with pytest.raises(NetresError, match="too sparse"):
        CompiledChain(Spatial(30, 0.01, 3), ALL_MOVES).start("typical", np.random.default_rng(1))
