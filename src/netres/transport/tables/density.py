"""Figs. 4, 6 and 7: the density of c_b for each size, and an exponential fit to the largest."""

import math
from collections.abc import Mapping, Sequence

import pandas as pd

from netres.common.arrays import Flags
from netres.rare.fits import fit_exponential
from netres.rare.glued import Glued
from netres.storage import Stored
from netres.transport.paper import as_published

FIT = ["log10_amplitude", "log10_amplitude_error", "decay", "decay_error"]


def tail_fit(curve: Glued, chosen: Flags) -> list[float]:
    """a and c̃ of a·exp(−c_b/c̃), with their errors."""
    line = fit_exponential(curve.lows, curve.highs, curve.log_density, chosen)
    if line is None:
        return [math.nan] * len(FIT)
    (height, slope), (height_error, slope_error) = line.values, line.errors
    return [height / math.log(10), height_error / math.log(10), -1 / slope, slope_error / slope**2]


def table(
    glued: Sequence[Stored], ensemble: str, parameters: Mapping[str, float], tail_from: float
) -> pd.DataFrame:
    curves = [Glued(stored) for stored in glued]
    tables = [curve.curve_table("cb_low", "cb_high").assign(fitted=False) for curve in curves]
    largest = curves[-1]
    start = tail_from * largest.size**2 / 4
    tables[-1]["fitted"] = chosen = largest.centres >= start
    fit = dict(zip(FIT, tail_fit(largest, chosen), strict=True))
    published = as_published(ensemble, parameters)
    return pd.concat(tables).assign(
        ensemble=ensemble, as_published=published, fit_from=start, **fit
    )
