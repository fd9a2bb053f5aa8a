"""What is stored of a glued distribution: its curve, its samples, and how each rung did."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

from netres.common.arrays import Array
from netres.rare.exploring.reasons import Reason
from netres.rare.exploring.spacing import SIDES, UP, TailLimits
from netres.rare.flat_histogram.end_rung import End
from netres.rare.gluing.bins import Binned, binned
from netres.rare.gluing.depth import Reach
from netres.rare.gluing.distribution import Distribution, overlap
from netres.rare.gluing.endings import ending
from netres.rare.model import Observable
from netres.rare.rungs.examples import Example, pack_examples
from netres.rare.rungs.rung import Rung
from netres.rare.rungs.stored import pack_weights
from netres.rare.runner import pack_state
from netres.storage import Stored

TRACE_POINTS = 400
"""Of each chain, for the diagnostics. A printed trace can show no more."""


def summarise(
    distribution: Distribution,
    ladder: Mapping[str, Any],
    rungs: Mapping[int, Sequence[Rung]],
    ends: Mapping[int, End],
    drawn: Sequence[Example],
) -> Stored:
    """`rungs` are all that ran on the ladders, also those that the distribution leaves out."""
    observable = Observable(**ladder["about"]["observable"])
    bins, limits = binned(distribution, observable), TailLimits(**ladder["limits"])
    arrays = curve_arrays(distribution, bins)
    header: dict[str, Any] = {"about": ladder["about"], "draws": len(distribution.typical)}
    header |= {"limits": ladder["limits"], "rungs": [], "reasons": {}}
    examples = list(drawn)
    for side, direction in SIDES.items():
        tail, end = distribution.tails[direction], ends.get(direction)
        named = {f"{side} {number}": rung for number, rung in enumerate(rungs[direction], 1)}
        planned = Reason(ladder[side]["end"]) if named or end else Reason.NO_RUNGS
        judged = ending(Reach.of(bins, limits, direction), limits, direction, tail, end, planned)
        header[side], header["reasons"][side] = judged.described, judged.reason
        examples += [example for rung in tail.trusted for example in rung.examples]
        inners = [None, *named.values()][: len(named)]
        if end and end.rung:
            named[f"{side} end"] = end.rung
            inners.append(next((r for r in reversed(tail.trusted) if r is not end.rung), None))
        for (name, rung), inner in zip(named.items(), inners, strict=True):
            used = any(rung is trusted for trusted in tail.trusted)
            header["rungs"].append({"name": name, "used": used, **_diagnostics(rung, inner)})
            arrays[f"trace/{name}"] = rung.values[:, :: rung.values.shape[1] // TRACE_POINTS + 1]
    if rungs[UP]:
        highest = max((rung.highest for rung in rungs[UP]), key=lambda block: block.value)
        arrays |= pack_state(highest.state, "highest")
    return Stored(header, arrays | pack_examples(examples))


def curve_arrays(distribution: Distribution, bins: Binned) -> dict[str, Array]:
    return {
        "lows": bins.lows,
        "highs": bins.highs,
        "values": bins.values,
        "log_probability": bins.curve.estimate.values,
        "deviations": bins.curve.estimate.deviations,
        "by_origin": bins.curve.by_origin,
        "records": distribution.records,
        "log_weights": distribution.gluing.log_weights,
        "batches": distribution.gluing.batches,
    }


def _diagnostics(rung: Rung, inner: Rung | None) -> dict[str, Any]:
    run = rung.run()
    return {
        "overlap": overlap(inner.run(), run) if inner and inner.steps and rung.steps else math.nan,
        **rung.bias._asdict(),
        **pack_weights(rung),
        "steps": rung.steps,
        "records": rung.values.size,
        "samples": run.effective_samples if rung.steps else 0,
        "disagreement": run.disagreement if rung.steps else math.nan,
        "problem": rung.problem,
    }
