import itertools
import math
from collections import Counter

import numpy as np
import pytest
from scipy.stats import chisquare

from netres.errors import NetresError
from netres.growth import engine, no_growth, plain, roots
from netres.growth.model import SIGNS, Model, Network, jacobian
from netres.growth.spectrum import lambda_max


def replay(model, proposals):
    """Grow with both twins on the same streams. One different decision would part them."""
    networks = []
    while sum(network.proposals for network in networks) < proposals:
        fast, exact = (
            twin.grow(model, np.random.default_rng(len(networks))) for twin in (engine, plain)
        )
        assert (fast.proposals, fast.restarts) == (exact.proposals, exact.restarts)
        assert np.array_equal(fast.matrix(), exact.matrix())
        assert fast.lambda_max == pytest.approx(exact.lambda_max, abs=1e-9, nan_ok=True)
        assert not fast.lambda_max >= 0
        networks.append(fast)
    return networks


@pytest.mark.parametrize(
    ("model", "proposals"),
    [
        (Model(12, 0), 2500),
        (Model(36, 0), 200),
        (Model(20, 5), 1000),
        (Model(30, 100), 1500),
        (Model(80, 100), 300),
        (Model(14, 0, attachment="paired"), 1000),
        (Model(20, 100, attachment="paired"), 1000),
        (Model(25, 0, "weighted"), 300),
        (Model(25, 50, "weighted"), 800),
        (Model(25, 50, "weighted", "paired"), 800),
        (Model(25, 50, "squared"), 500),
        (Model(20, rule="cutoff", cutoff=-0.95), 300),
        (Model(20, rule="cutoff", cutoff=-0.45, start_size=6), 300),
    ],
    ids=str,
)
def test_ten_thousand_decisions_match_exact_arithmetic(model, proposals):
    replay(model, proposals)


@pytest.mark.parametrize("rule", ["acyclic", "unselected"])
def test_rules_without_eigenvalues_match_their_twin(rule):
    replay(Model(30, rule=rule), 500)


def test_dead_ends_restart_and_are_counted():
    assert any(network.restarts for network in replay(Model(12, 100, patience=3), 300))
    with pytest.raises(NetresError, match=r"raise growth\.patience"):
        engine.grow(Model(60, 100, patience=1), np.random.default_rng(0))


def assert_drawn_from(values, weights):
    seen = Counter(round(value, 6) + 0.0 for value in values)
    assert set(seen) <= set(weights)
    expected = np.array(list(weights.values())) * len(values) / sum(weights.values())
    assert len(weights) > 1
    assert chisquare([seen[value] for value in weights], expected).pvalue > 1e-3


def test_the_sixth_node_follows_eq_2():
    beta, weights = 1.5, Counter()
    signs = np.array([[0] * 4] * 4 + [SIGNS] * 2, float)
    for partners in itertools.permutations(range(5), 4):  # all fifth nodes are alike
        table = np.array([(0, 1, 2, 3)] * 5 + [partners])
        value = lambda_max(Network(table, signs, math.nan).matrix())
        if value < 0:
            weights[round(value, 6)] += math.exp(-beta * (value + 1))
    rng = np.random.default_rng(0)
    assert_drawn_from([engine.grow(Model(6, beta), rng).lambda_max for _ in range(5000)], weights)


@pytest.mark.parametrize("attachment", ["distinct", "paired"])
def test_each_node_brings_one_link_of_each_sign_and_direction(attachment):
    model = Model(200, links="weighted", attachment=attachment, rule="unselected")
    matrix = engine.grow(model, np.random.default_rng(0)).matrix()
    for node in range(4, 200):
        for links in (matrix[node, :node], matrix[:node, node]):
            assert sorted(np.sign(links[links != 0])) == [-1, 1]
    assert np.abs(matrix).max() <= 1
    assert np.triu(matrix * matrix.T, 1).any() == (attachment == "paired")


def test_overflowing_coefficients_are_left_to_exact_arithmetic():
    polynomial = np.array([1, 0, 0, 2**60], np.uint64)
    assert math.isnan(roots.integer_lambda_max(polynomial, 0.0))


def test_the_audit_stops_a_wrong_value():
    with pytest.raises(NetresError, match="exact arithmetic"):
        roots.audit(-0.99, -np.eye(3))


@pytest.mark.parametrize(("size", "beta"), [(8, 0.0), (10, 5.0), (20, 100.0)])
def test_the_control_matches_its_twin(size, beta):
    ends = []
    for twin in (no_growth, plain):
        rng = np.random.default_rng(size)
        links = no_growth.random_links(size, rng)
        ends.append((twin.move_links(size, *links, beta, 200, rng), links))
    assert ends[0][0] == pytest.approx(ends[1][0], abs=1e-9)
    assert np.array_equal(ends[0][1], ends[1][1])


def test_the_control_samples_the_boltzmann_distribution():
    beta, signs, weights = 1.0, np.array([1, -1, 1]), Counter()
    for links in itertools.permutations(itertools.permutations(range(3), 2), 3):
        value = lambda_max(jacobian(3, *np.array(links).T, signs))
        weights[round(value, 6) + 0.0] += math.exp(-beta * value)
    tails, heads, rng = np.array([0, 1, 2]), np.array([1, 2, 0]), np.random.default_rng(0)
    values = [no_growth.move_links(3, tails, heads, signs, beta, 30, rng) for _ in range(1500)]
    assert_drawn_from(values, weights)
