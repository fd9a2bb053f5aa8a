"""The Metropolis–Hastings chain.

Proposals are evaluated in single precision. Whenever that could tip a decision, and whenever a
value is recorded, it is redone in double precision: the chain is that of the exact c_b.
"""

import math
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.random import Generator

from netres.common.arrays import Array
from netres.common.compiled import kernel
from netres.rare.chain import Bias
from netres.transport.engine.aimed import aim, log_chance_back
from netres.transport.engine.capacity import (
    Outcome,
    Workspace,
    evaluate,
    evaluate_exactly,
    find_link,
)
from netres.transport.engine.lean import lean, lean_inlined
from netres.transport.engine.moves import SAME_DEGREES, Law, redraw_node, swap_links
from netres.transport.engine.network import Change, Network, apply, copy_network, list_links, relink
from netres.transport.engine.sides import Scratch, Sides, find_sides, pairs_across
from netres.transport.engine.walk import log_surrogate, walk

_PLAIN, _AIMED, _WALK = range(3)


class State(NamedTuple):
    network: Network
    outcome: Outcome
    sides: Sides

    @classmethod
    def allocate(cls, size: int, most_links: int) -> Self:
        return cls(Network.allocate(size), Outcome.allocate(most_links), Sides.allocate(size))


class Mix(NamedTuple):
    """The shares of the steps that are walks and aimed moves. The rest are the paper's move."""

    walks: float
    aimed: float


class Sampler(NamedTuple):
    current: State
    trial: State
    walked: Sides
    change: Change
    work: Workspace
    scratch: Scratch
    weights: Array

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
        # The trial is accepted if the log of its bias exceeds the present one by `needed`.
        kind, needed, kappa = _propose(sampler, law, mix, bias, rng)
        if needed < math.inf:
            guess, floor = _prepare(sampler, bias, needed)
            if not evaluate(work, work.rough, trial, guess, floor):
                evaluate_exactly(work, trial, guess)
            needed += _way_back(sampler, law, bias, kind, kappa, floor)
        if needed < math.inf:
            if _in_doubt(current.facts, trial.facts, bias, needed):
                evaluate_exactly(work, current, max(current.facts.top, 0))
                evaluate_exactly(work, trial, max(trial.facts.top, 0))
            _settle(sampler, bias, needed)
        if (step + 1) % every == 0:
            facts, record = current.facts, records[step // every]
            if facts.doubt:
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
    """Make the trial network. Returns the kind of move; the gain that it needs, as far as the way
    there decides it, or inf if there is nothing to judge; and a walk's κ."""
    pick, luck = rng.random(), math.log1p(-rng.random())
    if pick < mix.walks:
        needed, kappa = _propose_walk(sampler, law, bias, rng)
        return _WALK, luck + needed, kappa
    network, outcome, change = sampler.current.network, sampler.current.outcome, sampler.change
    kind, needed = _PLAIN, 0.0
    if pick < mix.walks + mix.aimed:
        kind, needed = _AIMED, -aim(law, network, outcome, change, sampler.weights, rng)
    elif law.kind == SAME_DEGREES:
        if not swap_links(network, outcome.links[: outcome.facts.links], change, rng):
            needed = math.inf
    elif not redraw_node(law, network, change, rng):
        needed = math.inf
    if needed < math.inf and not change.facts.removed + change.facts.added:
        apply(network, change)  # the links stay, and so does c_b
        needed = math.inf
    if needed < math.inf:
        copy_network(network, sampler.trial.network)
        apply(sampler.trial.network, change)
    return kind, luck + needed, math.nan


@lean_inlined
def _propose_walk(sampler: Sampler, law: Law, bias: Bias, rng: Generator) -> tuple[float, float]:
    current, network, walked = sampler.current, sampler.trial.network, sampler.walked
    if not current.sides.facts.known:
        find_sides(current.outcome, current.sides, sampler.scratch)
    if not current.sides.facts.bottleneck:
        return math.inf, math.nan
    # κ is drawn around its present value, and the way back has to draw the same.
    pairs, offset = pairs_across(current.sides), rng.standard_normal()
    kappa = current.outcome.facts.value / pairs + offset * _kappa_spread(bias)
    steps = int(4 * len(walked.labels) ** (1 - rng.random() / 2))
    copy_network(current.network, network)
    _copy_sides(current.sides, walked)
    if not walk(law, network, walked, sampler.change, sampler.scratch, bias, kappa, steps, rng):
        return math.inf, math.nan
    gain = log_surrogate(bias, kappa * pairs_across(walked)) - log_surrogate(bias, kappa * pairs)
    return gain - offset**2 / 2, kappa


@lean_inlined
def _kappa_spread(bias: Bias) -> float:
    return 0.2 * (1 - bias.low / bias.high)


@lean
def _prepare(sampler: Sampler, bias: Bias, needed: float) -> tuple[int, float]:
    """List the trial's links. Returns a guess at its top link, and a c_b too low to be accepted."""
    old, new = sampler.current.outcome, sampler.trial.outcome
    new.facts.links = list_links(sampler.trial.network, new.links)
    sampler.trial.sides.facts.known = False
    floor, top = bias.low, max(old.facts.top, 0)
    if bias.tilt > 0:
        floor = max(floor, old.facts.value - old.facts.doubt + needed / bias.tilt)
    return find_link(new, old.links[top, 0], old.links[top, 1]), floor


@lean
def _way_back(
    sampler: Sampler, law: Law, bias: Bias, kind: int, kappa: float, floor: float
) -> float:
    """What the chance of the reverse move adds to the gain needed: never less than nothing."""
    network, outcome, sides = sampler.trial
    value, doubt = outcome.facts.value, outcome.facts.doubt
    if value == math.inf or not floor - doubt <= value <= bias.high + doubt:
        return math.inf
    if kind == _AIMED:
        return -log_chance_back(law, network, outcome, sampler.change, sampler.weights)
    if kind == _WALK:
        find_sides(outcome, sides, sampler.scratch)
        if not (sides.facts.bottleneck and _same_cut(sides, sampler.walked)):
            return math.inf
        return float((kappa - value / pairs_across(sides)) / _kappa_spread(bias)) ** 2 / 2
    return 0.0


@lean
def _in_doubt(old: Any, new: Any, bias: Bias, needed: float) -> bool:
    margin = bias.tilt * (new.value - old.value) - needed
    near_edge = min(new.value - bias.low, bias.high - new.value) < new.doubt
    return bool(near_edge or abs(margin) < abs(bias.tilt) * (old.doubt + new.doubt))


@lean
def _settle(sampler: Sampler, bias: Bias, needed: float) -> None:
    current, trial = sampler.current, sampler.trial
    old, new = current.outcome.facts.value, trial.outcome.facts.value
    if bias.low <= new <= bias.high and bias.tilt * (new - old) >= needed:
        copy_network(trial.network, current.network)
        _copy_outcome(trial.outcome, current.outcome)
        _copy_sides(trial.sides, current.sides)


@lean_inlined
def _same_cut(one: Sides, other: Sides) -> bool:
    equal = 0
    for node in range(len(one.labels)):
        equal += one.labels[node] == other.labels[node]
    return equal in (0, len(one.labels))


@lean_inlined
def _copy_outcome(source: Outcome, target: Outcome) -> None:
    old, new = target.facts, source.facts
    old.links, old.value, old.doubt = new.links, new.value, new.doubt
    old.top, old.diameter = new.top, new.diameter
    for link in range(new.links):
        target.links[link, 0], target.links[link, 1] = source.links[link, 0], source.links[link, 1]
        target.loads[link], target.peaks[link] = source.loads[link], source.peaks[link]


@lean_inlined
def _copy_sides(source: Sides, target: Sides) -> None:
    old, new = target.facts, source.facts
    old.known, old.bottleneck, old.nodes = new.known, new.bottleneck, new.nodes
    for node in range(len(source.labels)):
        target.labels[node], target.ports[node] = source.labels[node], source.ports[node]
