"""Fig. 1: one network of each ensemble."""

import pandas as pd
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure

from netres.plots.style import COLOURS, TEXT_WIDTH, new_figure
from netres.plots.transport import TITLES, heading, segments


def draw(table: pd.DataFrame) -> Figure:
    figure = new_figure(TEXT_WIDTH, 2.35)
    for axes, letter, name in zip(figure.subplots(1, 3), "abc", TITLES, strict=True):
        rows = table[table["ensemble"] == name]
        lines = segments(rows)
        axes.add_collection(LineCollection(list(lines), color="0.45", linewidth=0.45))
        axes.plot(*lines.reshape(-1, 2).T, "o", color=COLOURS[0], markersize=2.4)
        axes.set(aspect="equal", xlim=(-0.02, 1.02), ylim=(-0.02, 1.02))
        axes.set_title(
            f"({letter}) {heading(name)}, $N = {rows['size'].iloc[0]}$, {len(rows)} links"
        )
        axes.set_axis_off()
    return figure
