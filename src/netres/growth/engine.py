"""The compiled growth loop. `netres.growth.plain` is its twin.

Eq. (2)'s random number is drawn first and turned into a ceiling for λmax. A node that closes no
cycle adds the eigenvalue −1 and nothing else. Any other node joins some strong components into
one, whose polynomial follows from theirs; most refusals then take a few Newton steps. A stands
for M + I throughout.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from netres.common.arrays import Array, Floats, Integers
from netres.common.compiled import kernel
from netres.growth.components import Component, component_of
from netres.growth.model import MOST_RESTARTS, SIGNS, Model, Network
from netres.growth.paths import Paths, extend_paths, shortest_cycles, unlinked
from netres.growth.polynomials import multiply_by, with_last_node
from netres.growth.roots import (
    allowed_rise,
    exact_from_links,
    integer_lambda_max,
    only_nilpotent_fits,
)
from netres.growth.weighted import weighted_lambda_max


class Rules(NamedTuple):
    """A Model, as Numba can take it."""

    start_size: int
    patience: int
    weighted: bool
    squared: bool
    paired: bool
    selected: bool
    acyclic: bool
    metropolis: bool
    beta: float
    ceiling: float


class State(NamedTuple):
    partners: Integers
    weights: Floats
    """Four per node."""
    residues: Array
    """The weights modulo 2⁶⁴. Real ones have odd stand-ins, which show the terms that vanish."""
    coefficients: Array
    """The k-th oldest node of a strong component keeps the coefficient of xᵏ in its polynomial."""
    newest: Integers
    """The newest node of each node's strong component, which names it; −1 if it is on no cycle."""
    lambdas: Floats
    """λmax of each node's strong component."""


def grow(model: Model, rng: Generator) -> Network:
    """Grow one network: the same that `netres.growth.plain.grow` gives for this generator."""
    size, proposals = model.size, 0
    rules = Rules(
        start_size=model.start_size,
        patience=model.patience,
        weighted=model.links != "signed",
        squared=model.links == "squared",
        paired=model.attachment == "paired",
        selected=model.rule != "unselected",
        acyclic=model.rule == "acyclic",
        metropolis=model.rule == "metropolis",
        beta=float(model.beta),
        ceiling=float(model.cutoff) if model.rule == "cutoff" else 0.0,
    )
    for restarts in range(MOST_RESTARTS):
        state = State(
            partners=np.zeros((size, 4), np.int64),
            weights=np.zeros(4 * size),
            residues=np.zeros(4 * size, np.uint64),
            coefficients=np.zeros(size, np.uint64),
            newest=np.full(size, -1),
            lambdas=np.full(size, -1.0),
        )
        finished, tried = _attempt(state, unlinked(size), rules, rng)
        proposals += tried
        if finished:
            value = float(state.lambdas.max()) if rules.selected else math.nan
            weights = state.weights.reshape(size, 4)
            return Network(state.partners, weights, value, proposals, restarts)
    raise model.stuck()


@kernel
def _attempt(state: State, paths: Paths, rules: Rules, rng: Generator) -> tuple[bool, int]:
    """Grow to full size or to a dead end. Returns which, and the number of proposals."""
    partners, whole_without_2_cycles = state.partners, not (rules.weighted or rules.paired)
    node, current, refusals, proposals = rules.start_size, -1.0, 0, 0
    while node < len(partners) and refusals < rules.patience:
        proposals += 1
        _draw_partners(partners[node], node, rules.paired, rng)
        _draw_weights(state, node, rules, rng)
        ceiling = rules.ceiling
        if rules.metropolis:
            ceiling = min(ceiling, current + allowed_rise(rules.beta, rng))
        if rules.selected:
            closes_cycle, signs = shortest_cycles(paths, partners, node)
            if closes_cycle:
                # Shortest cycles whose signs do not cancel give a power of A a trace.
                ends_nilpotency = whole_without_2_cycles and current == -1 and signs != 0
                if rules.acyclic or (ends_nilpotency and only_nilpotent_fits(node + 1, ceiling)):
                    refusals += 1
                    continue
                component = component_of(paths.lengths, partners, node, rules.start_size)
                if not _join(state, component, rules.weighted, ceiling):
                    refusals += 1
                    continue
                current = state.lambdas.max()
            extend_paths(paths, partners, node)
        node, refusals = node + 1, 0
    return node == len(partners), proposals


@kernel
def _draw_partners(chosen: Integers, node: int, paired: bool, rng: Generator) -> None:
    slot = 0
    while slot < 4:
        chosen[slot] = int(rng.random() * node)
        taken = False
        for earlier in range(2 if paired and slot >= 2 else 0, slot):
            taken |= chosen[earlier] == chosen[slot]
        slot += not taken


@kernel
def _draw_weights(state: State, node: int, rules: Rules, rng: Generator) -> None:
    for slot in range(4):
        strength = 1 - rng.random() if rules.weighted else 1.0
        weight = SIGNS[slot] * (strength * strength if rules.squared else strength)
        state.weights[4 * node + slot] = weight
        state.residues[4 * node + slot] = int(weight * 2.0**53 if rules.weighted else weight) | 1


@kernel
def _join(state: State, component: Component, weighted: bool, ceiling: float) -> bool:
    """Enter the component if its λmax is below the ceiling, as that of all the others is."""
    members, tails, heads, slots = component
    polynomial, weights = _polynomial(state, component), _picked(state.weights, slots)
    if weighted:
        first_cycles = _picked(state.newest, members).max() < 0
        value = weighted_lambda_max(polynomial, tails, heads, weights, first_cycles, ceiling)
    else:
        value = integer_lambda_max(polynomial, ceiling)
    if math.isnan(value):
        value = exact_from_links(len(members), tails, heads, weights)
    if value >= ceiling:
        return False
    for place in range(len(members)):
        member = members[place]
        state.newest[member], state.lambdas[member] = members[-1], value
        state.coefficients[member] = polynomial[place + 1]
    return True


@kernel
def _polynomial(state: State, component: Component) -> Array:
    """The product over the components that are joined, updated for the new node's out-links."""
    members, tails, heads, slots = component
    size, weights = len(members), _picked(state.residues, slots)
    newest, coefficients = state.newest, state.coefficients
    product, factor = np.zeros(size + 1, np.uint64), np.zeros(size + 1, np.uint64)
    product[0] = factor[0] = 1
    for name in members[:-1]:
        if newest[name] == name:
            length = 1
            for member in members[:-1]:
                if newest[member] == name:
                    factor[length] = coefficients[member]
                    length += 1
            multiply_by(product, factor[:length])
    return with_last_node(product, tails, heads, weights)


@kernel
def _picked(values: Array, places: Integers) -> Array:
    picked = np.empty(len(places), values.dtype)  # values[places] is slow to compile
    for index in range(len(places)):
        picked[index] = values[places[index]]
    return picked
