"""Fig. 1: one network of each ensemble."""

import pandas as pd
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure

from netres.plots.style import COLOURS, PAGE, new_figure
from netres.plots.transport import TITLES, segments


def draw(table: pd.DataFrame) -> Figure:
    figure = new_figure(PAGE, 2.6)
    for axes, letter, (name, title) in zip(
        figure.subplots(1, 3), "abc", TITLES.items(), strict=True
    ):
        rows = table[table["ensemble"] == name]
        lines = segments(rows)
        axes.add_collection(LineCollection(list(lines), color="0.45", linewidth=0.45))
        axes.plot(*lines.reshape(-1, 2).T, "o", color=COLOURS[0], markersize=2.4)
        axes.set(aspect="equal", xlim=(-0.02, 1.02), ylim=(-0.02, 1.02))
        axes.set_title(f"({letter}) {title}, $N = {rows['size'].iloc[0]}$, {len(rows)} links")
        axes.set_axis_off()
    return figure
