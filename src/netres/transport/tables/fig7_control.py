"""Beyond the paper: the spatial tail beside the split model, with moving and fixed positions."""

import math
from collections.abc import Iterator, Sequence

import numpy as np
import pandas as pd

from netres.common.arrays import Array, Floats
from netres.rare.fitting.fits import LEAST_BINS
from netres.storage import Stored
from netres.transport.tables.shared import mean_and_error

COLUMNS = [
    *("series", "size", "positions", "sweeps", "runs", "cb", "log10_density", "log10_error"),
    *("log10_published", "decay", "decay_error", "misfit", "as_published"),
]


def split_rows(size: int, counts: Array, curves: Floats, bins: pd.DataFrame) -> pd.DataFrame:
    """Return the mean of independent `curves` of ln P(n), at the centres of those `bins` of c_b.

    The curves are given at these `counts` of n, for networks of that `size`. The model leaves a
    factor open, so its curve starts on the first bin. A run that missed some n is left out, and
    without two runs there are no rows.
    """
    counts, curves = counts[:-1], curves[np.isfinite(curves).all(axis=1), :-1]
    values, spacings = counts * (size - counts), size - 2 * counts
    bins = bins[bins["cb"].between(values[0], values[-1])]
    if len(bins) < LEAST_BINS or len(curves) < 2:
        return bins.head(0)
    cb = bins["cb"].to_numpy()
    logs: Floats = np.array([np.interp(cb, values, curve - np.log(spacings)) for curve in curves])
    lines = np.polyfit(cb, logs.T, 1)
    decay, decay_error = mean_and_error(-1 / lines[0])
    off_the_line = logs.mean(axis=0) - np.polyval(lines.mean(axis=1), cb)
    falls, errors = np.transpose(list(map(mean_and_error, (logs - logs[:, :1]).T))) / math.log(10)
    return bins.assign(
        runs=len(curves),
        log10_density=bins["log10_density"].iloc[0] + falls,
        log10_error=errors,
        decay=decay,
        decay_error=decay_error,
        misfit=abs(off_the_line).max() * abs(decay) / np.ptp(cb),
    )


def moving_rows(chains: Stored, bins: pd.DataFrame) -> pd.DataFrame:
    """Return the curve of `chains` with moving positions, in those `bins`."""
    params, arrays = chains.header["params"], chains.arrays
    rows = split_rows(params["size"], arrays["counts"], arrays["log_probabilities"], bins)
    return rows.assign(series=f"split {params['direction']}", sweeps=params["sweeps"])


def fixed_rows(runs: Stored, bins: pd.DataFrame) -> Iterator[pd.DataFrame]:
    """Yield the curve of each stage of the `runs` on one set of positions, in those `bins`."""
    params, arrays = runs.header["params"], runs.arrays
    for stage, sweeps in enumerate(arrays["sweeps"]):
        curves = arrays["log_probabilities"][:, stage]
        rows = split_rows(params["size"], arrays["counts"], curves, bins)
        yield rows.assign(series="split fixed", positions=params["positions"], sweeps=sweeps)


def table(
    density: pd.DataFrame, climbs: Sequence[Stored], descent: Stored, fixed: Sequence[Stored]
) -> pd.DataFrame:
    """Return the fitted bins of Fig. 7's `density`, and the split model's curves in them.

    `climbs` and `descent` are chains with moving positions, and `fixed` has the runs on each set
    of fixed ones.
    """
    bins = density.query("fitted")
    bins = bins.assign(series="networks", cb=(bins["cb_low"] + bins["cb_high"]) / 2)
    curves = [moving_rows(chains, bins) for chains in [*climbs, descent]]
    curves += [rows for runs in fixed for rows in fixed_rows(runs, bins)]
    return pd.concat([bins, *filter(len, curves)]).reindex(columns=COLUMNS)
