"""What the figures read, and the tables of earlier releases do not have.

Nearly all of it is a fitted or published line, which follows from the columns that are there.
A measurement that an older run did not make stays empty, and is then not drawn.
"""

import math
from collections.abc import Callable

import numpy as np
import pandas as pd

from netres.growth.tables.published import degree_shares
from netres.pipeline.config import preset_config
from netres.transport.tables.published import INSET_R, SIZE, TAILS, inset_rate, line_in_bins


def with_todays_columns(table: pd.DataFrame, kind: str) -> pd.DataFrame:
    """Return the `table` of that `kind` of figure with all that it lacks. What it has, it keeps."""
    if kind not in _ADDITIONS:
        return table
    name, add = _ADDITIONS[kind]
    # A table in long form names its quantities in a column.
    return table if name in {*table.columns, *table.get("quantity", ())} else add(table)


def _density(table: pd.DataFrame) -> pd.DataFrame:
    first, bins = table.iloc[0], table[["cb_low", "cb_high"]].to_numpy().T
    amplitude, decay = TAILS[first["ensemble"]]
    return table.assign(
        log10_fit=line_in_bins(first["log10_amplitude"], first["decay"], *bins),
        log10_published=line_in_bins(math.log10(amplitude), decay, *bins) + _if_comparable(table),
    )


def _control(table: pd.DataFrame) -> pd.DataFrame:
    """The table has no bin edges, so the line is taken at the centres, and not averaged."""
    amplitude, decay = TAILS["spatial"]
    line = math.log10(amplitude) - table["cb"] / decay / math.log(10)
    return table.assign(log10_published=line + _if_comparable(table))


def _if_comparable(table: pd.DataFrame) -> "pd.Series[float]":
    """Return 0 in the rows at the paper's size and parameters, and NaN in the others."""
    return pd.Series(0.0, table.index).where(table["as_published"] & (table["size"] == SIZE))


def _rates(table: pd.DataFrame) -> pd.DataFrame:
    in_inset = (table["series"] == "point") & (table["r"] == INSET_R) & table["as_published"]
    return table.assign(published_rate=table["size"].where(in_inset).map(inset_rate))


def _with_degree_law(rows: pd.DataFrame, shares: str, lowest: int, highest: int) -> pd.DataFrame:
    """Return the `rows` with the published law in their column `shares`, scaled to that column."""
    degrees = rows["degree"].to_numpy(int)
    measured = np.bincount(degrees, rows[shares]).astype(float)
    return rows.assign(**{shares: degree_shares(degrees, measured, lowest, highest)})


def _degrees(table: pd.DataFrame) -> pd.DataFrame:
    span = table["fit_lowest"].iloc[0], table["fit_highest"].iloc[0]
    curves = table.groupby(["rule", "direction"])
    lines = pd.concat(_with_degree_law(rows, "share", *span) for _, rows in curves)
    return table.assign(published_share=lines["share"])


def _scaling(table: pd.DataFrame) -> pd.DataFrame:
    """The table does not name the range of Fig. 2's fit, so the usual one stands in."""
    span = preset_config("paper").growth.fit_degrees
    curves = table[table["quantity"] == "share"].groupby("size")
    lines = pd.concat(
        _with_degree_law(rows, "value", span.lowest, span.highest) for _, rows in curves
    )
    return pd.concat([table, lines.assign(quantity="published_share", value_error=math.nan)])


_ADDITIONS: dict[str, tuple[str, Callable[[pd.DataFrame], pd.DataFrame]]] = {
    "density": ("log10_published", _density),
    "fig7_control": ("log10_published", _control),
    "fig8": ("published_rate", _rates),
    "growth_fig2": ("published_share", _degrees),
    "growth_fig3": ("unselected_entropy", lambda table: table.assign(unselected_entropy=math.nan)),
    "growth_scaling": ("published_share", _scaling),
}
"""By the kind of figure: a name that only today's tables have, and how to add what came with it."""
