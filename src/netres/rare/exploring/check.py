"""Tests a model's move against its draws, and measures how fast the move forgets its start.

Many unbiased chains start from independent draws. If the move is reversible with respect to the
draws, a chain's first and last states are exchangeable, however slowly it mixes. So the change d
in any score is as likely to have one sign as the other, and by Hoeffding's inequality

    P(|Σd| > t·√Σd²) ≤ 2·exp(−t²/2),

whatever the distribution of d. The scores are each record's rank, which shows a shift, and that
rank's distance from the middle, which shows a change of width.
"""

import math
from collections.abc import Sequence
from functools import partial

import numpy as np
from numpy.random import Generator

from netres.common.arrays import Floats
from netres.errors import NetresError
from netres.rare.chain import Bias, Chain
from netres.rare.gluing.levels import LAST_BITS, ROUNDING, levels_of
from netres.rare.runner import Block, Runner

CHAINS, CHAINS_ON_SUSPICION, CHAINS_IF_PROVEN = 512, 2048, 256
"""512 chains catch a link probability of 0.30 in place of 0.25, on 16 nodes."""
SUSPICIOUS = 2.7
"""A score with a larger t proves nothing, but the test is then repeated with many more chains."""
FALSE_ALARMS = 1e-4
"""The most that a right move risks of being refused, over both tests and all their scores."""
LENGTHS = 10
"""The chains double in length so often at most, from a quarter of a sweep."""
FORGOTTEN = 0.4
"""The correlation of first and last states at which the chains have run long enough."""
FROZEN_SWEEPS = 16
"""A record that no chain has changed after so many sweeps is one that the move conserves."""


def relaxation_steps(
    runner: Runner, size: int, names: Sequence[str], is_proven: bool = False
) -> float:
    """The steps in which the observable and the last record forget their start by a factor e.

    `names` are those of all records. Raises an error if the move does not fit the draws. A
    move that `is_proven` by netres's own tests needs fewer chains.
    """
    steps, asymmetry = _tested(runner, size, names, CHAINS_IF_PROVEN if is_proven else CHAINS)
    if asymmetry > SUSPICIOUS and not is_proven:
        steps, _ = _tested(runner, size, names, CHAINS_ON_SUSPICION)
    return steps


def _tested(runner: Runner, size: int, names: Sequence[str], chains: int) -> tuple[float, float]:
    """Return the relaxation time, and the largest t among the scores of the longest chains."""
    runner.expected_blocks = runner.blocks + 4 * chains
    ends = [runner.draw(1) for _ in range(chains)]
    first, steps = _records(ends), 0
    runner.run(partial(_repeated, runner.chain, ends))
    has_changed = np.zeros(len(names), bool)
    limit = math.sqrt(2 * math.log(2 * 2 * 2 * len(names) * LENGTHS / FALSE_ALARMS))
    for _ in range(LENGTHS):
        more = steps or math.ceil(size / 4)
        ends, steps = [runner.advance(end, Bias(), more, more) for end in ends], steps + more
        last, memories, asymmetries = _records(ends), [], []
        for column, name in enumerate(names):
            ranks = _ranks(np.stack([first[:, column], last[:, column]]))
            asymmetries.append(max(_asymmetry(ranks), _asymmetry(abs(ranks))))
            if asymmetries[-1] > limit:
                raise NetresError(_disagreement(name, first[:, column], last[:, column], steps))
            has_changed[column] |= (ranks[0] != ranks[1]).any()
            if np.ptp(ranks) and not has_changed[column] and steps >= FROZEN_SWEEPS * size:
                raise NetresError(
                    f"`move` cannot reach all that `draw` gives: the draws differ in their {name}, "
                    f"which never changed in {chains} chains of {steps} steps"
                )
            memories.append(_correlation(ranks))
        if (memory := max(memories[0], memories[-1])) < FORGOTTEN:
            break
    # Chance blurs a correlation near 0 or 1 too much for its logarithm to mean anything.
    return steps / -math.log(min(max(memory, 0.1), 0.7)), max(asymmetries)


def _repeated(chain: Chain, blocks: Sequence[Block], rng: Generator) -> Floats:
    """Each block starts by loading a state, which must not change its value."""
    noise = ROUNDING * float(np.ptp([block.value for block in blocks]))
    for block in blocks:
        chain.load(block.state)
        if not math.isclose(chain.value, block.value, rel_tol=LAST_BITS, abs_tol=noise):
            raise NetresError(
                f"`observe` gave {block.value:.12g} and then {chain.value:.12g} for one state. It "
                "must not be random, unless it takes its numbers from a parameter named `rng`, or "
                "depend on anything that is not stored with the state."
            )
    return blocks[-1].records


def _records(blocks: Sequence[Block]) -> Floats:
    return np.array([block.records[-1] for block in blocks])


def _ranks(values: Floats) -> Floats:
    """Among all the values, with ties sharing theirs, from −1/2 to 1/2."""
    is_finite = np.isfinite(flat := values.ravel())
    index = np.zeros(len(flat), int)
    if is_finite.any():
        index[is_finite] = 1 + levels_of(flat[is_finite], integer=False)[1]
    counts = np.bincount(index)
    middles = (np.cumsum(counts) - counts / 2) / len(flat) - 0.5
    return np.asarray(middles[index].reshape(values.shape))


def _asymmetry(scores: Floats) -> float:
    changes = scores[1] - scores[0]
    return float(abs(changes.sum()) / (np.linalg.norm(changes) or 1))


def _correlation(ranks: Floats) -> float:
    return float((ranks[0] * ranks[1]).mean() / ((ranks**2).mean() or 1))


def _disagreement(name: str, first: Floats, last: Floats, steps: int) -> str:
    drawn, moved = (f"{part.mean():.4g} (spread {part.std():.2g})" for part in (first, last))
    return (
        f"`move` and `draw` disagree: the mean {name} is {drawn} in the draws, and {moved} after "
        f"{steps} unbiased steps from them. The move must be in detailed balance with `draw`."
    )
