"""A control for the spatial tail, in which no load is computed and nothing is fitted.

Deep in the tail a network falls into sides of n and N − n nodes, and c_b ≈ n(N − n). Summed over
all links, the weight of the nodes' positions and sides is about

    W = Π (1 − p_ij) over pairs across  ·  Π (1 − q_i) over nodes,

where q_i = Π (1 − p_ij) over the other nodes of i's side. So no link crosses, and no node is alone.
The two or three links of the bottleneck add a factor that this model leaves open.

A chain keeps n fixed, and moves one node at a time to a random place, by the Metropolis rule. It
also notes how often that move would be accepted if the node changed sides. With those shares
A₊(n) and A₋(n), for joining and leaving the small side, detailed balance gives

    P(n + 1)/P(n) = (N − n) A₊(n) / [(n + 1) A₋(n + 1)].

After some sweeps it makes one such change, and goes on at the next n. If the border between the
sides lags behind n, a chain that climbs finds P too steep, and one that descends too flat.
"""

import math
from typing import NamedTuple, Self

import numpy as np
from numpy.random import Generator

from netres.common.arrays import Array, Floats
from netres.common.checkpoint import Checkpoint
from netres.common.compiled import kernel
from netres.common.seeds import generator
from netres.graphs.ensembles import Spatial
from netres.storage import Stored

FIRST_SHARE = 1 / 20
"""Of the nodes, on the small side where a climb begins."""
BURN_IN_SWEEPS = 200
DIRECTIONS = {"up": 1, "down": -1}


class Split(NamedTuple):
    positions: Array
    """A row of x and a row of y."""
    small: Array
    """Whether each node is on the small side."""
    misses: Array
    """1 − p_ij, and 1 on the diagonal."""
    alone: Array
    """q_i."""

    @classmethod
    def of(cls, ensemble: Spatial, positions: Floats, small: Array) -> Self:
        x, y = positions
        misses = 1 - ensemble.probabilities(np.hypot(x - x[:, None], y - y[:, None]))
        np.fill_diagonal(misses, 1)
        return cls(positions, small, misses, np.empty(len(small))).refreshed()

    def refreshed(self) -> Self:
        """Return the same state with q computed from scratch, so that its updates do not drift."""
        beside = np.where(self.small == self.small[:, None], self.misses, 1)
        return self._replace(alone=beside.prod(axis=0))

    def log_weight(self) -> float:
        """ln W from scratch: the plain twin of `weight_ratio`."""
        across = self.misses[self.small][:, ~self.small]
        return float(np.log(across).sum() + np.log1p(-self.alone).sum())


def side_counts(size: int) -> Array:
    """Return the values of n that the chains cover, in a network of that `size`."""
    return np.arange(max(round(FIRST_SHARE * size), 3), size // 2 + 1)


def split_chains(
    ensemble: Spatial, seed: int, direction: str, sweeps: int, repeats: int, checkpoint: Checkpoint
) -> Stored:
    """ln P(n) of independent chains, up to a constant each, from a small n to N/2."""
    counts, saved = side_counts(ensemble.size), checkpoint.load()
    curves = list(saved.arrays["curves"]) if saved else []
    for repeat in range(len(curves), repeats):
        rng = generator(seed, "split", ensemble.size, direction, sweeps, repeat)
        curves.append(log_probabilities(ensemble, counts, DIRECTIONS[direction], sweeps, rng))
        checkpoint.offer(lambda: ({}, {"curves": np.array(curves)}), repeat + 1, repeats)
    return Stored({}, {"counts": counts, "log_probabilities": np.array(curves)})


def log_probabilities(
    ensemble: Spatial, counts: Array, direction: int, sweeps: int, rng: Generator
) -> Floats:
    """A climb starts with the small side in a corner, and a descent with a straight border."""
    size, law = ensemble.size, (float(ensemble.amplitude), float(ensemble.exponent))
    positions, path = rng.random((2, size)), counts[::direction]
    reach = np.hypot(*positions) if direction > 0 else positions[0]
    split = Split.of(ensemble, positions, reach.argsort().argsort() < path[0])
    wander(split, *law, BURN_IN_SWEEPS * size, 0, rng)
    accepted: list[tuple[float, float]] = []
    for _ in path:
        split = split.refreshed()
        onward = direction if len(accepted) + 1 < len(path) else 0
        accepted.append(wander(split, *law, sweeps * size, onward, rng))
    joining, leaving = np.array(accepted)[::direction].T
    ratios = (size - counts[:-1]) * joining[:-1] / (counts[1:] * leaving[1:])
    return np.concatenate([[0], np.log(ratios).cumsum()])


@kernel
def wander(
    split: Split, amplitude: float, exponent: float, steps: int, onward: int, rng: Generator
) -> tuple[float, float]:
    """Take steps at fixed n, then change n by `onward`. Return A₊ and A₋."""
    size, small, xs, ys = len(split.small), split.small, split.positions[0], split.positions[1]
    misses, accepted, tried = np.empty(size), np.zeros(2), np.zeros(2)
    step, scale = 0, math.sqrt(size * math.pi) / exponent
    while step < steps or onward:
        # In turn and not at random, so that even one sweep tries both sides.
        node, x, y = step % size, rng.random(), rng.random()
        for other in range(size):
            dx, dy = xs[other] - x, ys[other] - y
            misses[other] = 1 + scale * math.sqrt(dx * dx + dy * dy)
        if exponent == 3:  # in a loop of its own, which the compiler can vectorise
            for other in range(size):
                misses[other] = 1 - amplitude / misses[other] ** 3
        else:
            for other in range(size):
                misses[other] = 1 - amplitude / misses[other] ** exponent
        misses[node], side = 1, small[node]
        step += 1
        if step <= steps:
            accepted[int(side)] += min(weight_ratio(split, node, not side, misses), 1)
            tried[int(side)] += 1
        elif side == (onward < 0):
            side = not side
        if rng.random() < weight_ratio(split, node, side, misses):
            onward *= side == small[node]
            _put(split, node, side, misses)
            xs[node], ys[node] = x, y
    return accepted[0] / tried[0], accepted[1] / tried[1]


@kernel
def weight_ratio(split: Split, node: int, side: bool, misses: Array) -> float:
    """W′/W if `node` goes to `side`, at a place with these chances of no link."""
    old, small, alone, was = split.misses[node], split.small, split.alone, split.small[node]
    gains, beside = np.empty(len(misses)), np.empty(len(misses))
    for other in range(len(misses)):
        # Each pair's chance of no link counts in q if it is on one side, and else in the cut.
        left = old[other] if small[other] == was else 1.0
        cut_before = 1.0 if small[other] == was else old[other]
        joined = misses[other] if small[other] == side else 1.0
        cut_after = 1.0 if small[other] == side else misses[other]
        gained = cut_after * (left - alone[other] * joined)
        gains[other], beside[other] = gained / (cut_before * left * (1 - alone[other])), joined
    gains[node] = (1 - product(beside)) / (1 - alone[node])
    return max(product(gains), 0.0)


@kernel
def product(terms: Array) -> float:
    """Return the product of the `terms`, in four strands that a processor can work on at once."""
    first = second = third = fourth = 1.0
    for group in range(len(terms) // 4):
        first, second = first * terms[4 * group], second * terms[4 * group + 1]
        third, fourth = third * terms[4 * group + 2], fourth * terms[4 * group + 3]
    for index in range(len(terms) - len(terms) % 4, len(terms)):
        first *= terms[index]
    return first * second * third * fourth


@kernel
def _alone_after(split: Split, other: int, node: int, side: bool, misses: Array) -> float:
    left = split.misses[node, other] if split.small[other] == split.small[node] else 1.0
    joined = misses[other] if split.small[other] == side else 1.0
    return float(split.alone[other] * joined / left)


@kernel
def _put(split: Split, node: int, side: bool, misses: Array) -> None:
    alone = 1.0
    for other in range(len(misses)):
        split.alone[other] = _alone_after(split, other, node, side, misses)
        split.misses[node, other] = split.misses[other, node] = misses[other]
        alone *= misses[other] if split.small[other] == side else 1.0
    split.small[node], split.alone[node] = side, alone
