"""The tables behind the figures of users' own models and networks."""

import math
from collections.abc import Sequence

import pandas as pd

from netres.common.text import as_cell
from netres.storage import Stored
from netres.studies.result import Result


def model_table(model: str, glued: Sequence[Stored]) -> pd.DataFrame:
    return pd.concat([Result(stored).table for stored in glued])


def network_table(model: str, glued: Stored, name: str) -> pd.DataFrame:
    """The density among networks with a user's degrees, and where the user's own lies."""
    curve, anchor = Result(glued), glued.header["anchor"]
    table = curve.curve_table("cb_low", "cb_high")
    table = table.assign(network=as_cell(name), network_cb=anchor["value"])
    for side in ("at_least", "at_most"):
        scale = 1 / math.log(10) if anchor[side]["known"] else math.nan
        table[f"log10_{side}"] = min(anchor[side]["log"], 0) * scale
        table[f"log10_{side}_error"] = anchor[side]["error"] * scale
    return table
