"""Pilots, ladder, rungs and gluing together, against the binomial distribution."""

import math
from dataclasses import replace
from functools import partial

import numpy as np
import pytest
from coins import Coins, glued

from netres.common.seeds import generator
from netres.errors import NetresError
from netres.rare.chain import Bias
from netres.rare.effort.lengths import Lengths
from netres.rare.exploring.pilot import Station
from netres.rare.exploring.spacing import DOWN, UP
from netres.rare.gluing.distribution import Distribution
from netres.rare.gluing.mbar import Gluing, Run
from netres.rare.model import Observable
from netres.rare.results.ranges import probability_between
from netres.rare.rungs.rung import run_rung
from netres.rare.runner import Runner

COINS = Coins(200)
WHOLE = Observable("heads", integer=True, lowest=0, highest=200)
EDGES = np.arange(202) - 0.5
EXACT = np.array([COINS.log_probability(heads) for heads in range(201)])
LADDER = {"upper": 14, "lower": 2, "steps": 10_000, "lower_depth": 6}


@pytest.fixture(scope="module")
def sampled():
    whole = glued(COINS, WHOLE, 0, **LADDER).distribution
    return whole.typical, {side: list(tail.trusted) for side, tail in whole.tails.items()}


def test_errors_cover_the_truth_as_often_as_they_claim_down_to_1e_60():
    assert EXACT[200] < math.log(1e-60)
    scores = []
    for seed in range(40):
        curve = glued(COINS, WHOLE, seed, **LADDER).distribution.curve(EDGES, integer=True)
        assert curve.trusted[75:200].all()
        if curve.trusted[200]:  # else too few samples had all heads, and the curve leaves that out
            scores.append((curve.estimate.values - EXACT)[75:] / curve.estimate.errors[75:])
    scores = np.array(scores)
    assert len(scores) >= 36
    assert 0.6 < np.mean(abs(scores) < 1) < 0.85
    assert 0.91 < np.mean(abs(scores) < 2) < 0.999
    assert 0.6 < np.sqrt(np.mean(scores[:, -1] ** 2)) < 1.3
    assert abs(scores[:, -1].mean()) < 3 / math.sqrt(len(scores))


def test_the_distribution_is_normalised(sampled):
    assert np.logaddexp.reduce(Distribution.tested(*sampled).gluing.log_weights) == pytest.approx(
        0, abs=1e-8
    )


def test_a_tail_ends_at_its_depth(sampled):
    lowest = math.ceil(Distribution.tested(*sampled).end(DOWN))
    assert (EXACT[lowest] - EXACT[100]) / math.log(10) == pytest.approx(-6, abs=1.5)


def test_a_failed_rung_ends_the_curve_and_is_named(sampled):
    typical, ladders = sampled
    rungs = list(ladders[UP])
    rungs[5] = replace(rungs[5], problem="stuck")
    distribution = Distribution.tested(typical, {**ladders, UP: rungs})
    assert distribution.tails[UP].problem == "stuck"
    last = np.flatnonzero(distribution.curve(EDGES, integer=True).trusted)[-1]
    assert last == math.floor(rungs[4].bias.high)


def test_rungs_that_do_not_overlap_are_not_glued(sampled):
    typical, ladders = sampled
    tail = Distribution.tested(typical, {**ladders, UP: ladders[UP][:4] + ladders[UP][5:]}).tails[
        UP
    ]
    assert len(tail.trusted) == 4
    assert "overlap" in tail.problem


def test_a_rung_runs_until_it_is_trusted_and_then_for_its_allotted_steps():
    def rung(fewest, most, allotted=0):
        runner = Runner(Coins(200), partial(generator, 1))
        bias = Bias(0, 89.5, 110.5)
        pilots = [[Station(bias, runner.draw(1))]] * 2
        lengths = Lengths(200, 10, 200, fewest, most, wanted_samples=30, rungs=1, allotted=allotted)
        return run_rung(runner, bias, bias.centre, pilots, lengths)

    assert rung(200, most=200).problem
    trusted = rung(200, most=200_000)
    assert not trusted.problem
    assert trusted.run().effective_samples >= 30
    assert 200 < trusted.steps < 20_000
    assert rung(20_000, most=200_000).steps == 20_000
    assert rung(200, most=200, allotted=20_000).steps == 20_000


def test_a_lag_in_every_rung_ends_the_curve(sampled):
    """Each chain from below lingers low in its window, as a chain that only climbs does."""
    typical, ladders = sampled
    rng = np.random.default_rng(0)

    def lagging(rung):
        values = rung.values[0]
        weights = np.exp(-0.6 * (values - rung.bias.low) / rung.bias.width)
        picked = np.sort(rng.choice(len(values), len(values), p=weights / weights.sum()))
        return replace(rung, records=np.stack([rung.records[0, picked], rung.records[1]]))

    tail = Distribution.tested(typical, {**ladders, UP: list(map(lagging, ladders[UP]))}).tails[UP]
    assert "from below and above" in tail.problem


def test_a_tail_probability_is_known_only_where_the_ladder_passed(sampled):
    typical, ladders = sampled
    found = probability_between(Distribution.tested(*sampled), WHOLE, 160, math.inf)
    exact = np.logaddexp.reduce(EXACT[160:]) / math.log(10)
    assert abs(found.log10 - exact) < 3 * found.log10_error
    broken = [replace(r, problem="stuck" * (r.bias.high > 161)) for r in ladders[UP]]
    short = Distribution.tested(typical, {**ladders, UP: broken})
    with pytest.raises(NetresError, match="too few samples"):
        probability_between(short, WHOLE, short.rim(UP), math.inf)


def test_weights_and_errors_match_pymbar_on_independent_samples():
    pymbar = pytest.importorskip("pymbar")
    rng, tilts = np.random.default_rng(1), np.array([0, 1.5, 3, 4.5])
    values = rng.normal(tilts[:, None], 1, (4, 4000))
    gluing = Gluing([Run(Bias(tilt), row[None]) for tilt, row in zip(tilts, values, strict=True)])
    estimate, _ = gluing.log_probabilities(np.array([4.0, 5.0]))
    mbar = pymbar.MBAR(-tilts[:, None] * values.ravel(), [4000] * 4)
    inside = ((values >= 4) & (values < 5)).ravel().astype(float)
    oracle = mbar.compute_expectations(inside)
    assert estimate.values[0] == pytest.approx(math.log(oracle["mu"][0]), abs=0.01)
    assert estimate.errors[0] == pytest.approx(oracle["sigma"][0] / oracle["mu"][0], rel=0.25)
