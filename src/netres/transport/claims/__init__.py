"""The quantity behind each of the transport paper's claims. workflow/claims.yaml defines them."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import pandas as pd

from netres.transport.claims import controls, draws, structure, tails
from netres.transport.claims.lookup import NotRunError, Tables


def measure_claims(tables: Mapping[str, pd.DataFrame]) -> list[dict[str, Any]]:
    """Return a row for each claim that the `tables` can test, and for each other reading of it.

    The tables are given by the names of their files, as in "fig4" or "census".
    """
    rows = []
    for part in (draws, tails, structure, controls):
        for reading, quantities in {"": part.QUANTITIES, **part.OTHER_READINGS}.items():
            for name, quantity in quantities.items():
                with suppress(NotRunError):
                    value, error = quantity(Tables(tables))
                    measured = {"measured": value, "measured_error": error}
                    rows.append({"claim": name, "reading": reading, **measured})
    return rows
