"""The exact distribution of the size of the largest component of an Erdős–Rényi graph."""

import math

import numpy as np
from scipy.special import gammaln, logsumexp


def log_connected(size, chance):
    """By number of nodes, up to `size`. All terms are positive, so none cancels at any depth.

    A search from one node gives each found node a turn, at which it finds a binomial number of the
    rest. The graph is connected if the search never runs out of found nodes.
    """
    miss, logs = math.log1p(-chance), np.zeros(size + 1)
    factorials = gammaln(np.arange(size + 1) + 1)
    # By the number of nodes found so far: the chance of their turns, over their orderings.
    weights = np.where(np.arange(size) == 0, 0.0, -np.inf)
    new = np.arange(size)[:, None] - np.arange(size)
    for turn in range(size - 1):
        at_turn = np.where(new >= 0, new * (math.log(chance) + turn * miss), -np.inf)
        weights = logsumexp(at_turn - factorials[abs(new)] + weights, axis=1)
        weights[: turn + 1] = -np.inf
        logs[turn + 2] = weights[turn + 1] + factorials[turn + 1]
    return logs


def log10_largest_component(size, mean_degree):
    """Indexed by the component's size less one."""
    chance, sizes = mean_degree / (size - 1), np.arange(1, size + 1)
    miss = math.log1p(-chance)
    # A partition's probability is N!·(1 − p)^(N²/2) times this for each part, over symmetries.
    parts = log_connected(size, chance)[1:] - gammaln(sizes + 1) - miss * sizes**2 / 2
    smaller, logs = np.where(np.arange(size + 1) == 0, 0.0, -np.inf), []
    for largest, part in zip(sizes, parts, strict=True):
        with_some = np.full(size + 1, -np.inf)
        for count in range(1, size // largest + 1):
            rest = smaller[: size + 1 - count * largest] + count * part - gammaln(count + 1)
            with_some[count * largest :] = np.logaddexp(with_some[count * largest :], rest)
        logs.append(with_some[size])
        smaller = np.logaddexp(smaller, with_some)
    return (np.array(logs) + gammaln(size + 1) + miss * size**2 / 2) / math.log(10)
