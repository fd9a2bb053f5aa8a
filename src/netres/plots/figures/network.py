"""A user's network among all those with the same degrees."""

import math
from typing import Any

import pandas as pd
from matplotlib.figure import Figure

from netres.common.text import from_cell
from netres.plots.curves import draw_curves, note_early_ends
from netres.plots.style import COLOURS, new_figure
from netres.plots.transport import BACKUP, with_error


def probability(row: "pd.Series[Any]", side: str, sign: str, symbol: str, own: float) -> str:
    power, error = row[f"log10_{side}"], row[f"log10_{side}_error"]
    name = rf"$P({symbol} \{sign} {own:.5g})$"
    if math.isnan(power):
        return f"{name}: the rungs fall short"
    if power < -2:
        return rf"$\log_{{10}}${name} = {with_error(power, error)}"
    if power > -1e-4:
        return f"{name} > 0.999"
    return f"{name} = {with_error(10**power, 10**power * error * math.log(10))}"


def draw(table: pd.DataFrame) -> Figure:
    figure, first = new_figure(height=3.1), table.iloc[0]
    axes = figure.add_subplot()
    short, symbol = ("cb", BACKUP.strip("$")) if "network_cb" in table else ("value", "x")
    (curve,) = draw_curves(axes, table, f"{short}_")
    value = first[f"network_{short}"]
    curve.set_label(f"same degrees, {curve.get_label()}")
    own = axes.axvline(value, color=COLOURS[1], label="this network")
    axes.set(xlabel=BACKUP, ylabel=f"$P({symbol})$")
    if short != "cb":
        axes.set_xlabel(f"x: {from_cell(first['label'])}", parse_math=False)
    axes.set_title(from_cell(first["network"]), loc="left", parse_math=False)
    handles = [curve, own]
    for side, sign in (("at_least", "geq"), ("at_most", "leq")):
        handles += axes.plot([], [], " ", label=probability(first, side, sign, symbol, value))
    axes.legend(
        handles=handles, loc="upper center", bbox_to_anchor=(0.42, -0.17), ncols=2, columnspacing=0
    )
    note_early_ends(axes, table)
    return figure
