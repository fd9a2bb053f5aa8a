"""Connected spatial networks by rejection, where few are: one in 1,900 at N = 4000.

Nearly all others have a node with no link. So nodes are linked one by one, from left to right, and
a draw is given up at the first that stays alone. `Spatial.draw` is the plain twin.
"""

import math

import igraph as ig
import numpy as np
from numpy.random import Generator

from netres.common.arrays import Floats, Integers
from netres.common.compiled import kernel
from netres.graphs.ensembles import Spatial
from netres.transport.engine.moves import SPATIAL, Law, link_probability

ATTEMPTS = 50
"""In one call, so that a caller's own limit still ends the search in a hopeless ensemble."""


def draw_without_lone_nodes(ensemble: Spatial, rng: Generator) -> ig.Graph:
    """A draw, given that every node has a link; or else a graph with no links, to be refused."""
    size = ensemble.size
    law = Law(SPATIAL, float(ensemble.amplitude), float(ensemble.exponent), 0.0)
    for _ in range(ATTEMPTS):
        x, y = np.sort(rng.random(size)), rng.random(size)
        links = _links(x, y, law, rng)
        if len(links):
            break
    return ig.Graph(size, links.tolist(), vertex_attrs={"x": x.tolist(), "y": y.tolist()})


@kernel
def _links(x: Floats, y: Floats, law: Law, rng: Generator) -> Integers:
    """Each pair with the probability p(d) of Eq. (2). No links at all if a node stays alone.

    No node farther right is nearer than its gap in x, so p(gap) bounds all that are still to come.
    A geometric jump skips the nodes that would fail at that bound, and the node that it lands on is
    linked with probability p(d)/bound.
    """
    size = len(x)
    is_linked = np.zeros(size, np.bool_)
    ends = []
    for node in range(size):
        other = node + 1
        while other < size:
            bound = link_probability(law, size, x[other] - x[node], 0.0)
            if bound < 1:
                skipped = rng.standard_exponential() / -math.log1p(-bound)
                if not skipped < size - other:
                    break
                other += int(skipped)
            chance = link_probability(law, size, x[other] - x[node], y[other] - y[node])
            if bound * rng.random() < chance:
                is_linked[node] = is_linked[other] = True
                ends.append(node)
                ends.append(other)
            other += 1
        if not is_linked[node]:
            return np.empty((0, 2), np.int64)
    return np.array(ends).reshape(-1, 2)
