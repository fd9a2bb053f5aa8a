"""Fig. 2: the full backup capacity against c_b."""

import pandas as pd
from matplotlib.figure import Figure

from netres.pipeline.claims import claims
from netres.plots.style import FITTED, new_figure, series
from netres.plots.transport import BACKUP, with_error

STATISTICS = {"correlation": "correlation", "equal_share": "equal", "within_twice": "within 2×"}


def draw(table: pd.DataFrame) -> Figure:
    figure, first = new_figure(), table.iloc[0]
    axes = figure.add_subplot()
    axes.errorbar(table["cb"], table["cb_full"], markersize=2, alpha=0.7, **series(0))
    axes.axline((0, 0), slope=1, label=r"$c_\mathrm{b}^\mathrm{full} = c_\mathrm{b}$", **FITTED)
    axes.axline(
        (0, 0),
        slope=2,
        label=r"$c_\mathrm{b}^\mathrm{full} = 2c_\mathrm{b}$",
        linestyle=":",
        **FITTED,
    )
    lines = []
    for column, name in STATISTICS.items():
        lines.append(f"{name}: {with_error(first[column], first[f'{column}_error'])}")
        if first["as_published"] and first["size"] == 100:
            lines[-1] += f"; paper {claims()[f'full_{column}'].in_print}"
    axes.text(0.97, 0.04, "\n".join(lines), ha="right", fontsize=7.5, transform=axes.transAxes)
    axes.set(xlabel=BACKUP, ylabel=r"$c_\mathrm{b}^\mathrm{full}$", xlim=(0, None), ylim=(0, None))
    axes.set_title(f"Small world, $N = {first['size']}$, {len(table):,} networks", loc="left")
    axes.legend(loc="upper left")
    return figure
