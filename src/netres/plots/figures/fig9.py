"""Fig. 9: the mean c_b against the number of links."""

import pandas as pd
from matplotlib.figure import Figure

from netres.plots.style import new_figure
from netres.plots.transport import BACKUP, draw_means


def draw(table: pd.DataFrame) -> Figure:
    figure = new_figure()
    axes = figure.add_subplot()
    handles = draw_means(axes, table, "links", "cb")
    axes.set(xlabel=r"number of links $n_\mathrm{e}$", ylabel=f"mean {BACKUP}", yscale="log")
    axes.set_title(f"$N = {table['size'].iloc[0]}$, all rungs pooled", loc="left")
    axes.legend(handles=handles, loc="lower left")
    return figure
