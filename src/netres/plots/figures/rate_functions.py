"""Beyond the paper: the rate functions of all three ensembles, and their limits."""

from typing import Any

import pandas as pd
from matplotlib.figure import Figure

from netres.plots.rates import RATE, draw_backup_rates, undetermined
from netres.plots.style import PAGE, new_figure
from netres.plots.transport import TITLES


def draw(table: pd.DataFrame) -> Figure:
    figure = new_figure(PAGE, 3.1)
    handles: dict[str, Any] = {}
    panels = figure.subplots(1, 3)
    for axes, letter, (name, title) in zip(panels, "abc", TITLES.items(), strict=True):
        rows = table[table["ensemble"] == name]
        handles |= {handle.get_label(): handle for handle in draw_backup_rates(axes, rows)}
        axes.set_title(f"({letter}) {title}", loc="left")
        note = undetermined(rows).replace(" at ", "\nat ")
        axes.text(0.04, 0.96, note, va="top", fontsize=6.5, transform=axes.transAxes)
    panels[0].set_ylabel(RATE)
    figure.legend(
        handles=list(handles.values()), loc="outside lower center", ncols=7, columnspacing=1
    )
    return figure
