"""Grows a job's batches, and keeps one row of measurements per network."""

import time
from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from netres.common.arrays import Array
from netres.common.checkpoint import Checkpoint, Snapshot, log
from netres.growth import engine, plain
from netres.growth.batches import Batch
from netres.growth.measures import strength_measures, structure_measures
from netres.growth.model import degree_counts
from netres.growth.roots import audit
from netres.growth.single_precision import permuting_lambda_max, plain_lambda_max
from netres.growth.spectrum import dense_lambda_max, lambda_max

AUDIT_EVERY = 200
LARGEST_AUDITED_SIZE = 200
"""Exact arithmetic on larger networks would take longer than growing the whole batch."""
ROUNDING_SOLVERS = {"plain_solver": plain_lambda_max, "permuting_solver": permuting_lambda_max}


def grow_batches(batches: Sequence[Batch], seed: int, checkpoint: Checkpoint) -> dict[str, Array]:
    """Arrays named "BATCH.COLUMN". The rows so far are the whole state, as no stream spans two."""
    rows: dict[str, list[ArrayLike]] = defaultdict(list)
    if saved := checkpoint.load():
        rows.update({name: list(array) for name, array in saved.arrays.items()})

    def columns() -> dict[str, Array]:
        return {name: np.array(rows[name]) for name in sorted(rows)}

    def snapshot() -> Snapshot:
        return {}, columns()

    before, total = 0, sum(batch.count for batch in batches)
    for number, batch in enumerate(batches):
        started = time.process_time()
        for index in range(len(rows[f"{number}.lambda_max"]), batch.count):
            for name, value in measured(batch, seed, batch.first + index).items():
                rows[f"{number}.{name}"].append(value)
            checkpoint.offer(snapshot, before + index + 1, total)
        before += batch.count
        log.info("%.1f s for %s", time.process_time() - started, batch)
    return columns()


def measured(batch: Batch, seed: int, index: int) -> dict[str, ArrayLike]:
    """Grow the index-th network of the batch's ensemble, and measure what its study needs."""
    model, rng = batch.model, batch.stream(seed, index)
    solver = ROUNDING_SOLVERS.get(batch.study)
    network = plain.grow(model, rng, solver) if solver else engine.grow(model, rng)
    if (
        not solver
        and index % AUDIT_EVERY == 0
        and model.size <= LARGEST_AUDITED_SIZE
        and model.rule != "unselected"
    ):
        audit(network.lambda_max, network.matrix())
    tails, heads, _ = network.links()
    row: dict[str, ArrayLike] = {
        "lambda_max": network.lambda_max,
        "proposals": network.proposals,
        "restarts": network.restarts,
        "in_degrees": degree_counts(heads, model.size),
        "out_degrees": degree_counts(tails, model.size),
    }
    if solver:
        row["exact_lambda_max"] = lambda_max(network.matrix())
    elif batch.study == "histogram":
        row["dense_lambda_max"] = dense_lambda_max(network.matrix())
    elif batch.study in ("strengths", "squared_strengths"):
        row |= strength_measures(network)
    elif batch.study in ("structure", "squared_structure"):
        row |= structure_measures(network, rng)
    return row
