"""The transport paper's simulations that need no umbrella: Figs. 2, 3 and 10, and its text."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import product

import igraph as ig
import numpy as np
from numpy.random import Generator

from netres.common.arrays import Array, Floats
from netres.common.checkpoint import Checkpoint
from netres.common.seeds import generator
from netres.graphs.chain import GraphChain, graph_of
from netres.graphs.ensembles import Ensemble
from netres.rare.chain import Bias
from netres.rare.runner import Runner
from netres.storage import Stored
from netres.transport.cascade import cascades
from netres.transport.functions import backup_functions
from netres.transport.loads import fail_highest_load, fail_link, link_loads
from netres.transport.model import backup_chain
from netres.transport.starts import bottleneck, nearly_complete


def every_failure(
    ensemble: Ensemble, seed: int, part: int, count: int, checkpoint: Checkpoint
) -> Stored:
    """For independent networks: c_b, and the largest rise in load over the loss of any one link."""

    def both_capacities(graph: ig.Graph) -> list[float]:
        loads = link_loads(graph)
        full = max(fail_link(graph, loads, link).increase for link in range(graph.ecount()))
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
    """For networks drawn with no condition: whether they are connected, and their links."""
    rng = generator(seed, "census", ensemble.name, ensemble.size)
    graphs = (ensemble.draw(rng) for _ in range(count))
    records: Array = np.array([(graph.is_connected(), graph.ecount()) for graph in graphs])
    return Stored({}, {"records": records})


def tempered_chains(
    ensemble: Ensemble,
    seed: int,
    engine: str,
    temperature: float,
    starts: Sequence[str],
    repeats: int,
    blocks: int,
    block: int,
    checkpoint: Checkpoint,
) -> Stored:
    """The paper's own algorithm: its move at a plain temperature, with no window."""
    chain = backup_chain(ensemble, engine, moves="paper")
    makers: dict[str, Callable[[Generator], ig.Graph]] = {
        "typical": chain.functions.draw,
        "complete": partial(nearly_complete, ensemble),
        "bottleneck": partial(bottleneck, ensemble),
    }

    def begin(start: str, rng: Generator) -> Floats:
        chain.start_from(makers[start], rng)
        return np.array([chain.record()], float)

    name = f"{ensemble.name}-{ensemble.size}-T{temperature:g}"
    runner = Runner(chain, partial(generator, seed, "tempered", name), checkpoint)
    runs, traces = [start for start, _ in product(starts, range(repeats))], []
    runner.expected_blocks = len(runs) * (blocks + 1)
    for start in runs:
        end, records = runner.run(partial(begin, start)), []
        for _ in range(blocks):
            end = runner.advance(end, Bias(-1 / temperature), block, block)
            records.append(end.records)
        traces.append(np.vstack(records))
    return Stored({"starts": runs}, {"records": np.array(traces)})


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
