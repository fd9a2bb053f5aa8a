"""The rate functions of a user's model and their limits, in a panel for each point of a sweep."""

import math
from typing import Any

import pandas as pd
from matplotlib.figure import Figure

from netres.common.text import from_cell
from netres.plots.curves import named_groups, varied
from netres.plots.rates import RATE, draw_rates, of_series
from netres.plots.style import COLUMN, PAGE, new_figure

MOST_COLUMNS = 3


def draw(table: pd.DataFrame) -> Figure:
    groups = named_groups(table, varied(table))
    columns = min(len(groups), MOST_COLUMNS)
    rows = math.ceil(len(groups) / columns)
    figure = new_figure(COLUMN if columns == 1 else PAGE, 0.7 + 2.6 * rows)
    handles: dict[str, Any] = {}
    for place, (name, own) in enumerate(groups):
        axes = figure.add_subplot(rows, columns, place + 1)
        handles |= {handle.get_label(): handle for handle in draw_rates(axes, own)}
        axes.set_title(name, loc="left")
        axes.set_xlabel(f"r: {from_cell(own['label'].iloc[0])}, over its scale", parse_math=False)
        axes.set_ylabel("" if place % columns else RATE)
        if all(
            of_series(own, f"{form} limit")["rate"].isna().all() for form in ("power", "prefactor")
        ):
            note = "These sizes support no limit."
            axes.text(0.5, 0.96, note, ha="center", va="top", fontsize=7, transform=axes.transAxes)
    figure.legend(
        handles=list(handles.values()),
        loc="outside lower center",
        ncols=2 * columns,
        columnspacing=1,
    )
    return figure
