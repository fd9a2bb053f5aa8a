"""Models with no move: draws of any kind, random observables, and the mistakes that they invite."""

import math
import random

import igraph as ig
import numpy as np
import pytest
from components import log10_largest_component
from scipy import stats

import netres
from netres.graphs import replay, tape
from netres.rare.chain import Bias
from netres.rare.rungs.mixing import effective_size
from netres.studies.definition import Definition

BRIEF = {"size": 5, "depth": 3, "draws": 500, "wanted_samples": 30, "progress": False}


def tosses_until_tails(size, rng):
    """It takes as many numbers as it needs, and one in igraph too."""
    count = 0
    while rng.random() < 0.5:
        count += 1
    return [count, ig.Graph.Erdos_Renyi(3, 0.5).ecount()]


def score_of(model, tilt, exact, steps=20_000):
    chain, rng = model.new_chain(), np.random.default_rng(0)
    chain.start("typical", rng)
    values = chain.advance(steps, 2, Bias(tilt), rng)[:, 0]
    return abs(values.mean() - exact) / values.std() * math.sqrt(effective_size(values[None]))


def score_of_tosses():
    model = Definition(sum, tosses_until_tails).model("tosses", 5, None, {})
    odds = math.exp(0.3)
    return score_of(model, 0.3, odds / (2 - odds) + 3 * odds / (1 + odds), steps=40_000)


def test_a_tape_of_changing_length_samples_the_exact_law():
    assert score_of_tosses() < 4


def test_it_does_not_without_the_factor_for_its_length(monkeypatch):
    monkeypatch.setattr(replay, "math", type("Math", (), {"log": lambda _: 0, "isinf": math.isinf}))
    assert score_of_tosses() > 4


def score_of_one_number():
    model = Definition(float, lambda size, rng: rng.random()).model("uniform", 5, None, {})
    return score_of(model, 8, 1 / -math.expm1(-8) - 1 / 8)


def test_extreme_numbers_have_the_right_hastings_factor(monkeypatch):
    monkeypatch.setattr(tape, "EXTREMES", 0.7)
    assert score_of_one_number() < 4
    right = tape._with_an_extreme_number
    monkeypatch.setattr(tape, "_with_an_extreme_number", lambda *given: (*right(*given)[:2], 0))
    assert score_of_one_number() > 4


def score_of_an_attack():
    def observe(graph, rng):
        graph.delete_edges(np.flatnonzero(rng.random(graph.ecount()) < 0.75))
        return max(graph.components().sizes())

    model = Definition(observe).model("attack", 12, "erdos_renyi", {"mean_degree": 2})
    sizes = np.arange(1, 13)
    weights = 10 ** log10_largest_component(12, 0.5) * np.exp(0.8 * sizes)
    return score_of(model, 0.8, np.average(sizes, weights=weights))


def test_a_random_observable_samples_the_exact_law():
    assert score_of_an_attack() < 4


def test_it_does_not_see_the_order_that_moves_leave_the_links_in():
    def observe(graph, rng):
        return rng.random(graph.ecount()) @ [sum(link) for link in graph.get_edgelist()]

    chain = Definition(observe).model("order", 12, "gnm", {"links": 20}).new_chain()
    chain.start("typical", np.random.default_rng(0))
    value, state = chain.value, chain.save()
    chain.load(state | {"links": state["links"][::-1, ::-1]})
    assert chain.value == value


@pytest.mark.parametrize(
    ("draw", "law"),
    [
        (lambda rng: rng.normal([1, 2], 3)[0], stats.norm(1, 3)),
        (lambda rng: rng.standard_normal(dtype=np.float32), stats.norm()),
        (lambda rng: rng.exponential(2), stats.expon(0, 2)),
        (lambda rng: rng.lognormal(0, 0.5, 3)[2], stats.lognorm(0.5)),
        (lambda rng: stats.gamma.rvs(2.5, random_state=rng), stats.gamma(2.5)),
        (lambda rng: rng.integers(7) + rng.random(dtype=np.float32), stats.uniform(0, 7)),
        (lambda rng: rng.random(3000)[-1], stats.uniform()),
    ],
)
def test_a_played_generator_has_numpys_laws_and_repeats_itself(draw, law):
    player, seeds = tape.Player(), np.random.default_rng(0).integers(2**63, size=2000)
    values, tapes = zip(*(player.play(draw, tape.EMPTY_TAPE, seed) for seed in seeds), strict=True)
    assert stats.kstest(values, law.cdf).pvalue > 1e-3
    assert tape.Player().play(draw, tapes[0], 0)[0] == values[0]


def test_a_matrix_is_sampled_kept_and_safe_from_its_observable():
    def observe(matrix):
        matrix -= 1
        return np.trace(matrix) + 3

    keywords = {**BRIEF, "size": 3, "record": {"corner": lambda matrix: matrix[0, 0]}, "cores": 2}
    result = netres.sample(observe, draw=lambda n, rng: rng.normal(size=(n, n)), **keywords)
    found = result.probability(3)
    assert abs(found.log10 - math.log10(stats.norm.sf(3 / 3**0.5))) < 4 * found.log10_error
    assert np.trace(result.arrays()[-1]) == pytest.approx(result.records[:, 0].max())
    assert set(result.means()["quantity"]) == {"corner"}
    with pytest.raises(netres.NetresError, match="`arrays`"):
        result.graphs()


def test_a_draw_may_fill_the_same_object_every_time():
    graph = ig.Graph.Ring(4)

    def draw(size, rng):
        graph.es["weight"] = rng.random(4).tolist()
        return graph

    def total(graph):
        return sum(graph.es["weight"])

    records = netres.sample(
        total, draw=draw, record={"again": total}, **BRIEF | {"depth": 1}
    ).records
    assert (records[:, 0] == records[:, 1]).all()


def test_a_fixed_network_keeps_its_links_and_their_attributes():
    network = ig.Graph(
        [(3, 4), (0, 1), (2, 3), (1, 2)], edge_attrs={"risk": [0.1, 0.2, 0.01, 0.03]}
    )

    def failures(graph, rng):
        assert graph.get_edgelist() == network.get_edgelist()
        return (rng.random(4) < graph.es["risk"]).sum()

    result = netres.sample(failures, network=network, integer=True, **BRIEF | {"depth": 6})
    found = result.probability(4)
    assert abs(found.log10 - math.log10(6e-6)) < 4 * found.log10_error < 1.5


@pytest.mark.parametrize(
    "elsewhere", [random.random, np.random.random, lambda: np.random.default_rng().random()]
)
def test_randomness_from_elsewhere_is_caught_with_its_cure(elsewhere):
    with pytest.raises(netres.NetresError, match=r"`draw` gave two results.*from `rng`"):
        netres.sample(lambda pair: 0, draw=lambda size, rng: (rng.random(), elsewhere()), **BRIEF)
    with pytest.raises(netres.NetresError, match=r"`observe` gave two results.*from `rng`"):
        netres.sample(lambda graph, rng: elsewhere(), network=ig.Graph.Ring(5), **BRIEF)


@pytest.mark.parametrize(
    ("keywords", "message"),
    [
        ({"network": ig.Graph.Ring(5)}, "needs a random `observe"),
        ({"draw": tosses_until_tails, "extreme": tosses_until_tails}, "`extreme` needs a `move`"),
        ({"draw": lambda size, rng: rng.spawn(1)}, "use `rng` itself"),
        ({"ensemble": "gnm"}, "parameters.links"),
        ({"ensemble": "gnm", "parameters": {"links": 11}}, "too many"),
        ({"ensemble": "configuration", "parameters": {"degrees": 3}}, "no simple graph"),
        ({"ensemble": "configuration", "parameters": {"degrees": [1, 1]}}, "there are 2"),
        (
            {
                "ensemble": "block_model",
                "parameters": {"blocks": [1, 1], "chances": [[0, 1], [0, 0]]},
            },
            "symmetric",
        ),
    ],
)
def test_a_wrong_call_is_named(keywords, message):
    with pytest.raises(netres.NetresError, match=message):
        netres.sample(len, **BRIEF, **keywords)
