"""The split model on one fixed set of positions, as the paper's text can also be read.

The weight W is that of `netres.transport.split_model`, but only the nodes' sides change. The border
between the sides then sticks wherever the nodes happen to be sparse, and a chain that climbs in n
does not find the best border for each n. So a run is made of several replicas, in which the first
factor of W, for no link across, is raised to powers from 1 down to where the border moves freely.
Neighbouring replicas exchange their states, which is parallel tempering.

Each replica walks over all n, under a bias that flattens its own P(n). A change of side has to
pass two Metropolis tests, one for each factor of W. If A₊(n) and A₋(n) are the shares of all
attempts at n that would join and leave the small side without the bias, then

    P(n + 1)/P(n) = A₊(n)/A₋(n + 1).

A run goes in stages, each twice as long as the one before, and each gives its own P(n). Stages and
independent runs that agree are the test of convergence.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from netres.common.arrays import Array, Floats, Integers
from netres.common.checkpoint import Checkpoint
from netres.common.compiled import kernel
from netres.common.seeds import generator
from netres.graphs.ensembles import Spatial
from netres.storage import Stored
from netres.transport.split_model import Split, product, side_counts

POWERS = np.array([1, 0.86, 0.74, 0.63, 0.54, 0.46])
"""Of the factor for no link across, one for each replica."""
STAGES = 4
BIAS_UPDATES = 20
"""In each stage."""
MEMORY = 0.9
"""The weight that older tallies keep at each update, so that the bias forgets a poor start."""
SWEEPS_PER_EXCHANGE = 2


class Couplings(NamedTuple):
    """What the positions decide, for each pair of nodes."""

    misses: Array
    """1 − p_ij, and 1 on the diagonal."""
    inverses: Array
    """1/(1 − p_ij)."""
    costs: Array
    """−ln(1 − p_ij), which a pair costs if the border runs between them."""


class Replicas(NamedTuple):
    """A row for each replica."""

    signs: Array
    """+1 for each node on the small side, and −1 for the others."""
    fields: Array
    """Σ_j costs_ij · signs_j."""
    alone: Array
    """q_i."""
    cut: Array
    """The cost of all pairs across."""
    order: Integers
    """The replica that has each of the powers."""


def fixed_chains(
    ensemble: Spatial, seed: int, positions: int, sweeps: int, repeats: int, checkpoint: Checkpoint
) -> Stored:
    """Return ln P(n) by run and stage, up to a constant each, on one set of positions.

    `positions` is the number of that set of the `ensemble`, which follows from the `seed`. The last
    stage of each of the `repeats` independent runs has so many `sweeps`. Finished runs are kept in
    the `checkpoint`.
    """
    identity, counts = ("fixed split", ensemble.size, positions), side_counts(ensemble.size)
    places = generator(seed, *identity).random((2, ensemble.size))
    lengths = [math.ceil(sweeps / 2**stage) for stage in reversed(range(STAGES))]
    saved = checkpoint.load()
    curves = list(saved.arrays["curves"]) if saved else []
    for repeat in range(len(curves), repeats):
        rng = generator(seed, *identity, repeat)
        curves.append(staged_log_probabilities(ensemble, places, counts, lengths, rng))
        checkpoint.offer(lambda: ({}, {"curves": np.array(curves)}), repeat + 1, repeats)
    arrays = {"counts": counts, "sweeps": np.array(lengths), "log_probabilities": np.array(curves)}
    return Stored({}, arrays)


def staged_log_probabilities(
    ensemble: Spatial, places: Floats, counts: Array, lengths: list[int], rng: Generator
) -> Floats:
    """Return ln P(n) at these `counts`, from each stage of one run.

    `places` has a row of x and a row of y for the nodes of the `ensemble`, and `lengths` has the
    sweeps of each stage. Each replica starts with a straight border, in a direction that `rng`
    draws. A stage as long as the first goes before it, and only finds the bias.
    """
    angles = rng.uniform(0, 2 * math.pi, len(POWERS))
    heights = np.column_stack([np.cos(angles), np.sin(angles)]) @ places
    starts = [Split.of(ensemble, places, row.argsort().argsort() < counts[-1]) for row in heights]
    misses = starts[0].misses
    couplings = Couplings(misses, 1 / misses, -np.log(misses))
    replicas = Replicas(
        signs=np.array([np.where(start.small, 1.0, -1.0) for start in starts]),
        fields=np.zeros(heights.shape),
        alone=np.array([start.alone for start in starts]),
        cut=np.zeros(len(POWERS)),
        order=np.arange(len(POWERS)),
    )
    _set_fields(replicas, couplings)
    # By power and n: the attempts, and the weights of those that would join and would leave.
    recent, curves = np.zeros((len(POWERS), len(counts), 3)), []
    for sweeps in [lengths[0], *lengths]:
        rounds, stage = (
            math.ceil(sweeps / BIAS_UPDATES / SWEEPS_PER_EXCHANGE),
            np.zeros_like(recent),
        )
        for _ in range(BIAS_UPDATES):
            # The second term drives a replica out of any range of n in which it has lingered.
            bias = -_log_probabilities(recent) - np.log1p(recent[:, :, 0])
            temper(replicas, couplings, bias, counts[0], rounds, new := np.zeros_like(recent), rng)
            recent, stage = MEMORY * recent + new, stage + new
        is_covered = stage[0, :, 0].all()
        curves.append(_log_probabilities(stage[0]) if is_covered else np.full(len(counts), np.nan))
    return np.array(curves[1:])


def _log_probabilities(tallies: Floats) -> Floats:
    """Return ln P(n) from the `tallies`. It is flat where they lack a change up or down."""
    attempts, joining, leaving = np.moveaxis(tallies, -1, 0)
    up, down = joining[..., :-1] * attempts[..., 1:], leaving[..., 1:] * attempts[..., :-1]
    steps = np.log(np.divide(up, down, out=np.ones_like(up), where=(up > 0) & (down > 0)))
    return np.asarray(np.insert(steps.cumsum(axis=-1), 0, 0, axis=-1))


@kernel
def temper(
    replicas: Replicas,
    couplings: Couplings,
    bias: Floats,
    lowest: int,
    rounds: int,
    tallies: Floats,
    rng: Generator,
) -> None:
    """Sweep all `replicas` and offer exchanges, for so many `rounds`, and add to the `tallies`.

    `bias` is the log of a weight, by power and by n from the `lowest` on.
    """
    order, cut, places = replicas.order, replicas.cut, np.empty(len(POWERS), np.int64)
    for _ in range(rounds):
        for rank in range(len(POWERS)):
            places[rank] = _sweep(replicas, couplings, rank, bias[rank], lowest, tallies[rank], rng)
        for cold in range(len(POWERS) - 1):
            warm = cold + 1
            gain = (POWERS[cold] - POWERS[warm]) * (cut[order[cold]] - cut[order[warm]])
            gain += bias[cold, places[warm]] - bias[cold, places[cold]]
            gain += bias[warm, places[cold]] - bias[warm, places[warm]]
            if rng.random() < math.exp(gain):
                order[cold], order[warm] = order[warm], order[cold]
                places[cold], places[warm] = places[warm], places[cold]


@kernel
def _sweep(
    replicas: Replicas,
    couplings: Couplings,
    rank: int,
    bias: Floats,
    lowest: int,
    tallies: Floats,
    rng: Generator,
) -> int:
    """Offer random nodes the other side, in the replica of that `rank`. Return its n − `lowest`."""
    (misses, inverses, costs), own = couplings, replicas.order[rank]
    signs, fields, alone = replicas.signs[own], replicas.fields[own], replicas.alone[own]
    size, cut = len(signs), replicas.cut[own]
    after, terms, place = np.empty(size), np.empty(size), -lowest
    for node in range(size):
        terms[node] = 1 - alone[node]
        place += signs[node] > 0
    linked = product(terms)
    for _ in range(SWEEPS_PER_EXCHANGE * size):
        node = int(rng.random() * size)
        sign, rise = signs[node], signs[node] * fields[node]
        tallies[place, 0] += 1
        onward = place - int(sign)
        if not 0 <= onward < len(bias) or POWERS[rank] * rise > rng.standard_exponential():
            continue
        for other in range(size):
            left, joined = inverses[node, other], misses[node, other]
            after[other] = alone[other] * (left if signs[other] == sign else joined)
            terms[other] = 1 - after[other]
        after[node] = alone[node] * math.exp(rise)
        terms[node] = 1 - after[node]
        linked_after = max(product(terms), 0.0)
        tallies[place, 1 + (sign > 0)] += min(linked_after / linked, 1)
        if rng.random() * linked < linked_after * math.exp(bias[onward] - bias[place]):
            for other in range(size):
                alone[other] = after[other]
                fields[other] -= 2 * sign * costs[node, other]
            signs[node], place, linked, cut = -sign, onward, linked_after, cut + rise
    replicas.cut[own] = cut
    return place


@kernel
def _set_fields(replicas: Replicas, couplings: Couplings) -> None:
    """Sum in a fixed order, which a matrix product would leave to the processor."""
    for own in range(len(replicas.cut)):
        signs = replicas.signs[own]
        for node in range(len(signs)):
            for other in range(len(signs)):
                replicas.fields[own, node] += couplings.costs[node, other] * signs[other]
                replicas.cut[own] += couplings.costs[node, other] * (signs[node] > signs[other])
