"""Glue the draws and the trusted rungs into one distribution, and note how each rung did."""

import math
from typing import Any

import numpy as np

from netres.common.arrays import Array, Floats
from netres.errors import NetresError
from netres.pipeline.job import Job, run
from netres.rare.distribution import Distribution, overlap
from netres.rare.gluing import Run
from netres.rare.mixing import disagreement, effective_size
from netres.rare.rung import Rung
from netres.rare.runner import pack_state
from netres.rare.stored import unpack_rung
from netres.rare.terrain import DOWN, SIDES, UP
from netres.transport.bins import backup_edges
from netres.transport.loads import TIE

MOST_BINS = 200
TRACE_POINTS = 400


def main(job: Job) -> None:
    (ladder,) = (stored.header for stored in job.load("ladder"))
    draws = np.vstack([stored.arrays["records"] for stored in job.load("draws")])
    rungs = {side: [unpack_rung(stored) for stored in job.load(side)] for side in SIDES}
    distribution = Distribution(draws, {SIDES[side]: rungs[side] for side in SIDES})

    integer = ladder["reach"]["integer"]
    if job.params["backup_capacity"]:
        edges = backup_edges(job.params["size"])
    else:
        edges = even_edges(distribution, integer)
    curve, gluing = distribution.curve(edges, integer), distribution.gluing
    if not curve.trusted.any():
        raise NetresError("no bin has enough samples for an error bar: raise sampling.draws")
    arrays: dict[str, Array] = {
        "lows": edges[:-1][curve.trusted],
        "highs": edges[1:][curve.trusted],
        "log_probability": curve.estimate.values[curve.trusted],
        "deviations": curve.estimate.deviations[:, curve.trusted],
        "by_origin": curve.by_origin[:, curve.trusted],
        "records": distribution.records,
        "log_weights": gluing.log_weights,
        "batches": gluing.batches,
    }
    header: dict[str, Any] = {"label": ladder["label"], "draws": len(draws), "rungs": []}
    header["integer"] = integer
    for side, direction in SIDES.items():
        tail = distribution.tails[direction]
        stopped = f"rung {len(tail.trusted) + 1} is left out: {tail.problem}"
        planned = ladder[side]["end"] if rungs[side] else "no rungs, so simple sampling only"
        end = stopped if tail.problem else planned
        header[side] = {"converged": not tail.problem, "end": end}
        for index, rung in enumerate(rungs[side]):
            name = f"{side} {index + 1}"
            inner = rungs[side][index - 1] if index else None
            used = index < len(tail.trusted)
            header["rungs"].append({"name": name, "used": used, **summary(rung, inner)})
            arrays[f"trace/{name}"] = rung.values[:, :: rung.values.shape[1] // TRACE_POINTS + 1]
    if rungs["upper"]:
        highest = max((rung.highest for rung in rungs["upper"]), key=lambda block: block.value)
        arrays |= pack_state(highest.state, "highest")
    if (anchor := ladder["reach"]["anchor"]) is not None:
        header["anchor"] = {"value": anchor, **tail_probabilities(distribution, anchor)}
    job.save(arrays, **header)


def even_edges(distribution: Distribution, integer: bool) -> Floats:
    low, high = distribution.end(DOWN), distribution.end(UP)
    if not integer:
        return np.linspace(low, high, MOST_BINS // 4 + 1)
    values = distribution.gluing.values
    first, last = math.ceil(max(low, values.min())), math.floor(min(high, values.max()))
    return np.arange(first, last + 2, (last - first) // MOST_BINS + 1) - 0.5


def summary(rung: Rung, inner: Rung | None) -> dict[str, Any]:
    shared = math.nan
    if inner and inner.steps and rung.steps:
        shared = overlap(Run(inner.bias, inner.values), Run(rung.bias, rung.values))
    return {
        "overlap": shared,
        **rung.bias._asdict(),
        "steps": rung.steps,
        "samples": effective_size(rung.values) if rung.steps else 0,
        "disagreement": disagreement(rung.values) if rung.steps else math.nan,
        "problem": rung.problem,
    }


def tail_probabilities(distribution: Distribution, anchor: float) -> dict[str, Any]:
    """Log probabilities of values from the anchor up, and from it down, ties included."""
    rounding = 100 * TIE * anchor
    ranges = {"at_least": [anchor - rounding, math.inf], "at_most": [-math.inf, anchor + rounding]}
    result = {}
    for (name, edges), direction in zip(ranges.items(), (UP, DOWN), strict=True):
        estimate, known = distribution.tail_probability(np.array(edges), direction)
        result[name] = {"log": estimate.values[0], "error": estimate.errors[0], "known": known}
    return result


if __name__ == "__main__":
    run(main)
