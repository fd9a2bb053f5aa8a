"""The window, the length and the tests of every rung behind the transport paper's curves."""

from collections.abc import Sequence

import pandas as pd

from netres.rare.results.glued import Glued
from netres.storage import Stored

COLUMNS = ["name", "used", "low", "high", "tilt", "steps", "samples", "overlap", "disagreement"]


def table(glued: Sequence[Stored]) -> pd.DataFrame:
    rows = [
        {"ensemble": curve.about["name"].partition("-")[0], "size": curve.size, **rung}
        for curve in map(Glued, glued)
        for rung in curve.header["rungs"]
    ]
    return pd.DataFrame(rows, columns=["ensemble", "size", *COLUMNS]).rename(
        columns={"name": "rung"}
    )
