"""The distribution of a user's observable."""

from typing import Any

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from netres.common.text import from_cell
from netres.plots.curves import draw_curves, note_early_ends
from netres.plots.style import new_figure


def draw_onto(axes: Axes, table: pd.DataFrame, **options: Any) -> None:
    """A bin that stands for one value shows its probability, and any other its density.

    The `options` are those of `draw_curves`.
    """
    is_single = table["value"].notna()
    shown = table.assign(
        log10_density=table["log10_probability"].where(is_single, table["log10_density"])
    )
    handles = draw_curves(axes, shown, prefix="", **options)
    if is_single.any() and not is_single.all():
        atoms = shown[is_single]
        ring: dict[str, Any] = {
            "marker": "o",
            "markersize": 6,
            "markerfacecolor": "none",
            "color": "0.2",
        }
        label = "probability of one value"
        handles += axes.plot(atoms["value"], atoms["log10_density"], ls="", label=label, **ring)
    others = [each for each in axes.get_legend_handles_labels()[0] if each not in handles]
    axes.legend(handles=others + handles)
    axes.set_xlabel(from_cell(table["label"].iloc[0]), parse_math=False)
    axes.set_ylabel("probability" if is_single.all() else "probability density")
    if (table["value"] % 1 == 0).all():
        axes.xaxis.set_major_locator(MaxNLocator("auto", integer=True, min_n_ticks=1))
    bottom, top = axes.get_ylim()
    if top - bottom < 2:  # so that two whole powers of ten are in view
        axes.set_ylim((bottom + top) / 2 - 1.1, (bottom + top) / 2 + 1.1)
    note_early_ends(axes, table)


def draw(table: pd.DataFrame) -> Figure:
    figure = new_figure()
    draw_onto(figure.add_subplot(), table)
    return figure
