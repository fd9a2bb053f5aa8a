"""Fig. 10: the mean diameter against c_b."""

import pandas as pd
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from netres.plots.style import inset, new_figure
from netres.plots.transport import BACKUP, TITLES, draw_means, look_of

COLD = {
    "cold from typical": ("+", "from typical, late mean"),
    "lowest from typical": ("1", "its lowest state"),
    "cold from complete": ("x", "from complete, late mean"),
    "lowest from complete": ("2", "its lowest state"),
}


def draw(table: pd.DataFrame) -> Figure:
    figure, size = new_figure(height=3.5), table["size"].iloc[0]
    axes = figure.add_subplot()
    small = table[table["cb"] < min(4 * size, size**2 / 16)]
    handles = draw_means(axes, small, "cb", "diameter")
    for kind, (marker, label) in COLD.items():
        for name in TITLES:
            rows = table[(table["ensemble"] == name) & (table["series"] == kind)]
            axes.plot(
                rows["cb"], rows["diameter"], marker, color=look_of(name)["color"], markersize=5
            )
        handles.append(
            Line2D(
                [], [], color="black", marker=marker, linestyle="none", label=label, markersize=5
            )
        )
    axes.set(xlabel=BACKUP, ylabel="diameter $d$", xscale="log", ylim=(0, None))
    axes.set_title(f"$N = {size}$, means over all rungs", loc="left")
    figure.legend(handles=handles, loc="outside lower center", ncols=2, columnspacing=1)

    whole, single = (
        inset(axes, (0.6, 0.14, 0.35, 0.29), BACKUP, "$d$"),
        table.query("series == 'single'"),
    )
    colour = look_of("small_world")["color"]
    whole.plot(single["cb"], single["diameter"], ".", color=colour, markersize=1, markeredgewidth=0)
    whole.text(0.04, 0.82, "small worlds", fontsize=7, transform=whole.transAxes)
    return figure
