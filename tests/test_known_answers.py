"""The quick part of the suite of known answers. `make known-answers` runs it all, at ten seeds."""

import math

import numpy as np
import pytest
from known_answers import answers
from known_answers.cases import CASES
from known_answers.verdict import judge

import netres
from netres.graphs.ensembles import base

QUICK = [
    "triangles, N = 30",
    "cliques of five",
    "exp(links/2)",
    "small-world clique number",
    "replayed matrix, sum of squares",
]


def sampled(name, **changes):
    case = CASES[name]
    keywords = {**case.keywords, "progress": False, "wanted_samples": 40, **changes}
    result = netres.sample(case.observe, **keywords)
    return result, judge(result, case.answer(), keywords["depth"])


@pytest.mark.parametrize("name", QUICK)
def test_the_tails_are_right_and_unmarked(name):
    verdict = sampled(name)[1]
    assert verdict.is_right and not verdict.is_marked, verdict


def test_preferential_attachment_is_right_by_replay():
    verdict = sampled("first node of a Barabási–Albert tree", depth=4)[1]
    assert verdict.is_right, verdict


def test_a_clique_that_no_draw_shows_is_found():
    result, verdict = sampled("clique number", depth=4, lower_rungs=0)
    found = result.probability(4, 4)
    assert verdict.is_right
    assert abs(found.log10 - math.log10(1.66e-5)) < 4 * found.log10_error < 1


def test_a_move_that_cannot_build_a_clique_gives_a_marked_tail_and_no_number(monkeypatch):
    """Without the evidence of planted cliques, these chains agree on a tail that is far too low."""
    monkeypatch.setattr(base, "LINK_MOVES", 0)
    result, verdict = sampled("triangles, N = 60", lower_rungs=0, budget=2)
    assert verdict.is_right and verdict.is_marked
    with pytest.raises(netres.NetresError, match="too few samples"):
        result.probability(20)


def test_refused_moves_alone_show_a_missed_branch():
    """A user's own move allows no planting."""
    ensemble = netres.graphs.ensembles.ErdosRenyi(12, 2)
    result = netres.sample(
        lambda graph: graph.ecount() + 100 * (graph.degree(0) >= 9),
        draw=lambda size, rng: ensemble.draw(rng),
        move=ensemble.move,
        **{"size": 12, "integer": True, "depth": 10, "lower_rungs": 0, "progress": False},
    )
    answer = answers.links_with_a_bonus_for_a_hub(12, 2, 9, 100)
    found, exact = result.probability(60), answer.chances[answer.values >= 60].sum()
    assert abs(found.log10 - np.log10(exact)) < 4 * found.log10_error < 1.5
