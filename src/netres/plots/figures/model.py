"""The distribution of a user's observable."""

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from netres.common.text import from_cell
from netres.plots.curves import draw_curves, note_early_ends
from netres.plots.style import new_figure


def draw_onto(axes: Axes, table: pd.DataFrame) -> None:
    first = table.iloc[0]
    axes.legend(handles=draw_curves(axes, table, prefix=""))
    axes.set_xlabel(from_cell(first["label"]), parse_math=False)
    axes.set_ylabel("probability" if first["integer"] else "probability density")
    note_early_ends(axes, table)


def draw(table: pd.DataFrame) -> Figure:
    figure = new_figure()
    draw_onto(figure.add_subplot(), table)
    return figure
