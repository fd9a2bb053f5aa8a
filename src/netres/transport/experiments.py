"""The transport paper's simulations on independent networks: Figs. 2 and 3, and Sec. 3.

The `engine` of each is `compiled` or `igraph`. It only computes the loads, so both engines see the
same networks and give the same records.
"""

import math
from collections.abc import Callable
from dataclasses import replace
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
from netres.transport.loads import (
    Router,
    fail_highest_load,
    full_backup_capacity,
    link_loads,
    survives_highest_load,
)


def every_failure(
    ensemble: Ensemble,
    seed: int,
    part: int,
    count: int,
    checkpoint: Checkpoint,
    engine: str = "compiled",
) -> Stored:
    """For independent networks: c_b, and the largest rise in load over the loss of any one link."""
    loads_of = _router(engine, ensemble.size)

    def both_capacities(graph: ig.Graph) -> list[float]:
        loads = loads_of(graph)
        top = fail_highest_load(graph, loads, loads_of)
        return [top.increase, full_backup_capacity(graph, loads, top, loads_of)]

    stream = partial(generator, seed, "failures", f"{ensemble.name}-{ensemble.size}-part{part}")
    return _on_draws(both_capacities, ensemble, loads_of, count, stream, checkpoint)


def breakdowns(
    ensemble: Ensemble,
    seed: int,
    count: int,
    shares: list[float],
    checkpoint: Checkpoint,
    engine: str = "compiled",
) -> Stored:
    """For independent networks: whether a cascade breaks them, at each share f_b of the backup."""
    loads_of = _router(engine, ensemble.size)

    def broken(graph: ig.Graph) -> list[float]:
        loads = loads_of(graph)
        top = fail_highest_load(graph, loads, loads_of)
        return [outcome.breaks_down for outcome in cascades(graph, loads, top, shares, loads_of)]

    stream = partial(generator, seed, "cascades", f"{ensemble.name}-{ensemble.size}")
    return _on_draws(broken, ensemble, loads_of, count, stream, checkpoint)


def census(ensemble: Ensemble, seed: int, count: int, engine: str = "compiled") -> Stored:
    """For networks drawn with no condition: whether connected, whether c_b is finite, and links."""
    loads_of = _router(engine, ensemble.size)

    def counts(graph: ig.Graph) -> tuple[bool, bool, int]:
        return graph.is_connected(), survives_highest_load(graph, loads_of), graph.ecount()

    rng = generator(seed, "census", ensemble.name, ensemble.size)
    records: Array = np.array([counts(ensemble.draw(rng)) for _ in range(count)])
    return Stored({}, {"records": records})


def _router(engine: str, size: int) -> Router:
    if engine == "igraph":
        return link_loads
    from netres.transport.engine.scan import CompiledRouter  # needs Numba

    return CompiledRouter(size)


def _on_draws(
    measure: Callable[[ig.Graph], list[float]],
    ensemble: Ensemble,
    loads_of: Router,
    count: int,
    stream: Callable[[int], Generator],
    checkpoint: Checkpoint,
) -> Stored:
    """Measure `count` independent networks whose c_b is finite."""

    def finite_if_kept(graph: ig.Graph) -> float:
        """A chain draws until its observable is finite, which is quicker to tell than c_b."""
        return 0.0 if survives_highest_load(graph, loads_of) else math.inf

    chain = GraphChain(replace(backup_functions(ensemble), observe=finite_if_kept))

    def one_network(rng: Generator) -> Floats:
        chain.start("typical", rng)
        return np.array([measure(graph_of(chain.save()))], float)

    runner = Runner(chain, stream, checkpoint)
    runner.expected_blocks = count
    records = np.vstack([runner.run(one_network).records for _ in range(count)])
    return Stored({}, {"records": records})
