"""The tables behind the figures of users' own models and networks."""

import math
from collections.abc import Mapping, Sequence

import pandas as pd

from netres.common.text import as_cell
from netres.storage import Stored
from netres.studies.result import Result
from netres.studies.sweep import Point, Sweep


def curves(glued: Sequence[Stored], points: Sequence[Point]) -> pd.DataFrame:
    return Sweep(list(map(Result, glued)), points).table


def means(glued: Sequence[Stored], points: Sequence[Point]) -> pd.DataFrame:
    return Sweep(list(map(Result, glued)), points).means()


def rates(
    glued: Sequence[Stored],
    points: Sequence[Point],
    scale: Mapping[str, float],
    at: Sequence[float],
) -> pd.DataFrame:
    sweep = Sweep(list(map(Result, glued)), points)
    return sweep.rates(lambda size: scale["factor"] * size ** scale["power"], at)


def network_rank(glued: Sequence[Stored], file: str, short: str) -> pd.DataFrame:
    """The density among networks with a user's degrees, and where the user's own lies.

    `short` is the observable's name in the columns.
    """
    (result,) = map(Result, glued)
    own = result.observable.anchor
    assert own is not None
    table = result.table.rename(columns={"low": f"{short}_low", "high": f"{short}_high"})
    table = table.assign(network=as_cell(file), **{f"network_{short}": own})
    for side, ends in (("at_least", (own, math.inf)), ("at_most", (-math.inf, own))):
        found = result.probability_if_known(*ends)
        table[f"log10_{side}"], table[f"log10_{side}_error"] = found or (math.nan, math.nan)
    return table
