"""Each ensemble before any condition: its connected share, that with finite c_b, and its degree."""

from collections.abc import Sequence

import pandas as pd

from netres.storage import Stored
from netres.transport.tables.shared import mean_and_error


def table(counts: Sequence[Stored]) -> pd.DataFrame:
    rows = []
    for stored in counts:
        params, (connected, finite, links) = stored.header["params"], stored.arrays["records"].T
        row = {"ensemble": params["ensemble"], "size": params["size"], "networks": len(links)}
        samples = {
            "connected_share": connected,
            "mean_degree": 2 * links / params["size"],
            "finite_share": finite,
        }
        for name, values in samples.items():
            row[name], row[f"{name}_error"] = mean_and_error(values)
        rows.append(row)
    return pd.DataFrame(rows)
