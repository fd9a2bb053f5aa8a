"""The distribution of a user's observable."""

import pandas as pd
from matplotlib.figure import Figure

from netres.own.text import from_cell
from netres.plots.curves import draw_curves, note_early_ends
from netres.plots.style import new_figure, publish


def draw(table: pd.DataFrame) -> Figure:
    figure, first = new_figure(), table.iloc[0]
    axes = figure.add_subplot()
    axes.legend(handles=draw_curves(axes, table, prefix=""))
    axes.set_xlabel(from_cell(first["label"]), parse_math=False)
    axes.set_ylabel("probability" if first["integer"] else "probability density")
    note_early_ends(figure, table)
    return figure


if __name__ == "__main__":
    publish(draw)
