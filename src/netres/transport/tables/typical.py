"""The typical c_b from simple sampling, and the power of N with which it grows."""

import math
from collections import defaultdict
from collections.abc import Sequence

import numpy as np
import pandas as pd
from scipy.ndimage import gaussian_filter1d

from netres.common.arrays import Floats
from netres.rare.fitting.fits import scatter
from netres.storage import Stored
from netres.transport.tables.shared import bootstrap

GRID = 1001
"""Odd, since values can lie exactly in the middle, where rounding would choose their bin."""


def peak(values: Floats) -> float:
    """Of a Gaussian kernel estimate, made in log c_b, where the density is nearly symmetric."""
    logs = np.log(values)
    counts, edges = np.histogram(logs, GRID, (logs.min() - 1, logs.max() + 1))
    bandwidth = 0.9 * logs.std() * len(logs) ** -0.2  # Silverman's rule
    places = np.exp((edges[1:] + edges[:-1]) / 2)
    smooth = gaussian_filter1d(counts.astype(float), max(bandwidth / (edges[1] - edges[0]), 1))
    return float(places[(smooth / places).argmax()])


def records_by_model(draws: Sequence[Stored]) -> dict[tuple[str, int], Floats]:
    """Joins the parts of each ensemble and size."""
    parts = defaultdict(list)
    for stored in draws:
        model = stored.header["params"]["recipe"]["arguments"]
        parts[model["ensemble"], model["size"]].append(stored.arrays["records"])
    return {key: np.vstack(records) for key, records in parts.items()}


def table(draws: Sequence[Stored]) -> pd.DataFrame:
    rows, peaks = [], {}
    for (name, size), records in records_by_model(draws).items():
        row = {"ensemble": name, "size": size, "networks": len(records)}
        for column, statistic in (("median", np.median), ("peak", peak)):
            peaks[name, size] = values = bootstrap(statistic, records[:, 0], f"{name} {size}")
            row |= {column: values[0], f"{column}_error": scatter(values)}
        rows.append(row)
    table = pd.DataFrame(rows).assign(growth_exponent=math.nan, growth_exponent_error=math.nan)
    for ensemble, own in table.groupby("ensemble"):
        if len(own) > 1:
            logs = np.log([peaks[str(ensemble), size] for size in own["size"]])
            slopes = np.polyfit(np.log(own["size"].to_numpy()), logs, 1)[0]
            table.loc[own.index, ["growth_exponent", "growth_exponent_error"]] = (
                slopes[0],
                scatter(slopes),
            )
    return table
