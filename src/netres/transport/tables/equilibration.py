"""The paper's test of equilibration, with a third start: mean r over each chain's last quarter."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from netres.storage import Stored
from netres.transport.tables.shared import mean_and_error


def table(chains: Sequence[Stored]) -> pd.DataFrame:
    rows = []
    for stored in chains:
        params, values = stored.header["params"], stored.arrays["records"][:, :, 0]
        size, starts = params["size"], np.array(stored.header["starts"])
        sweeps = params["blocks"] * params["block"] // size
        r = values[:, 3 * values.shape[1] // 4 :].mean(axis=1) / (size**2 / 4)
        for start in params["starts"]:
            about = [size, sweeps, params["temperature"], start, params["repeats"]]
            rows.append([*about, *mean_and_error(r[starts == start])])
    columns = ["size", "sweeps", "temperature", "start", "chains", "r", "r_error"]
    return pd.DataFrame(rows, columns=columns)
