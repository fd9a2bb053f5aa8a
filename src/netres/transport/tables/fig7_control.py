"""Beyond the paper: the spatial tail beside the split model, from long and from short chains."""

import math
from collections.abc import Sequence

import numpy as np
import pandas as pd

from netres.common.arrays import Floats
from netres.rare.fitting.fits import LEAST_BINS
from netres.storage import Stored
from netres.transport.tables.shared import mean_and_error

COLUMNS = ["series", "size", "sweeps", "cb", "log10_density", "log10_error", "decay", "decay_error"]


def split_rows(chains: Stored, bins: pd.DataFrame) -> pd.DataFrame:
    """At the centres of those bins. The model leaves a factor open, so it starts on the first."""
    params, counts = chains.header["params"], chains.arrays["counts"][:-1]
    values, spacings = counts * (params["size"] - counts), params["size"] - 2 * counts
    bins = bins[bins["cb"].between(values[0], values[-1])]
    if len(bins) < LEAST_BINS:
        return pd.DataFrame()
    densities = chains.arrays["log_probabilities"][:, :-1] - np.log(spacings)
    logs: Floats = np.array([np.interp(bins["cb"], values, density) for density in densities])
    decay, decay_error = mean_and_error(-1 / np.polyfit(bins["cb"], logs.T, 1)[0])
    falls, errors = np.transpose(list(map(mean_and_error, (logs - logs[:, :1]).T))) / math.log(10)
    return bins.assign(
        series=f"split {params['direction']}",
        sweeps=params["sweeps"],
        log10_density=bins["log10_density"].iloc[0] + falls,
        log10_error=errors,
        decay=decay,
        decay_error=decay_error,
    )


def table(density: pd.DataFrame, climbs: Sequence[Stored], descent: Stored) -> pd.DataFrame:
    bins = density.query("fitted")
    bins = bins.assign(
        series="networks", sweeps=math.nan, cb=(bins["cb_low"] + bins["cb_high"]) / 2
    )
    rows = pd.concat([bins, *(split_rows(chains, bins) for chains in [*climbs, descent])])
    return rows[[*COLUMNS, "as_published"]]
