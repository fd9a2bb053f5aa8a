"""Fig. 3: the probability of a cascade that breaks the network."""

import pandas as pd
from matplotlib.figure import Figure

from netres.plots.style import HALF_WIDTH, new_figure, series


def draw(table: pd.DataFrame) -> Figure:
    figure = new_figure(HALF_WIDTH, 2.65)
    axes = figure.add_subplot()
    for index, (size, rows) in enumerate(table.groupby("size")):
        chance = rows["probability"]
        errors = (rows[["probability_low", "probability_high"]].T - chance).abs()
        style = {**series(index), "linestyle": "-", "linewidth": 0.5}
        axes.errorbar(rows["backup_share"], chance, errors, label=f"$N = {size}$", **style)
    axes.axvline(1, color="0.4", linestyle=":", zorder=1)
    axes.annotate(r"$f_\mathrm{b} = 1$", (1, 0.05), (3, 0), textcoords="offset points", fontsize=8)
    axes.set_xlabel(r"added capacity $f_\mathrm{b}$, in units of $c_\mathrm{b}$")
    axes.set(ylabel=r"$P_\mathrm{cascade}$", ylim=(0, 1.04))
    axes.set_title(f"Small world, {table['networks'].iloc[0]:,} networks per size", loc="left")
    axes.legend(loc="lower left")
    return figure
