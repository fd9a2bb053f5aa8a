"""The measured value of each claim of the growth paper that this run can test."""

from collections.abc import Sequence

import pandas as pd

from netres.growth.claims import measure_claims
from netres.storage import Stored


def table(networks: Sequence[Stored], control: Stored) -> pd.DataFrame:
    rows = measure_claims(networks, control)
    return pd.DataFrame(rows, columns=["claim", "reading", "measured", "measured_error"])
