"""Figs. 4, 6 and 7: the density of c_b for each size, and an exponential fit to the largest."""

import math

import pandas as pd

from netres.common.arrays import Flags
from netres.pipeline.claims import as_published
from netres.pipeline.job import Job, run
from netres.rare.fits import fit_exponential
from netres.rare.glued import Glued

FIT = ["log10_amplitude", "log10_amplitude_error", "decay", "decay_error"]


def tail_fit(curve: Glued, chosen: Flags) -> list[float]:
    """a and c̃ of a·exp(−c_b/c̃), with their errors."""
    line = fit_exponential(curve.lows, curve.highs, curve.log_density, chosen)
    if line is None:
        return [math.nan] * len(FIT)
    (height, slope), (height_error, slope_error) = line.values, line.errors
    return [height / math.log(10), height_error / math.log(10), -1 / slope, slope_error / slope**2]


def main(job: Job) -> None:
    curves = [Glued(stored) for stored in job.load("glued")]
    tables = [curve.table("cb_low", "cb_high").assign(fitted=False) for curve in curves]
    largest = curves[-1]
    start = job.params["tail_from"] * largest.size**2 / 4
    tables[-1]["fitted"] = chosen = largest.centres >= start
    fit = dict(zip(FIT, tail_fit(largest, chosen), strict=True))
    about = {"ensemble": job.params["ensemble"], "as_published": as_published(job.params)}
    job.save_table(pd.concat(tables).assign(**about, fit_from=start, **fit))


if __name__ == "__main__":
    run(main)
