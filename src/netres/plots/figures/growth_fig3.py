"""Fig. 3: the entropy of the degrees against β, and the three regimes."""

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from netres.plots.style import PUBLISHED, new_figure, plain_log_ticks, series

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
                middle, 0.92, name, ha="center", fontsize=8, transform=top.get_xaxis_transform()
            )
            if regime == "mixed":
                for axes in (top, bottom):
                    axes.axvspan(start, stop, color="0.92", linewidth=0)


def draw(table: pd.DataFrame) -> Figure:
    figure = new_figure(height=3.8)
    top, bottom = figure.subplots(2, sharex=True, height_ratios=(2.4, 1))
    top.set_xscale("symlog", linthresh=2, linscale=0.5)
    for index, direction in enumerate(("in", "out")):
        top.errorbar(
            table["beta"], table[f"{direction}_entropy"], table[f"{direction}_entropy_error"],
            label=f"{direction}-degrees", **series(index),
        )  # fmt: skip
    first = table.iloc[0]
    top.axhline(first["eq4_entropy"], label=r"Eq. (4), $N \to \infty$", **PUBLISHED)
    top.margins(y=0.16)
    top.set_ylabel(r"$S_\mathrm{deg} = \Sigma_k\, p_k\, \ln\, p_k$")
    top.set_title(f"$N = {first['size']}$, {first['networks']:,} networks per point", loc="left")
    top.legend(loc="center right")
    bottom.errorbar(table["beta"], table["stable_share"], table["stable_share_error"], **series(2))
    bottom.set(xlabel=r"$\beta$", ylabel="share in $S_-$", ylim=(-0.1, 1.1))
    plain_log_ticks(bottom, [0, 1, 2, 5, 10, 20, 50, 100])
    mark_regimes(top, bottom, table)
    return figure
