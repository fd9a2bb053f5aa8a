"""Independent runs of one model: how well they agree, and one better curve from all of them."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from netres.common.arrays import Floats
from netres.errors import NetresError
from netres.rare.exploring.spacing import SIDES
from netres.rare.gluing.bins import binned
from netres.rare.results.glued import Glued
from netres.rare.results.pooled import Pooled
from netres.rare.results.summary import curve_arrays
from netres.rare.rungs.examples import pack_examples
from netres.rare.rungs.mixing import FALSE_ALARMS
from netres.storage import Stored


class Agreement(NamedTuple):
    """Of independent runs, in the bins that two or more of them cover."""

    agree: bool
    """Whether no bin scatters more than its errors allow, at 0.1% false alarms over all bins."""
    scatter: float
    """The runs' scatter over their stated errors. It is about 1 if those are honest."""
    bins: int


def agreement(runs: Sequence[Glued], bins_of: Glued) -> tuple[Agreement, Floats]:
    """Also gives each bin's own ratio of scatter to error, which is 1 where it is unknown."""
    from scipy.special import chdtrc  # the tail of χ²; slow to import, and seldom needed

    _check_one_model(runs)
    edges = np.union1d(bins_of.lows, bins_of.highs)
    shown = np.searchsorted(edges, bins_of.lows)
    curves = [run.distribution.curve(edges, run.observable.integer) for run in runs]
    covered = np.array([curve.trusted & (curve.estimate.errors > 0) for curve in curves])[:, shown]
    values = np.where(covered, [curve.estimate.values[shown] for curve in curves], 0)
    weights = np.where(covered, [curve.estimate.errors[shown] for curve in curves], np.inf) ** -2.0
    shared = covered.sum(axis=0) > 1
    if not shared.any():
        return Agreement(True, math.nan, 0), np.ones(len(shown))
    values, weights, freedom = (
        values[:, shared],
        weights[:, shared],
        covered.sum(axis=0)[shared] - 1,
    )
    squares = (weights * (values - np.average(values, axis=0, weights=weights)) ** 2).sum(axis=0)
    agree = chdtrc(freedom, squares).min() * len(squares) > FALSE_ALARMS
    ratios = np.ones(len(shown))
    ratios[shared] = np.sqrt(squares / freedom)
    return Agreement(bool(agree), math.sqrt(squares.sum() / freedom.sum()), len(squares)), ratios


def pool(runs: Sequence[Glued], target_error: float | None = None) -> Stored:
    """Average the runs as `pooled` describes. If they disagree, the errors cover that."""
    _check_one_model(runs)
    if len(runs) == 1:
        return Stored({**runs[0].header, "target_error": target_error}, runs[0].stored.arrays)

    streams = [stream for run in runs for stream in run.streams]
    seeds = " ".join(str(seed) for _, seed in streams)
    about = {**runs[0].about, "seed": seeds, "streams": streams}
    header: dict[str, Any] = {"about": about, "rungs": [], "target_error": target_error}
    header["limits"] = runs[0].header["limits"]
    header["draws"], traces = sum(run.header["draws"] for run in runs), {}
    header["reasons"], header["parts"] = {}, [part for run in runs for part in run.parts]
    if all("left_out" in run.header for run in runs):
        header["left_out"] = sum(run.header["left_out"] for run in runs)
    for side, direction in SIDES.items():
        # The run that came farthest speaks for the tail, and of several, one that has doubts.
        ends = [
            (direction * r.distribution.end(direction), not r.header[side]["converged"])
            for r in runs
        ]
        speaker = runs[ends.index(max(ends))].header
        header[side], header["reasons"][side] = speaker[side], speaker["reasons"][side]
    for number, run in enumerate(runs, 1):
        for rung in run.header["rungs"]:
            name = f"{rung['name']}, run {number}"
            header["rungs"].append({**rung, "name": name})
            traces[f"trace/{name}"] = run.stored.arrays[f"trace/{rung['name']}"]
    distribution = Pooled([run.distribution for run in runs])
    arrays = curve_arrays(distribution, binned(distribution, runs[0].observable)) | traces
    arrays |= pack_examples(example for run in runs for example in run.examples)

    found, ratios = agreement(runs, Glued(Stored(header, arrays)))
    header["agreement"] = found._asdict()
    if not found.agree:
        arrays["widening"] = np.maximum(ratios, 1)
        arrays["deviations"] = arrays["deviations"] * arrays["widening"]
    return Stored(header, arrays)


def _check_one_model(runs: Sequence[Glued]) -> None:
    """And that no two of them have any random numbers in common."""
    if not runs or any(run.about["seed"] is None for run in runs):
        raise NetresError("that takes runs which name their model, as those of netres 0.1.0 do not")
    models = {(run.observable.label, run.size, run.about["parameters"]) for run in runs}
    if len(models) > 1:
        listed = " and ".join(f"{label} at N = {n} ({words})" for label, n, words in sorted(models))
        raise NetresError(f"the runs do not share a model: {listed}")
    if len({str((run.about.get("fingerprint"), list(run.observable.records))) for run in runs}) > 1:
        raise NetresError(
            "the runs do not share a model: their functions or their records differ, or the "
            "release of netres that made their draws"
        )
    streams = [stream for run in runs for stream in run.streams]
    if len(set(streams)) < len(streams):
        raise NetresError("runs with the same seed and name are not independent")
