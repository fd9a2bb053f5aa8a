"""Fig. 3: the probability of a cascade that breaks the network."""

import pandas as pd
from matplotlib.figure import Figure

from netres.plots.style import new_figure, series


def draw(table: pd.DataFrame) -> Figure:
    figure = new_figure(height=2.6)
    axes = figure.add_subplot()
    for index, (size, rows) in enumerate(table.groupby("size")):
        chance = rows["probability"]
        errors = (rows[["probability_low", "probability_high"]].T - chance).abs()
        style = {**series(index), "linestyle": "-", "linewidth": 0.5}
        axes.errorbar(rows["backup_share"], chance, errors, label=f"$N = {size}$", **style)
    axes.set(xlabel=r"$f_\mathrm{b}$", ylabel=r"$P_\mathrm{cascade}$", ylim=(0, 1.04))
    axes.set_title(f"Small world, {table['networks'].iloc[0]:,} networks per size", loc="left")
    axes.legend(loc="lower left")
    return figure
