"""Fig. 3: the share of networks that a cascade breaks, with its 68% Wilson interval."""

from collections.abc import Sequence

import pandas as pd
from scipy.stats import binomtest

from netres.storage import Stored
from netres.transport.paper import as_published


def table(cascades: Sequence[Stored]) -> pd.DataFrame:
    rows = []
    for stored in cascades:
        params, outcomes = stored.header["params"], stored.arrays["records"]
        for share, broken in zip(params["shares"], outcomes.sum(axis=0), strict=True):
            low, high = binomtest(int(broken), len(outcomes)).proportion_ci(0.6827, "wilson")
            rows.append(
                {
                    "size": params["size"],
                    "backup_share": share,
                    "networks": len(outcomes),
                    "probability": broken / len(outcomes),
                    "probability_error": (high - low) / 2,
                    "probability_low": low,
                    "probability_high": high,
                    "as_published": as_published(params["ensemble"], params["parameters"]),
                }
            )
    return pd.DataFrame(rows)
