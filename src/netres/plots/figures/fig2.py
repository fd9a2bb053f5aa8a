"""Fig. 2: the full backup capacity against c_b."""

import numpy as np
import pandas as pd
from matplotlib import colormaps
from matplotlib.colors import ListedColormap, LogNorm
from matplotlib.figure import Figure
from matplotlib.ticker import LogLocator, NullFormatter

from netres.pipeline.claims import claims
from netres.plots.style import FITTED, HALF_WIDTH, add_footnotes, new_figure
from netres.plots.transport import BACKUP, with_error

FULL = r"$c_\mathrm{b}^\mathrm{full}$"
STATISTICS = {
    "correlation": "Correlation",
    "equal_share": "Share in which both are equal",
    "within_twice": "Share within a factor of 2",
}
SHADES = ListedColormap(colormaps["YlGnBu"](np.linspace(0.3, 1, 256)))  # the palest would not show


def statistics(table: pd.DataFrame) -> list[str]:
    first, lines = table.iloc[0], []
    for column, name in STATISTICS.items():
        lines.append(f"{name}: {with_error(first[column], first[f'{column}_error'])}")
        if first["as_published"] and first["size"] == 100:
            lines[-1] += f"; published: {claims()[f'full_{column}'].in_print}"
    return lines


def draw(table: pd.DataFrame) -> Figure:
    figure, top = new_figure(HALF_WIDTH, 2.65), 1.03 * table["cb_full"].max()
    axes = figure.add_subplot()
    cells = axes.hexbin(
        table["cb"], table["cb_full"],
        gridsize=60, extent=(0, top, 0, top), mincnt=1, cmap=SHADES, linewidths=0.1,
    )  # fmt: skip
    cells.set_norm(LogNorm(1, max(10, np.asarray(cells.get_array()).max())))
    bar = figure.colorbar(
        cells, label="networks per cell", ticks=LogLocator(subs=(1, 3)), format="{x:g}", pad=0.02
    )
    bar.ax.yaxis.set_minor_formatter(NullFormatter())
    for slope, style, label in ((1, "-", BACKUP), (2, ":", f"2{BACKUP}")):
        axes.axline(
            (0, 0),
            slope=slope,
            label=f"{FULL} = {label}",
            linestyle=style,
            **FITTED,
        )
    axes.set(xlabel=BACKUP, ylabel=FULL, xlim=(0, top), ylim=(0, top))
    axes.locator_params(nbins=4)
    axes.set_title(
        f"Small world, $N = {table['size'].iloc[0]}$, {len(table):,} networks", loc="left"
    )
    axes.legend(loc="lower right")
    add_footnotes(figure, statistics(table))
    return figure
