"""What goes with the extremes: the means of recorded quantities, against the observable."""

import pandas as pd
from matplotlib.figure import Figure

from netres.common.text import from_cell
from netres.plots.curves import centres, named_curves
from netres.plots.style import new_figure, series


def draw(table: pd.DataFrame) -> Figure:
    quantities = table["quantity"].unique()
    figure = new_figure(height=1.1 + 1.5 * len(quantities))
    panels = figure.subplots(len(quantities), sharex=True, squeeze=False)[:, 0]
    for axes, quantity in zip(panels, quantities, strict=True):
        for index, (name, curve) in enumerate(named_curves(table)):
            rows = curve[curve["quantity"] == quantity]
            style = {"label": name, "markersize": 2.4, **series(index)}
            axes.errorbar(centres(rows, ""), rows["mean"], rows["mean_error"], **style)
        axes.set_ylabel(f"mean {from_cell(quantity)}", parse_math=False)
    panels[-1].set_xlabel(from_cell(table["label"].iloc[0]), parse_math=False)
    handles, names = panels[0].get_legend_handles_labels()
    figure.legend(handles, names, loc="outside lower center", ncols=2, columnspacing=1)
    return figure
