"""What is stored of a glued distribution: its curve, its samples, and how each rung did."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

from netres.common.arrays import Array
from netres.errors import NetresError
from netres.rare.bins import edges_for
from netres.rare.distribution import Distribution, overlap
from netres.rare.examples import Example, pack_examples
from netres.rare.gluing import Run
from netres.rare.mixing import disagreement, effective_size
from netres.rare.model import Observable
from netres.rare.rung import Rung
from netres.rare.runner import pack_state
from netres.rare.spacing import SIDES, UP
from netres.storage import Stored

TRACE_POINTS = 400


def summarise(
    distribution: Distribution,
    ladder: Mapping[str, Any],
    rungs: Mapping[int, Sequence[Rung]],
    drawn: Sequence[Example],
) -> Stored:
    """`rungs` are all that ran, also those that the distribution leaves out."""
    observable = Observable(**ladder["about"]["observable"])
    arrays = curve_arrays(distribution, observable)
    header: dict[str, Any] = {"about": ladder["about"], "draws": len(distribution.typical)}
    header["rungs"], examples = [], list(drawn)
    for side, direction in SIDES.items():
        tail, own = distribution.tails[direction], rungs[direction]
        stopped = f"rung {len(tail.trusted) + 1} is left out: {tail.problem}"
        planned = ladder[side]["end"] if own else "no rungs, so simple sampling only"
        header[side] = {"converged": not tail.problem, "end": stopped if tail.problem else planned}
        examples += [example for rung in tail.trusted for example in rung.examples]
        for index, rung in enumerate(own):
            name, used = f"{side} {index + 1}", index < len(tail.trusted)
            inner = own[index - 1] if index else None
            header["rungs"].append({"name": name, "used": used, **_diagnostics(rung, inner)})
            arrays[f"trace/{name}"] = rung.values[:, :: rung.values.shape[1] // TRACE_POINTS + 1]
    if rungs[UP]:
        highest = max((rung.highest for rung in rungs[UP]), key=lambda block: block.value)
        arrays |= pack_state(highest.state, "highest")
    return Stored(header, arrays | pack_examples(examples))


def curve_arrays(distribution: Distribution, observable: Observable) -> dict[str, Array]:
    edges = edges_for(observable, distribution)
    curve = distribution.curve(edges, observable.integer)
    if not curve.trusted.any():
        raise NetresError("no bin has enough samples for an error bar: raise sampling.draws")
    return {
        "lows": edges[:-1][curve.trusted],
        "highs": edges[1:][curve.trusted],
        "log_probability": curve.estimate.values[curve.trusted],
        "deviations": curve.estimate.deviations[:, curve.trusted],
        "by_origin": curve.by_origin[:, curve.trusted],
        "records": distribution.records,
        "log_weights": distribution.gluing.log_weights,
        "batches": distribution.gluing.batches,
    }


def _diagnostics(rung: Rung, inner: Rung | None) -> dict[str, Any]:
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
