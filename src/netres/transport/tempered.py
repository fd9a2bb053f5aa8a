"""The paper's own algorithm (Sec. 5): its move at a plain temperature, with no window."""

import math
from collections.abc import Sequence
from functools import partial
from itertools import product

import igraph as ig
import numpy as np
from numpy.random import Generator

from netres.common.arrays import Floats
from netres.common.checkpoint import Checkpoint
from netres.common.seeds import generator
from netres.graphs.chain import GraphChain
from netres.graphs.ensembles import Ensemble
from netres.rare.chain import Bias
from netres.rare.runner import Runner
from netres.storage import Stored
from netres.transport.model import backup_chain

PAPER_SWEEPS = 200
"""The length of the paper's equilibration. A chain has so long to leave the complete network."""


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
    """The traces of chains that start `typical`, `complete`, or at a `bottleneck`.

    A trace from the complete network begins with the first move that is accepted, if any is.
    """
    chain, size = backup_chain(ensemble, engine, moves="paper"), ensemble.size
    complete = [complete_backup_capacity(size), math.comb(size, 2), 1]

    def begin(start: str, rng: Generator) -> Floats:
        if start != "complete":
            chain.start("typical" if start == "typical" else "extreme", rng)
        elif not leave_complete(chain, ensemble, temperature, PAPER_SWEEPS * size, rng):
            return np.array([complete])
        return np.array([chain.record()], float)

    name = f"{ensemble.name}-{size}-T{temperature:g}"
    runner = Runner(chain, partial(generator, seed, "tempered", name), checkpoint)
    runs, traces = [start for start, _ in product(starts, range(repeats))], []
    runner.expected_blocks = len(runs) * (blocks + 1)
    for start in runs:
        end, records = runner.run(partial(begin, start)), []
        for _ in range(blocks):
            if end.records[-1].tolist() != complete:
                end = runner.advance(end, Bias(-1 / temperature), block, block)
            records.append(end.records)
        traces.append(np.vstack(records))
    return Stored({"starts": runs}, {"records": np.array(traces)})


def complete_backup_capacity(size: int) -> float:
    """The one pair that loses its link spreads over the N − 2 paths of two links."""
    return 1 / (size - 2)


def leave_complete(
    chain: GraphChain, ensemble: Ensemble, temperature: float, steps: int, rng: Generator
) -> bool:
    """Take Metropolis steps from the complete network, and return whether one was accepted.

    If so, `chain` holds its result. All links tie, so an evaluation of this network would fail
    each in turn. But by symmetry a proposal's c_b depends only on how many links its node gets.
    A node's new links do not depend on the present ones, so they are drawn on a linkless copy.
    """
    linkless = ensemble.draw(rng)
    linkless.delete_edges()
    rises = {0: math.inf, 1: math.inf}  # by the number of links: a lone node, and a bridge
    for _ in range(steps):
        star = ensemble.move(linkless, rng) or linkless
        if (links := star.ecount()) not in rises:
            chain.adopt(_completed(star))
            rises[links] = chain.value - complete_backup_capacity(ensemble.size)
        if math.isfinite(rises[links]) and rises[links] / temperature <= rng.exponential():
            chain.adopt(_completed(star))
            return True
    return False


def _completed(star: ig.Graph) -> ig.Graph:
    """With every link that does not touch the star's centre."""
    others = np.delete(np.arange(star.vcount()), np.argmax(star.degree()))
    graph = star.copy()
    graph.add_edges(others[np.transpose(np.triu_indices(len(others), 1))].tolist())
    return graph
