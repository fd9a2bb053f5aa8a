"""The backup capacity of a grid under linear power flow. docs/tutorial.md runs it."""

import math

import igraph as ig
import numpy as np

LABEL = "backup capacity under power flow"
RECORD = {"diameter": ig.Graph.diameter}
TIED = 1e-9


def flows(graph: ig.Graph) -> tuple[np.ndarray, np.ndarray]:
    """The flow on each link; and the flows that one unit, sent across each link, would cause.

    The first half of the nodes supply one unit each, and the second half draw one. All links have
    the same conductance, so the potentials solve Lθ = P, and a flow is a difference of two.
    """
    size, (sources, targets) = graph.vcount(), np.array(graph.get_edgelist()).T
    incidence = np.eye(size)[sources] - np.eye(size)[targets]
    power = np.sign((size - 1) / 2 - np.arange(size))  # of an odd number, the middle one is idle
    # The added constant only fixes the mean potential, which makes the Laplacian invertible.
    response = incidence @ np.linalg.inv(incidence.T @ incidence + 1 / size)
    return response @ power, response @ incidence.T


def observe(graph: ig.Graph) -> float:
    """The largest rise in any link's absolute flow when the most loaded link fails."""
    if not graph.is_connected():
        return math.inf
    before, transfer = flows(graph)
    worst = 0.0
    for link in np.flatnonzero(abs(before) > abs(before).max() - TIED):
        if transfer[link, link] > 1 - TIED:  # a bridge: the grid falls apart
            return math.inf
        # To lose a link is to send so much across it that it alone carries all that is sent.
        after = before + transfer[:, link] * before[link] / (1 - transfer[link, link])
        worst = max(worst, np.delete(abs(after) - abs(before), link).max())
    return worst
