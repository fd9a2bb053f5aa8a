"""The transport paper's simulations on independent networks: Figs. 2 and 3, and Sec. 3."""

import math
from collections.abc import Callable
from functools import partial

import igraph as ig
import numpy as np
from numpy.random import Generator

from netres.common.arrays import Array, Floats
from netres.common.checkpoint import Checkpoint
from netres.common.seeds import generator
from netres.graphs.chain import GraphChain, graph_of
from netres.graphs.ensembles import Ensemble
from netres.rare.runner import Runner
from netres.storage import Stored
from netres.transport.cascade import cascades
from netres.transport.functions import backup_functions
from netres.transport.loads import backup_capacity, fail_highest_load, fail_link, link_loads


def every_failure(
    ensemble: Ensemble, seed: int, part: int, count: int, checkpoint: Checkpoint
) -> Stored:
    """For independent networks: c_b, and the largest rise in load over the loss of any one link.

    The paper disregards a loss that splits the network, so bridges do not fail.
    """

    def both_capacities(graph: ig.Graph) -> list[float]:
        loads = link_loads(graph)
        links = set(range(graph.ecount())) - set(graph.bridges())
        full = max(fail_link(graph, loads, link).increase for link in links)
        return [fail_highest_load(graph, loads).increase, full]

    stream = partial(generator, seed, "failures", f"{ensemble.name}-{ensemble.size}-part{part}")
    return _on_draws(both_capacities, ensemble, count, stream, checkpoint)


def breakdowns(
    ensemble: Ensemble, seed: int, count: int, shares: list[float], checkpoint: Checkpoint
) -> Stored:
    """For independent networks: whether a cascade breaks them, at each share f_b of the backup."""

    def broken(graph: ig.Graph) -> list[float]:
        loads = link_loads(graph)
        outcomes = cascades(graph, loads, fail_highest_load(graph, loads), shares)
        return [outcome.breaks_down for outcome in outcomes]

    stream = partial(generator, seed, "cascades", f"{ensemble.name}-{ensemble.size}")
    return _on_draws(broken, ensemble, count, stream, checkpoint)


def census(ensemble: Ensemble, seed: int, count: int) -> Stored:
    """For networks drawn with no condition: whether connected, whether c_b is finite, and links."""

    def counts(graph: ig.Graph) -> tuple[bool, bool, int]:
        connected = graph.is_connected()
        finite = connected and (not graph.bridges() or math.isfinite(backup_capacity(graph)))
        return connected, finite, graph.ecount()

    rng = generator(seed, "census", ensemble.name, ensemble.size)
    records: Array = np.array([counts(ensemble.draw(rng)) for _ in range(count)])
    return Stored({}, {"records": records})


def _on_draws(
    measure: Callable[[ig.Graph], list[float]],
    ensemble: Ensemble,
    count: int,
    stream: Callable[[int], Generator],
    checkpoint: Checkpoint,
) -> Stored:
    chain = GraphChain(backup_functions(ensemble))

    def one_network(rng: Generator) -> Floats:
        chain.start("typical", rng)
        return np.array([measure(graph_of(chain.save()))], float)

    runner = Runner(chain, stream, checkpoint)
    runner.expected_blocks = count
    records = np.vstack([runner.run(one_network).records for _ in range(count)])
    return Stored({}, {"records": records})
