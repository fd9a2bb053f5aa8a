"""Figs. 4, 6 and 7: the density of c_b for each size, and an exponential fit to the largest."""

import math
from collections.abc import Mapping, Sequence

import numpy as np
import pandas as pd

from netres.common.arrays import Flags
from netres.rare.fitting.fits import fit_exponential
from netres.rare.results.glued import Glued
from netres.storage import Stored
from netres.transport.paper import as_published, stands_for
from netres.transport.tables import published

FIT = ["log10_amplitude", "decay", "log10_middle", "misfit"]


def tail_fit(curve: Glued, chosen: Flags, middle: float) -> dict[str, float]:
    """a and c̃ of a·exp(−c_b/c̃), its height at `middle`, and its misfit, each with its error."""
    line = fit_exponential(curve.lows, curve.highs, curve.log_density, chosen)
    pairs = [(math.nan, math.nan)] * len(FIT)
    if line is not None:
        (height, slope), (height_error, slope_error) = line.values, line.errors
        at_middle = np.array([1, middle]) / math.log(10)
        pairs = [
            (height / math.log(10), height_error / math.log(10)),
            (-1 / slope, slope_error / slope**2),
            (line.values @ at_middle, float(np.linalg.norm(line.deviations @ at_middle))),
            _misfit(curve, chosen, slope),
        ]
    return {
        f"{name}{suffix}": number
        for name, pair in zip(FIT, pairs, strict=True)
        for suffix, number in zip(("", "_error"), pair, strict=True)
    }


def _misfit(curve: Glued, chosen: Flags, slope: float) -> tuple[float, float]:
    """The largest distance of a bin from the line, as a share of the line's fall."""
    design = np.vander(curve.centres[chosen], 2)
    off_the_line = np.eye(len(design)) - design @ np.linalg.pinv(design)
    off_the_line /= abs(slope) * np.ptp(curve.centres[chosen])
    distances = abs(off_the_line @ curve.log_density.values[chosen])
    errors = np.linalg.norm(curve.log_density.deviations[:, chosen] @ off_the_line, axis=0)
    return distances.max(), errors[distances.argmax()]


def table(
    glued: Sequence[Stored], ensemble: str, parameters: Mapping[str, float], tail_from: float
) -> pd.DataFrame:
    curves = [Glued(stored) for stored in glued]
    tables = [curve.curve_table("cb_low", "cb_high").assign(fitted=False) for curve in curves]
    largest = curves[-1]
    start = tail_from * largest.size**2 / 4
    tables[-1]["fitted"] = chosen = largest.centres >= start
    fit = tail_fit(largest, chosen, middle=(start + largest.size**2 / 4) / 2)
    is_as_published, bins = as_published(ensemble, parameters), (largest.lows, largest.highs)
    tables[-1]["log10_fit"] = published.line_in_bins(fit["log10_amplitude"], fit["decay"], *bins)
    tables[-1]["log10_published"] = math.nan
    if is_as_published and largest.size == published.SIZE:
        amplitude, decay = published.TAILS[stands_for(ensemble)]
        tables[-1]["log10_published"] = published.line_in_bins(math.log10(amplitude), decay, *bins)
    return pd.concat(tables).assign(
        ensemble=ensemble, as_published=is_as_published, fit_from=start, **fit
    )
