"""Fig. 2: each network's c_b and full backup capacity, and how closely they go together."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from netres.rare.fitting.fits import scatter
from netres.storage import Stored
from netres.transport.paper import as_published
from netres.transport.tables.shared import bootstrap

ROUNDING = 1 + 1e-7
STATISTICS = {
    "correlation": lambda pairs: np.corrcoef(pairs.T)[0, 1],
    "equal_share": lambda pairs: np.mean(pairs[:, 1] <= ROUNDING * pairs[:, 0]),
    "within_twice": lambda pairs: np.mean(pairs[:, 1] <= ROUNDING * 2 * pairs[:, 0]),
}


def table(failures: Sequence[Stored]) -> pd.DataFrame:
    params = failures[0].header["params"]
    pairs = np.vstack([part.arrays["records"] for part in failures])
    table = pd.DataFrame({"size": params["size"], "cb": pairs[:, 0], "cb_full": pairs[:, 1]})
    for name, statistic in STATISTICS.items():
        values = bootstrap(statistic, pairs, "fig2")
        table[name], table[f"{name}_error"] = values[0], scatter(values)
    return table.assign(as_published=as_published(params["ensemble"], params["parameters"]))


def summaries(**failures: Sequence[Stored]) -> pd.DataFrame:
    """The same statistics in a row for each ensemble."""
    tables = {name: table(parts) for name, parts in sorted(failures.items())}
    rows = (own.head(1).assign(ensemble=name, networks=len(own)) for name, own in tables.items())
    columns = [f"{name}{suffix}" for name in STATISTICS for suffix in ("", "_error")]
    return pd.concat(rows)[["ensemble", "size", "networks", *columns]]
