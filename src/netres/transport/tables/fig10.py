"""Fig. 10: the mean diameter against c_b, the unglued cold chains, and single small worlds."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import pandas as pd

from netres.rare.results.glued import Glued
from netres.storage import Stored
from netres.transport.bins import backup_edges
from netres.transport.paper import PAPER_ENSEMBLES

SCATTERED = 1500


def means_by_backup(curve: Glued) -> pd.DataFrame:
    values, _, diameters = curve.records.T
    edges = backup_edges(curve.size)
    bins = np.searchsorted(edges, values, "right") - 1
    tables = [
        curve.binned_means(bins, diameters, reweighted).assign(series=series)
        for series, reweighted in (("pooled", False), ("reweighted", True))
    ]
    table = (
        pd.concat(tables).dropna().rename(columns={"mean": "diameter", "error": "diameter_error"})
    )
    table = table.assign(cb=((edges[1:] + edges[:-1]) / 2)[table.index])
    return table[table["cb"].isin(curve.centres)]


def cold_rows(chains: Stored) -> Iterator[dict[str, Any]]:
    """Each chain's means over its last quarter, and its most resilient state.

    Chains need not be in equilibrium, so there is no error.
    """
    params = chains.header["params"]
    for start, records in zip(chains.header["starts"], chains.arrays["records"], strict=True):
        states = {
            f"cold from {start}": records[3 * len(records) // 4 :].mean(axis=0),
            f"lowest from {start}": records[records[:, 0].argmin()],
        }
        if records[-1, 2] == 1:
            states = {"stayed complete": records[-1]}
        for series, (cb, links, diameter) in states.items():
            yield {
                "ensemble": params["ensemble"],
                "series": series,
                "cb": cb,
                "diameter": diameter,
                "links": links,
                "temperature": params["temperature"],
            }


def table(cold: Sequence[Stored], **glued: Stored) -> pd.DataFrame:
    curves = {name: Glued(glued[name]) for name in PAPER_ENSEMBLES}
    tables = [means_by_backup(curve).assign(ensemble=name) for name, curve in curves.items()]
    tables.append(pd.DataFrame([row for chains in cold for row in cold_rows(chains)]))
    records = curves["small_world"].records
    cb, _, diameter = records[:: len(records) // SCATTERED + 1].T
    single = {"ensemble": "small_world", "series": "single", "cb": cb, "diameter": diameter}
    table = pd.concat([*tables, pd.DataFrame(single)]).assign(size=curves["small_world"].size)
    first = ["ensemble", "size", "series", "cb", "diameter", "diameter_error"]
    return table[[*first, "samples", "links", "temperature"]]
