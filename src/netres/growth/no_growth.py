"""The control without growth: the links of a random network move, one at a time, under Eq. (2).

Random networks are unstable, so λmax ≥ 0 is not refused. `netres.growth.plain` has the twin.
"""

import math

import numpy as np
from numpy.random import Generator

from netres.common.arrays import Array, Integers
from netres.common.checkpoint import Checkpoint, Snapshot
from netres.common.compiled import kernel
from netres.common.seeds import generator
from netres.growth.model import degree_counts, jacobian
from netres.growth.polynomials import with_column
from netres.growth.roots import allowed_rise, audit, exact_from_links, integer_lambda_max
from netres.growth.spectrum import lambda_max

BLOCK_STEPS = 10_000
"""The degrees are sampled, and the run can be saved, after each block."""
RANDOM_NETWORKS = 1000


def random_links(size: int, rng: Generator) -> tuple[Integers, Integers, Integers]:
    """Tails, heads and signs of the paper's 4(N − 1) links, half of them negative."""
    count = 4 * (size - 1)
    tails, heads = rng.permutation(np.argwhere(~np.eye(size, dtype=bool)))[:count].T
    return tails.copy(), heads.copy(), np.resize([1, -1], count)


def run_control(
    size: int, beta: float, steps: int, rng: Generator, checkpoint: Checkpoint
) -> dict[str, Array]:
    """The last links, and for each block its λmax and its count of nodes by in-degree."""
    tails, heads, signs = random_links(size, rng)
    blocks = math.ceil(steps / BLOCK_STEPS)
    state: dict[str, Array] = {
        "tails": tails,
        "heads": heads,
        "in_degrees": np.zeros((blocks, size), np.int16),
        "lambda_max": np.zeros(blocks),
    }
    done = 0
    if saved := checkpoint.load():
        state, done = saved.arrays, saved.header["done"]
        rng.bit_generator.state = saved.header["generator"]

    def snapshot() -> Snapshot:
        return {"done": done, "generator": rng.bit_generator.state}, state

    while done < blocks:
        length = min(BLOCK_STEPS, steps - done * BLOCK_STEPS)
        value = move_links(size, state["tails"], state["heads"], signs, beta, length, rng)
        state["lambda_max"][done] = value
        state["in_degrees"][done] = degree_counts(state["heads"], size)
        done += 1
        checkpoint.offer(snapshot, done, blocks)
    return dict(sorted(state.items()))


def move_links(
    size: int, tails: Integers, heads: Integers, signs: Integers, beta: float, steps: int,
    rng: Generator,
) -> float:  # fmt: skip
    """Changes `tails` and `heads`, and returns the last λmax."""
    current = lambda_max(jacobian(size, tails, heads, signs.astype(float)))
    compact = tails.astype(np.uint32), heads.astype(np.uint32)
    current = _walk(size, *compact, signs, current, float(beta), steps, rng)
    tails[:], heads[:] = compact
    audit(current, jacobian(size, tails, heads, signs.astype(float)))
    return current


@kernel
def _walk(
    size: int, tails: Array, heads: Array, signs: Integers, current: float, beta: float,
    steps: int, rng: Generator,
) -> float:  # fmt: skip
    """Between steps, `polynomial`, `weights` and `linked` all describe the links as they are."""
    polynomial, weights = np.zeros(size + 1, np.uint64), np.zeros(len(signs), np.uint64)
    linked = np.zeros((size, size), np.bool_)
    polynomial[0] = 1
    for link in range(len(signs)):
        polynomial = _set_weight(polynomial, tails, heads, weights, link, signs[link])
        linked[tails[link], heads[link]] = True

    for _ in range(steps):
        link = int(rng.random() * len(tails))
        tail, head = old_tail, old_head = int(tails[link]), int(heads[link])
        while tail == head or linked[tail, head]:
            tail, head = int(rng.random() * size), int(rng.random() * size)
        ceiling = current + allowed_rise(beta, rng)
        proposed = _set_weight(polynomial, tails, heads, weights, link, np.int64(0))
        tails[link], heads[link] = tail, head
        proposed = _set_weight(proposed, tails, heads, weights, link, signs[link])
        value = integer_lambda_max(proposed, ceiling)
        if math.isnan(value):
            value = exact_from_links(size, tails, heads, signs)
        if value < ceiling:
            polynomial, current = proposed, value
            linked[old_tail, old_head], linked[tail, head] = False, True
        else:
            tails[link], heads[link] = old_tail, old_head
    return current


@kernel
def _set_weight(
    polynomial: Array, tails: Array, heads: Array, weights: Array, link: int, weight: np.int64
) -> Array:
    """Give a link a new weight, and return the new polynomial."""
    column = np.zeros(len(polynomial) - 1, np.uint64)
    column[heads[link]] = np.uint64(weight) - weights[link]
    changed = with_column(polynomial, tails, heads, weights, int(tails[link]), column)
    weights[link] = weight
    return changed


def control_and_random(
    seed: int, size: int, beta: float, steps: int, checkpoint: Checkpoint
) -> dict[str, Array]:
    """The control's records, and the in-degrees of random networks to compare them with."""
    rng = generator(seed, "no_growth", size, beta)
    starts = [degree_counts(random_links(size, rng)[1], size) for _ in range(RANDOM_NETWORKS)]
    chain = run_control(size, beta, steps, rng, checkpoint)
    return {**chain, "random_in_degrees": np.array(starts)}
