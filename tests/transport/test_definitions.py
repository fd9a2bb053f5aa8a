"""The plain definitions, against values that were worked out independently."""

import math
from fractions import Fraction
from pathlib import Path

import igraph as ig
import numpy as np
import pandas as pd
import pytest
from transport.enumeration import six_node_graphs

from netres import backup_capacity
from netres.pipeline.claims import Claim
from netres.transport.closed_form import erdos_renyi_rate, small_world_rate

COUNTS = Path(__file__).with_name("backup_capacity_n6.csv")


def test_two_stars_that_meet_in_a_triangle():
    leaves = [(0, node) for node in range(3, 12)] + [(1, node) for node in range(12, 21)]
    assert backup_capacity(ig.Graph([(0, 1), (0, 2), (1, 2), *leaves])) == pytest.approx(100)


def test_an_odd_ring_becomes_a_path():
    assert backup_capacity(ig.Graph.Ring(11)) == pytest.approx(5 * 6 - (11**2 - 1) / 8)


def test_a_bridge_gives_infinity_and_a_directed_graph_an_error():
    assert backup_capacity(ig.Graph.Tree(5, 2)) == math.inf
    with pytest.raises(ValueError, match="undirected"):
        backup_capacity(ig.Graph.Ring(5, directed=True))


def test_all_graphs_of_six_nodes():
    table = pd.read_csv(COUNTS, comment="#", dtype=str).itertuples(index=False)
    exact = {
        (round(float(Fraction(value)), 9), int(links)): int(count)
        for value, links, count in table
        if value != "inf"
    }
    assert six_node_graphs() == exact


def test_closed_forms_against_the_exact_cost_of_a_split():
    size, part = 300, 90
    r = np.array([4 * part * (size - part) / size**2])
    stays = [1 - 0.1 * (size - own) / (size - 1) for own in (part, size - part)]
    no_link_across = 2 * (part * math.log(stays[0]) + (size - part) * math.log(stays[1]))
    assert small_world_rate(r, 0.1) == pytest.approx(-no_link_across / size, rel=0.01)

    def log_split(size):
        """Of two connected parts with no link between them, given that the whole is connected."""
        part, miss, connected = 3 * size // 10, Fraction(size - 4, size), {}
        for n in range(1, size + 1):
            ways = (
                math.comb(n - 1, k - 1) * connected[k] * miss ** (k * (n - k)) for k in range(1, n)
            )
            connected[n] = 1 - sum(ways)
        apart = math.comb(size, part) * miss ** (part * (size - part))
        return math.log(apart * connected[part] * connected[size - part] / connected[size])

    # The difference drops the prefactor's constant; its logarithm of N remains.
    slope = (log_split(40) - log_split(60)) / 20
    assert erdos_renyi_rate(r, 4) == pytest.approx(slope, rel=0.08)


@pytest.mark.parametrize(
    ("measured", "error", "verdict"),
    [
        (10.9, 0.0, "reproduced"),
        (10.0, 0.5, "reproduced"),
        (10.1, 0.5, "inconclusive"),
        (11.9, 0.5, "inconclusive"),
        (10.0, 9.0, "inconclusive"),
        (12.1, 0.5, "differs"),
        (8.9, math.nan, "differs"),
        (math.nan, math.nan, "not measured"),
    ],
)
def test_verdicts(measured, error, verdict):
    words = dict.fromkeys(("claim", "where", "statement", "quantity", "reason"), "")
    claim = Claim(paper="transport", published=10, tolerance=1, **words)
    assert claim.verdict(measured, error) == verdict
