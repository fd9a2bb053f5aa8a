"""The connected share and the mean degree of each ensemble, before any condition."""

from collections.abc import Sequence

import pandas as pd

from netres.storage import Stored
from netres.transport.tables.shared import mean_and_error


def table(counts: Sequence[Stored]) -> pd.DataFrame:
    rows = []
    for stored in counts:
        params, (connected, links) = stored.header["params"], stored.arrays["records"].T
        shares, degrees = mean_and_error(connected), mean_and_error(2 * links / params["size"])
        rows.append([params["ensemble"], params["size"], len(links), *shares, *degrees])
    measures = ["connected_share", "connected_share_error", "mean_degree", "mean_degree_error"]
    return pd.DataFrame(rows, columns=["ensemble", "size", "networks", *measures])
