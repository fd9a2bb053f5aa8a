"""The model as the paper states it, one eigenvalue problem per proposal.

The compiled engines draw the same random numbers, so they must arrive at the same networks.
"""

import math
from collections.abc import Callable

import numpy as np
from numpy.random import Generator

from netres.common.arrays import Floats, Integers
from netres.growth.model import MOST_RESTARTS, SIGNS, Model, Network, jacobian
from netres.growth.spectrum import lambda_max

Solver = Callable[[Floats], float]


def grow(model: Model, rng: Generator, solver: Solver = lambda_max) -> Network:
    """Steps (i) to (iii), started again after each dead end."""
    proposals = 0
    for restarts in range(MOST_RESTARTS):
        partners, weights = np.zeros((model.size, 4), np.int64), np.zeros((model.size, 4))
        matrix, current = -np.eye(model.size), -1.0
        node, refusals = model.start_size, 0
        while node < model.size and refusals < model.patience:
            proposals += 1
            partners[node], weights[node] = _propose(model, node, rng)
            matrix[node, :node] = matrix[:node, node] = 0
            matrix[node, partners[node, :2]] = weights[node, :2]
            matrix[partners[node, 2:], node] = weights[node, 2:]
            proposed = _if_accepted(model, matrix[: node + 1, : node + 1], current, rng, solver)
            if proposed is None:
                refusals += 1
            else:
                node, current, refusals = node + 1, proposed, 0
        if node == model.size:
            return Network(partners, weights, current, proposals, restarts)
    raise model.stuck()


def move_links(
    size: int, tails: Integers, heads: Integers, signs: Integers, beta: float, steps: int,
    rng: Generator,
) -> float:  # fmt: skip
    """The control without growth. Changes `tails` and `heads`, and returns the last λmax."""
    current = lambda_max(jacobian(size, tails, heads, signs.astype(float)))
    for _ in range(steps):
        link = int(rng.random() * len(tails))
        before = tail, head = tails[link], heads[link]
        while tail == head or np.any((tails == tail) & (heads == head)):
            tail, head = int(rng.random() * size), int(rng.random() * size)
        tails[link], heads[link] = tail, head
        proposed = lambda_max(jacobian(size, tails, heads, signs.astype(float)))
        if _passes_eq_2(proposed - current, beta, rng):
            current = proposed
        else:
            tails[link], heads[link] = before
    return current


def _propose(model: Model, node: int, rng: Generator) -> tuple[list[int], Floats]:
    partners: list[int] = []
    while len(partners) < 4:
        taken = partners[2:] if model.attachment == "paired" and len(partners) >= 2 else partners
        if (partner := int(rng.random() * node)) not in taken:
            partners.append(partner)
    strengths = np.ones(4) if model.links == "signed" else 1 - rng.random(4)
    return partners, SIGNS * (strengths * strengths if model.links == "squared" else strengths)


def _if_accepted(
    model: Model, matrix: Floats, current: float, rng: Generator, solver: Solver
) -> float | None:
    if model.rule == "unselected":
        return math.nan
    if model.rule == "acyclic":
        reachable = np.linalg.matrix_power(matrix != 0, len(matrix))
        return None if np.any(reachable[-1, :-1] & reachable[:-1, -1]) else -1.0
    proposed = solver(matrix)
    if model.rule == "cutoff":
        return proposed if proposed < model.cutoff else None
    return proposed if _passes_eq_2(proposed - current, model.beta, rng) and proposed < 0 else None


def _passes_eq_2(rise: float, beta: float, rng: Generator) -> bool:
    return rng.random() < math.exp(-beta * max(rise, 0))
