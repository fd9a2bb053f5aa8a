"""The measured value of each claim of the transport paper that this run can test."""

from collections.abc import Mapping

import pandas as pd

from netres.storage import Stored, table_of
from netres.transport.claims import measure_claims
from netres.transport.paper import PAPER_ENSEMBLES


def table(ensembles: Mapping[str, Mapping[str, float]], **tables: Stored) -> pd.DataFrame:
    read = {name: table_of(stored) for name, stored in tables.items()}
    rows = measure_claims(read) if ensembles == PAPER_ENSEMBLES else []
    return pd.DataFrame(rows, columns=["claim", "reading", "measured", "measured_error"])
