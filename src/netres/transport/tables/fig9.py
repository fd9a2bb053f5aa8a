"""Fig. 9: the mean c_b against the number of links."""

import numpy as np
import pandas as pd

from netres.rare.results.glued import Glued
from netres.storage import Stored

LEAST_DRAWS = 30
"""Chains biased in c_b miss the ordinary networks with few links, so only draws vouch for a bin."""


def means_by_links(curve: Glued) -> pd.DataFrame:
    values, links, _ = curve.records.T
    width = max(curve.size // 40, 1)
    bins = (links // width).astype(int)
    draws = np.bincount(bins[: curve.header["draws"]], minlength=bins.max() + 1)
    pooled, reweighted = (
        curve.binned_means(bins, values, reweighted) for reweighted in (False, True)
    )
    covered = reweighted[draws[reweighted.index] >= LEAST_DRAWS]
    table = pd.concat([pooled.assign(series="pooled"), covered.assign(series="reweighted")])
    table = table.dropna().rename(columns={"mean": "cb", "error": "cb_error"})
    return table.assign(size=curve.size, links=table.index.to_numpy() * width + (width - 1) / 2)


def table(**glued: Stored) -> pd.DataFrame:
    tables = [means_by_links(Glued(glued[name])).assign(ensemble=name) for name in sorted(glued)]
    columns = ["ensemble", "size", "series", "links", "cb", "cb_error", "samples"]
    return pd.concat(tables)[columns]
