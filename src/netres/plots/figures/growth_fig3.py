"""Fig. 3: the entropy of the degrees against β, and the three regimes."""

import math
from typing import Any

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from netres.plots.style import HALF_WIDTH, PUBLISHED, new_figure, plain_log_ticks, series

# The paper's names, in quotes because the degrees are not what they say.
REGIMES = {"S+": "“exponential”", "mixed": "“mixed”", "S-": "“scale-free”"}


def mark_regimes(top: Axes, bottom: Axes, table: pd.DataFrame) -> None:
    """A regime reaches halfway to the next β on the axis."""
    to_axis = top.xaxis.get_transform()
    places = pd.Series(to_axis.transform(table["beta"].to_numpy(float)))
    ends = [*places.rolling(2, min_periods=1).mean(), places.iloc[-1]]
    for regime, name in REGIMES.items():
        rows = table.index[table["regime"] == regime]
        if len(rows):
            low, high = ends[rows[0]], ends[rows[-1] + 1]
            start, middle, stop = to_axis.inverted().transform([low, (low + high) / 2, high])
            top.text(
                middle, 0.93, name, ha="center", fontsize=8, transform=top.get_xaxis_transform()
            )
            if regime == "mixed":
                for axes in (top, bottom):
                    axes.axvspan(start, stop, color="0.92", linewidth=0)


def draw_levels(axes: Axes, table: pd.DataFrame) -> None:
    """Show why the exponential law lies on the plateau: finite size and selection nearly cancel."""
    last, across = table.sort_values("beta").iloc[-1], axes.get_yaxis_transform()
    infinite, finite, selected = (last[f"{name}_entropy"] for name in ("eq4", "unselected", "in"))
    text: dict[str, Any] = {"fontsize": 7.5, "xycoords": across, "textcoords": "offset points"}
    axes.axhline(infinite, **PUBLISHED)
    label = "no selection,\n$N \\to \\infty$: Eq. (G4)"
    axes.annotate(label, (0.03, infinite), (0, -3), va="top", **text)
    if math.isnan(finite):
        return
    axes.axhline(finite, color="black", linestyle=":")
    axes.annotate(f"no selection, $N = {last['size']}$", (0.03, finite), (0, -3), va="top", **text)
    arrow = {"arrowstyle": "-|>", "color": "black", "linewidth": 0.6, "shrinkA": 0, "shrinkB": 1}
    steps = (("finite size", 0.8, infinite, finite), ("selection", 0.91, finite, selected))
    for cause, x, start, end in steps:
        axes.annotate("", (x, end), (x, start), xycoords=across, arrowprops=arrow, fontsize=7.5)
        middle = (x, (start + end) / 2)
        axes.annotate(cause, middle, (-2, 0), rotation=90, ha="right", va="center", **text)


def draw(table: pd.DataFrame) -> Figure:
    figure = new_figure(HALF_WIDTH, 4.2)
    top, bottom = figure.subplots(2, sharex=True, height_ratios=(2.8, 1))
    top.set_xscale("symlog", linthresh=2, linscale=0.5)
    for index, direction in enumerate(("in", "out")):
        top.errorbar(
            table["beta"], table[f"{direction}_entropy"], table[f"{direction}_entropy_error"],
            label=f"{direction}-degrees", **series(index),
        )  # fmt: skip
    first = table.iloc[0]
    draw_levels(top, table)
    top.margins(y=0.2)
    top.set_ylabel(r"$S_\mathrm{deg} = \Sigma_k\, p_k\, \ln\, p_k$")
    top.set_title(
        f"(a) $N = {first['size']}$, {first['networks']:,} networks per point", loc="left"
    )
    top.legend(loc="lower left", bbox_to_anchor=(0, 0.2), handlelength=1)
    bottom.errorbar(table["beta"], table["stable_share"], table["stable_share_error"], **series(2))
    bottom.set(xlabel=r"strength of selection $\beta$", ylabel="share in $S_-$", ylim=(-0.1, 1.1))
    bottom.set_title("(b) Networks that end in the stable subset", loc="left")
    plain_log_ticks(bottom, [0, 1, 2, 5, 10, 20, 50, 100])
    mark_regimes(top, bottom, table)
    return figure
