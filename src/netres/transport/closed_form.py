"""Heuristic rate functions from the cheapest split of a network, as in docs/transport.md."""

import numpy as np

from netres.common.arrays import Floats


def small_world_rate(r: Floats, rewiring: float) -> Floats:
    x = _smaller_share(r)
    return -2 * (x * np.log1p(-rewiring * (1 - x)) + (1 - x) * np.log1p(-rewiring * x))


def erdos_renyi_rate(r: Floats, mean_degree: float) -> Floats:
    def log_connected(share: Floats) -> Floats:
        return share * np.log(-np.expm1(-mean_degree * share))

    x = _smaller_share(r)
    no_link_across = mean_degree * x * (1 - x)
    choices = -x * np.log(x) - (1 - x) * np.log(1 - x)
    connected = log_connected(x) + log_connected(1 - x) - log_connected(np.ones_like(x))
    return no_link_across - choices - connected


def _smaller_share(r: Floats) -> Floats:
    """Solves r = 4x(1 − x)."""
    return np.asarray((1 - np.sqrt(1 - r)) / 2)
