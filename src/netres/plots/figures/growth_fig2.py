"""Fig. 2: degree distributions at high β, and how far their exponent depends on the fit."""

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from netres.growth.tables.published import GAMMA, GAMMA_ERROR
from netres.plots.growth import setting
from netres.plots.style import FITTED, PAGE, PUBLISHED, new_figure, plain_log_ticks, series
from netres.plots.transport import with_error

CURVES = {
    ("metropolis", "in"): "in-degree",
    ("metropolis", "out"): "out-degree",
    ("unselected", "in"): "in-degree without selection",
}


def draw_shares(axes: Axes, curves: dict[str, pd.DataFrame]) -> None:
    for index, (label, curve) in enumerate(curves.items()):
        seen = curve.query("degree >= 2 and share > 0")
        exponent = (
            rf"$\gamma$ = {with_error(curve['exponent'].iloc[0], curve['exponent_error'].iloc[0])}"
        )
        axes.errorbar(
            seen["degree"], seen["share"], seen["share_error"],
            label=f"{label}, {exponent}", **series(index),
        )  # fmt: skip
    first = curves["in-degree"].query("degree >= 2")
    degrees, fitted = first["degree"], first.dropna(subset="fitted_share")
    span = f"{first['fit_lowest'].iloc[0]} to {first['fit_highest'].iloc[0]}"
    axes.plot(degrees, first["fitted_share"], label=f"fit to in-degrees {span}", **FITTED)
    # The paper gives no prefactor, so its line passes through the middle of ours.
    height = (fitted["fitted_share"] * fitted["degree"] ** GAMMA).median()
    axes.plot(
        degrees, height * degrees**-GAMMA, label=rf"published, $\gamma = {GAMMA}$", **PUBLISHED
    )
    axes.plot(degrees, first["eq4_share"], ":", color="black", label="Eq. (4)")
    axes.set(xscale="log", yscale="log", xlabel="degree $k$", ylabel="share of nodes $p_k$")
    axes.set_ylim(bottom=0.3 / (first["size"] * first["networks"]).max())
    plain_log_ticks(axes, [2, 3, 5, 10, 20, 30])
    axes.legend(loc="lower left")
    axes.set_title(f"(a) {setting(first)}", loc="left")


def draw_exponents(axes: Axes, curves: dict[str, pd.DataFrame]) -> None:
    for index, (label, curve) in enumerate(curves.items()):
        fits = curve.query("degree >= fit_lowest + 2")
        axes.errorbar(
            fits["degree"], fits["exponent_up_to_degree"], fits["exponent_up_to_degree_error"],
            label=label, **series(index),
        )  # fmt: skip
    first = curves["in-degree"].iloc[0]
    axes.axhspan(GAMMA - GAMMA_ERROR, GAMMA + GAMMA_ERROR, color="0.88", linewidth=0)
    axes.axhline(GAMMA, label=rf"published, ${GAMMA} \pm {GAMMA_ERROR}$", **PUBLISHED)
    axes.axvline(first["fit_highest"], label="range used in (a)", color="black", ls=":", lw=0.5)
    axes.set(xlabel="highest degree in the fit", ylabel=r"fitted exponent $\gamma$")
    axes.legend(loc="upper left", frameon=True, edgecolor="none", framealpha=1)
    axes.set_title(f"(b) Least-squares fits from degree {first['fit_lowest']}", loc="left")


def draw(table: pd.DataFrame) -> Figure:
    figure = new_figure(PAGE, 3.1)
    left, right = figure.subplots(1, 2)
    groups = table.groupby(["rule", "direction"])
    curves = {label: groups.get_group(key) for key, label in CURVES.items()}
    draw_shares(left, curves)
    draw_exponents(right, curves)
    return figure
