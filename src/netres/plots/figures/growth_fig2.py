"""Fig. 2: degree distributions at high β, and how far their exponent depends on the fit."""

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from netres.growth.tables.published import GAMMA, GAMMA_ERROR
from netres.plots.growth import setting
from netres.plots.style import FITTED, HALF_WIDTH, PUBLISHED, new_figure, plain_log_ticks, series
from netres.plots.transport import with_error

CURVES = {
    ("metropolis", "in"): "in-degree",
    ("metropolis", "out"): "out-degree",
    ("unselected", "in"): "no selection",
}


def draw_shares(axes: Axes, curves: dict[str, pd.DataFrame], labels: list[str]) -> None:
    """Draw those of the `curves` that have these `labels`, beside the paper's exponential law."""
    for label in labels:
        seen, first = curves[label].query("degree >= 2 and share > 0"), curves[label].iloc[0]
        axes.errorbar(
            seen["degree"], seen["share"], seen["share_error"],
            label=rf"{label}: $\gamma$ = {with_error(first['exponent'], first['exponent_error'])}",
            **series(list(curves).index(label)),
        )  # fmt: skip
    rows = curves["in-degree"].query("degree >= 2")
    axes.plot(rows["degree"], rows["eq4_share"], ":", color="black", label="exponential, Eq. (G4)")
    axes.set(xscale="log", yscale="log", xlabel="degree $k$", ylabel="share of nodes $p_k$")
    axes.set_ylim(0.3 / (rows["size"] * rows["networks"]).max(), 1.5)


def draw_power_laws(axes: Axes, rows: pd.DataFrame) -> None:
    span = f"{rows['fit_lowest'].iloc[0]} to {rows['fit_highest'].iloc[0]}"
    axes.plot(rows["degree"], rows["fitted_share"], label=f"fit to degrees {span}", **FITTED)
    label = rf"published: $\gamma = {GAMMA}$"
    axes.plot(rows["degree"], rows["published_share"], label=label, **PUBLISHED)


def draw_exponents(axes: Axes, curves: dict[str, pd.DataFrame]) -> None:
    for index, curve in enumerate(curves.values()):
        fits = curve.query("degree >= fit_lowest + 2")
        axes.errorbar(
            fits["degree"], fits["exponent_up_to_degree"], fits["exponent_up_to_degree_error"],
            **series(index),
        )  # fmt: skip
    first = curves["in-degree"].iloc[0]
    axes.axhspan(GAMMA - GAMMA_ERROR, GAMMA + GAMMA_ERROR, color="0.88", linewidth=0)
    axes.axhline(GAMMA, label=rf"published: ${GAMMA} \pm {GAMMA_ERROR}$", **PUBLISHED)
    axes.axvline(
        first["fit_highest"], label="end of the fit in (a)", color="black", ls="-.", lw=0.5
    )
    axes.set(xlabel="highest degree in the fit", ylabel=r"exponent $\gamma$")
    axes.legend(loc="upper left", handlelength=1.4)
    axes.set_title(f"(c) Least-squares fits from degree {first['fit_lowest']}", loc="left")


def draw(table: pd.DataFrame) -> Figure:
    figure = new_figure(HALF_WIDTH, 5.6)
    main, others, exponents = figure.subplots(3, height_ratios=(1.6, 1, 1))
    groups = table.groupby(["rule", "direction"])
    curves = {label: groups.get_group(key) for key, label in CURVES.items()}
    draw_shares(main, curves, list(curves)[:1])
    draw_power_laws(main, curves["in-degree"])
    main.set_title(f"(a) {setting(curves['in-degree'])}", loc="left")
    draw_shares(others, curves, list(curves)[1:])
    others.set_title("(b) Out-degrees; in-degrees with no selection", loc="left")
    for axes in (main, others):
        plain_log_ticks(axes, [2, 3, 5, 10, 20, 30])
        axes.legend(loc="lower left", handlelength=1.4, borderaxespad=0.2)
    draw_exponents(exponents, curves)
    return figure
