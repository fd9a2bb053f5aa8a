"""Fig. 9: the mean c_b against the number of links."""

import pandas as pd
from matplotlib.figure import Figure

from netres.plots.style import HALF_WIDTH, new_figure
from netres.plots.transport import BACKUP, draw_pooled_means, draw_unbiased_means


def draw(table: pd.DataFrame) -> Figure:
    figure = new_figure(HALF_WIDTH, 3.8)
    pooled, unbiased = figure.subplots(2, sharex=True, height_ratios=(2, 1))
    draw_pooled_means(pooled, table, "links", "cb")
    pooled.set(ylabel=f"mean {BACKUP}", yscale="log")
    pooled.set_title(f"(a) All biased samples pooled, $N = {table['size'].iloc[0]}$", loc="left")
    draw_unbiased_means(unbiased, table, "links", "cb")
    unbiased.set(xlabel=r"number of links $n_\mathrm{e}$", ylabel=f"mean {BACKUP}")
    unbiased.set_ylim(0, 1.15 * unbiased.get_ylim()[1])
    unbiased.set_title("(b) With the bias removed", loc="left")
    for axes in (pooled, unbiased):
        axes.legend(handles=axes.get_legend_handles_labels()[0], loc="lower left")
    return figure
