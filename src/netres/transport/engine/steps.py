"""The Metropolis–Hastings chain of one window in umbrella sampling.

The chain samples networks G with probability proportional to Q(G) · exp(tilt · c_b(G)), for
low ≤ c_b ≤ high. Q is the unbiased ensemble, and the paper's temperature is −1/tilt. A proposal
G → G′ inside the window is accepted with probability

    min{1, exp(tilt · Δc_b) · H},    H = Q(G′) q(G′ → G) / [Q(G) q(G → G′)],

where q is the chance of the proposal. `moves.py`, `burst.py`, `aimed.py` and `walk.py` each state
the Hastings factor H of their move. With u uniform in (0, 1], the same rule reads

    tilt · Δc_b ≥ threshold,    threshold = ln u − ln H.

Most of H is known before G′ is evaluated. The rest, the chance of the way back, can only raise the
threshold. So u is drawn first, and many proposals are refused half way through their evaluation.

Proposals are evaluated in single precision. Whenever that could tip a decision, and whenever a
value is recorded, it is redone in double precision: the chain is that of the exact c_b.
"""

import math
from typing import NamedTuple, Self

import numpy as np
from numpy.random import Generator

from netres.common.arrays import Array
from netres.common.compiled import kernel
from netres.rare.chain import Bias
from netres.transport.engine.aimed import aim, log_chance_back
from netres.transport.engine.arcs import draw_arcs, log_chance_of_arcs, mark_corridors
from netres.transport.engine.burst import draw_burst_length, draw_shuffle_length, redraw_within
from netres.transport.engine.capacity import (
    Outcome,
    OutcomeFacts,
    Workspace,
    evaluate,
    evaluate_exactly,
    find_link,
)
from netres.transport.engine.lean import lean, lean_inlined
from netres.transport.engine.moves import (
    SAME_DEGREES,
    SMALL_WORLD,
    SPATIAL,
    Law,
    redraw_node,
    swap_links,
)
from netres.transport.engine.network import Change, Network, apply, copy_network, list_links, relink
from netres.transport.engine.nudge import nudge_cut
from netres.transport.engine.sides import CORE, Scratch, Sides, find_sides, pairs_across
from netres.transport.engine.walk import kappa_spread, log_surrogate, walk

_PLAIN, _AIMED, _WALK, _SHUFFLE = range(4)


class State(NamedTuple):
    """A network, with its loads and its bottleneck."""

    network: Network
    outcome: Outcome
    sides: Sides

    @classmethod
    def allocate(cls, size: int, most_links: int) -> Self:
        return cls(Network.allocate(size), Outcome.allocate(most_links), Sides.allocate(size))


class Mix(NamedTuple):
    """The shares of the steps of each kind. The rest are the paper's move."""

    walks: float
    shuffles: float
    aimed: float
    bursts: float


class Sampler(NamedTuple):
    """All the memory of a chain. Only `current` outlasts a step."""

    current: State
    trial: State
    cut: Sides
    """The sides that a move uses, as it left them."""
    change: Change
    work: Workspace
    scratch: Scratch
    weights: Array
    """Room for the weights of links or gaps, among which a move picks."""

    @classmethod
    def allocate(cls, size: int) -> Self:
        most_links = size * (size - 1) // 2 + 1  # pages that are never touched cost nothing
        return cls(
            State.allocate(size, most_links),
            State.allocate(size, most_links),
            Sides.allocate(size),
            Change.allocate(size),
            Workspace.allocate(size, most_links),
            Scratch.allocate(size, most_links),
            np.zeros(most_links + size),
        )


@kernel
def advance(
    sampler: Sampler, law: Law, mix: Mix, bias: Bias, every: int, records: Array, rng: Generator
) -> None:
    """Fill `records` with c_b, the number of links and the diameter, `every` steps apart."""
    work, current, trial = sampler.work, sampler.current.outcome, sampler.trial.outcome
    for step in range(len(records) * every):
        kind, threshold, kappa = _propose(sampler, law, mix, bias, rng)
        if threshold < math.inf:
            guess, floor = _prepare(sampler, bias, threshold)
            if not evaluate(work, work.rough, trial, guess, floor):
                evaluate_exactly(work, trial, guess)
            threshold += _way_back(sampler, law, bias, kind, kappa, floor)
        if threshold < math.inf:
            if _too_close_to_call(current.facts, trial.facts, bias, threshold):
                evaluate_exactly(work, current, max(current.facts.top, 0))
                evaluate_exactly(work, trial, max(trial.facts.top, 0))
            _accept_or_refuse(sampler, bias, threshold)
        if (step + 1) % every == 0:
            facts, record = current.facts, records[step // every]
            if facts.error_bound:
                evaluate_exactly(work, current, facts.top)
            record[0], record[1], record[2] = facts.value, facts.links, facts.diameter


@kernel
def take_up(state: State, work: Workspace, links: Array) -> None:
    """Give an empty network its links, and evaluate it."""
    relink(state.network, links[:0], links)
    state.outcome.facts.links = list_links(state.network, state.outcome.links)
    state.sides.facts.known = False
    evaluate_exactly(work, state.outcome, np.int64(0))


@lean
def _propose(
    sampler: Sampler, law: Law, mix: Mix, bias: Bias, rng: Generator
) -> tuple[int, float, float]:
    """Make the trial network, and return the kind of move, its threshold, and a walk's κ.

    The threshold lacks the chance of the way back. It is inf if there is nothing to evaluate.
    """
    choice, log_uniform = rng.random(), math.log1p(-rng.random())
    if choice < mix.walks:
        log_factor, kappa = _propose_walk(sampler, law, bias, rng)
        return _WALK, log_uniform - log_factor, kappa
    choice -= mix.walks
    if choice < mix.shuffles:
        return _SHUFFLE, log_uniform - _propose_shuffle(sampler, law, rng), math.nan
    choice -= mix.shuffles
    if choice < mix.bursts:
        return _PLAIN, log_uniform - _propose_burst(sampler, law, bias, rng), math.nan
    kind = _AIMED if choice < mix.bursts + mix.aimed else _PLAIN
    return kind, log_uniform - _propose_one_change(sampler, law, kind, rng), math.nan


@lean_inlined
def _propose_one_change(sampler: Sampler, law: Law, kind: int, rng: Generator) -> float:
    """Make the paper's move or an aimed one. Return ln H without the term pick(G′)."""
    network, outcome, change = sampler.current.network, sampler.current.outcome, sampler.change
    log_factor = 0.0
    if kind == _AIMED:
        log_factor = aim(law, network, outcome, change, sampler.weights, rng)
        possible = log_factor > -math.inf
    elif law.kind == SAME_DEGREES:
        possible = swap_links(network, outcome.links[: outcome.facts.links], change, rng)
    else:
        possible = redraw_node(law, network, change, rng)
    if not possible:
        return -math.inf
    if not change.facts.removed + change.facts.added:
        apply(network, change)  # the links stay, and so does c_b
        return -math.inf
    copy_network(network, sampler.trial.network)
    apply(sampler.trial.network, change)
    return log_factor


@lean_inlined
def _propose_burst(sampler: Sampler, law: Law, bias: Bias, rng: Generator) -> float:
    """Make a burst, and return ln H."""
    whole = sampler.cut
    for node in range(len(whole.labels)):
        whole.labels[node], whole.fixed[node] = 0, False
    moved = _redraw_trial(sampler, law, draw_burst_length(len(whole.labels), bias, rng), rng)
    return 0.0 if moved else -math.inf


@lean_inlined
def _propose_shuffle(sampler: Sampler, law: Law, rng: Generator) -> float:
    """Make a shuffle. Return ln H without the term cut(G′)."""
    log_cut = _choose_cut(sampler, law, rng)
    if log_cut == -math.inf:
        return -math.inf
    if law.kind == SMALL_WORLD:
        mark_corridors(sampler.current.network, sampler.cut)
    moved = _redraw_trial(sampler, law, draw_shuffle_length(len(sampler.cut.labels), rng), rng)
    return -log_cut if moved else -math.inf


@lean_inlined
def _redraw_trial(sampler: Sampler, law: Law, moves: int, rng: Generator) -> bool:
    network = sampler.trial.network
    copy_network(sampler.current.network, network)
    return redraw_within(law, network, sampler.cut, sampler.change, sampler.scratch, moves, rng)


@lean
def _choose_cut(sampler: Sampler, law: Law, rng: Generator) -> float:
    """Fill in `sampler.cut`, and return ln cut(G), which is −inf if there is no bottleneck.

    In space, the nodes at the cut first get a move of their own.
    """
    network, outcome, sides = sampler.current
    if law.kind == SMALL_WORLD:
        return draw_arcs(network, outcome, sampler.cut, sampler.weights, rng)
    if not sides.facts.known:
        find_sides(outcome, sides, sampler.scratch)
    if not sides.facts.bottleneck:
        return -math.inf
    if law.kind == SPATIAL:
        nudge_cut(law, network, sides, sampler.change, rng)
    _copy_sides(sides, sampler.cut)
    return 0.0


@lean_inlined
def _log_cut_back(sampler: Sampler, law: Law) -> float:
    """Return ln cut(G′): the chance that a move from the trial network uses the same cut."""
    network, outcome, sides = sampler.trial
    if law.kind == SMALL_WORLD:
        return log_chance_of_arcs(network, outcome, sampler.cut, sampler.weights)
    find_sides(outcome, sides, sampler.scratch)
    return 0.0 if sides.facts.bottleneck and _same_cut(sides, sampler.cut) else -math.inf


@lean_inlined
def _propose_walk(sampler: Sampler, law: Law, bias: Bias, rng: Generator) -> tuple[float, float]:
    """Make a walk. Return ln H without the terms g(κ | G′) and cut(G′), and κ."""
    current, network, cut = sampler.current, sampler.trial.network, sampler.cut
    log_cut = _choose_cut(sampler, law, rng)
    if log_cut == -math.inf:
        return -math.inf, math.nan
    pairs, offset = pairs_across(cut), rng.standard_normal()
    kappa = current.outcome.facts.value / pairs + offset * kappa_spread(bias)
    copy_network(current.network, network)
    if not walk(law, network, cut, sampler.change, sampler.scratch, bias, kappa, rng):
        return -math.inf, math.nan
    gain = log_surrogate(bias, kappa * pairs_across(cut)) - log_surrogate(bias, kappa * pairs)
    log_g = -(offset**2) / 2
    return -gain - log_g - log_cut, kappa


@lean
def _prepare(sampler: Sampler, bias: Bias, threshold: float) -> tuple[int, float]:
    """List the trial's links. Return a guess at its top link, and the least c_b that can pass."""
    old, new = sampler.current.outcome, sampler.trial.outcome
    new.facts.links = list_links(sampler.trial.network, new.links)
    sampler.trial.sides.facts.known = False
    floor, top = bias.low, max(old.facts.top, 0)
    if bias.tilt > 0:
        floor = max(floor, old.facts.value - old.facts.error_bound + threshold / bias.tilt)
    return find_link(new, old.links[top, 0], old.links[top, 1]), floor


@lean
def _way_back(
    sampler: Sampler, law: Law, bias: Bias, kind: int, kappa: float, floor: float
) -> float:
    """Return what the chance of the reverse move adds to the threshold, which is never negative."""
    network, outcome, _ = sampler.trial
    value, error_bound = outcome.facts.value, outcome.facts.error_bound
    if value == math.inf or not floor - error_bound <= value <= bias.high + error_bound:
        return math.inf
    if kind == _AIMED:
        return -log_chance_back(law, network, outcome, sampler.change, sampler.weights)
    if kind == _PLAIN:
        return 0.0
    log_g = 0.0
    if kind == _WALK:
        log_g = -(((kappa - value / pairs_across(sampler.cut)) / kappa_spread(bias)) ** 2) / 2
    return -log_g - _log_cut_back(sampler, law)


@lean
def _too_close_to_call(old: OutcomeFacts, new: OutcomeFacts, bias: Bias, threshold: float) -> bool:
    """Whether rounding in single precision could change the decision."""
    margin = bias.tilt * (new.value - old.value) - threshold
    near_edge = min(new.value - bias.low, bias.high - new.value) < new.error_bound
    return bool(near_edge or abs(margin) < abs(bias.tilt) * (old.error_bound + new.error_bound))


@lean
def _accept_or_refuse(sampler: Sampler, bias: Bias, threshold: float) -> None:
    current, trial = sampler.current, sampler.trial
    old, new = current.outcome.facts.value, trial.outcome.facts.value
    if bias.low <= new <= bias.high and bias.tilt * (new - old) >= threshold:
        copy_network(trial.network, current.network)
        _copy_outcome(trial.outcome, current.outcome)
        _copy_sides(trial.sides, current.sides)


@lean_inlined
def _same_cut(one: Sides, other: Sides) -> bool:
    """Whether the labels agree, as they are or with the two sides swapped."""
    equal = swapped = True
    for node in range(len(one.labels)):
        label = one.labels[node]
        equal &= other.labels[node] == label
        swapped &= other.labels[node] == (CORE if label == CORE else 1 - label)
    return equal or swapped


@lean_inlined
def _copy_outcome(source: Outcome, target: Outcome) -> None:
    old, new = target.facts, source.facts
    old.links, old.value, old.error_bound = new.links, new.value, new.error_bound
    old.top, old.diameter = new.top, new.diameter
    for link in range(new.links):
        target.links[link, 0], target.links[link, 1] = source.links[link, 0], source.links[link, 1]
        target.loads[link], target.peaks[link] = source.loads[link], source.peaks[link]


@lean_inlined
def _copy_sides(source: Sides, target: Sides) -> None:
    old, new = target.facts, source.facts
    old.known, old.bottleneck = new.known, new.bottleneck
    for label in range(len(source.sizes)):
        target.sizes[label] = source.sizes[label]
    for node in range(len(source.labels)):
        target.labels[node], target.fixed[node] = source.labels[node], source.fixed[node]
