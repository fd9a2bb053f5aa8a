"""Beyond the paper: are the networks scale-free?"""

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from netres.growth.tables.published import GAMMA
from netres.plots.style import FITTED, PUBLISHED, TEXT_WIDTH, new_figure, plain_log_ticks, series

LAWS = {
    "power_law": (r"$k^{{-{exponent:.2f}}}$", "-."),
    "exponential": (r"$e^{{-{rate:.3f}\,k}}$", ":"),
    "power_law_with_cutoff": (r"$k^{{{power:.2f}}}\,e^{{-{rate:.3f}\,k}}$", "-"),
}
RULES = {
    "metropolis": "selection by Eq. (G2)",
    "acyclic": "every cycle refused",
    "unselected": "no selection",
}


def points(axes: Axes, rows: pd.DataFrame, x: str, index: int, label: str) -> None:
    axes.errorbar(rows[x], rows["value"], rows["value_error"], label=label, **series(index))


def by_size(axes: Axes, rows: pd.DataFrame) -> None:
    for index, (size, part) in enumerate(rows.groupby("size")):
        points(axes, part, "degree", index, f"$N = {size!s}$")


def draw_shares(axes: Axes, table: pd.DataFrame) -> None:
    shares = table.query("quantity == 'share' and value > 0")
    by_size(axes, shares)
    line = table[(table["quantity"] == "published_share") & (table["size"] == table["size"].max())]
    axes.plot(line["degree"], line["value"], label=rf"published: $\gamma = {GAMMA}$", **PUBLISHED)
    axes.set(xscale="log", yscale="log", xlabel="in-degree $k$", ylabel="share of nodes $p_k$")
    axes.set_ylim(bottom=shares["value"].min() / 3)
    plain_log_ticks(axes, [2, 3, 5, 10, 20, 30])
    axes.set_title(rf"(a) In-degrees at $\beta = {shares['beta'].iloc[0]:g}$", loc="left")


def draw_fits(axes: Axes, table: pd.DataFrame) -> None:
    size = table["size"].max()
    rows = table[table["size"] == size]
    shares = rows.query("quantity == 'share' and value > 0")
    points(axes, shares, "degree", table["size"].nunique() - 1, f"$N = {size}$")
    for law, (formula, style) in LAWS.items():
        fit = rows[rows["law"] == law].groupby("quantity")
        exponent, rate = (fit.get_group(name)["value"].iloc[0] for name in ("exponent", "rate"))
        label = formula.format(exponent=exponent, power=-exponent, rate=rate)
        curve = fit.get_group("fitted_share")
        axes.plot(curve["degree"], curve["value"], linestyle=style, label=label, **FITTED)
    axes.set(yscale="log", xlabel="in-degree $k$", ylabel="share of nodes $p_k$")
    axes.set_ylim(bottom=shares["value"].min() / 3)
    axes.set_title("(b) Maximum-likelihood fits", loc="left")


def draw_ratios(axes: Axes, ratios: pd.DataFrame) -> None:
    by_size(axes, ratios)
    axes.axhline(0, **FITTED)
    axes.set(xlabel="lowest in-degree in the fits", ylabel="log-likelihood ratio per node")
    axes.set_title("(c) Power law (above 0) or exponential (below)", loc="left")


def draw_largest(axes: Axes, largest: pd.DataFrame) -> None:
    for index, (rule, label) in enumerate(RULES.items()):
        points(axes, largest[largest["rule"] == rule], "size", index, label)
    selected = largest[largest["rule"] == "metropolis"]
    sizes, power = selected["size"], 1 / (GAMMA - 1)
    line = selected["value"].iloc[0] * (sizes / sizes.iloc[0]) ** power
    axes.plot(
        sizes, line, label=rf"$N^{{{power:.2f}}}$, as $\gamma = {GAMMA}$ implies", **PUBLISHED
    )
    axes.set(xscale="log", yscale="log", xlabel="size $N$", ylabel="mean largest in-degree")
    plain_log_ticks(axes, sizes.tolist())
    axes.yaxis.set_major_formatter("{x:g}")
    axes.yaxis.set_minor_formatter(lambda y, _: f"{y:g}" if f"{y:g}"[0] in "235" else "")
    axes.set_title("(d) The largest hub", loc="left")


def draw(table: pd.DataFrame) -> Figure:
    figure = new_figure(TEXT_WIDTH, 5.0)
    panels = figure.subplots(2, 2).ravel()
    draw_shares(panels[0], table)
    draw_fits(panels[1], table)
    draw_ratios(panels[2], table.query("quantity == 'log_likelihood_ratio'"))
    draw_largest(panels[3], table.query("quantity == 'largest_degree'"))
    for axes in panels[[0, 1, 3]]:  # (c) has the markers of (a)
        axes.legend()
    return figure
