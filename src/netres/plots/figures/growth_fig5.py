"""Fig. 5: the strengths of the links in S₋, with a log-log inset."""

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from netres.growth.tables.published import DELTAS, strength_density
from netres.plots.growth import ATTACHMENTS
from netres.plots.style import PUBLISHED, new_figure, series


def exponents(values: dict[int, tuple[float, float]], digits: int) -> str:
    return ", ".join(
        rf"$\delta_{symbol} = {values[sign][0]:.{digits}f} \pm {values[sign][1]:.{digits}f}$"
        for sign, symbol in ((1, "+"), (-1, "-"))
    )


def draw(table: pd.DataFrame) -> Figure:
    figure = new_figure(4.6, 3.9)
    axes = figure.subplots()
    inset = axes.inset_axes((0.655, 0.56, 0.32, 0.41))
    for index, (attachment, name) in enumerate(ATTACHMENTS.items()):
        bins = table[table["attachment"] == attachment]
        fits = {}
        for sign in DELTAS:
            branch = bins[bins["sign"] == sign]
            fits[sign] = branch["exponent"].iloc[0], branch["exponent_error"].iloc[0]
            style = series(index)
            style["markersize"] = 2
            style["markerfacecolor"] = style["color"] if sign > 0 else "none"
            inset.errorbar(branch["strength"], branch["density"], branch["density_error"], **style)
            inset.plot(branch["strength"], branch["fitted_density"], color="black", linewidth=0.4)
        axes.errorbar(
            bins["sign"] * bins["strength"], bins["density"], bins["density_error"],
            label=f"{name}, {bins['networks'].iloc[0]:,} networks: {exponents(fits, 3)}",
            **series(index),
        )  # fmt: skip
    strengths = np.geomspace(table["strength_low"].min(), 1, 200)
    for sign in DELTAS:
        density = strength_density(strengths, sign)
        label = f"published: {exponents(DELTAS, 2)}" if sign > 0 else None
        axes.plot(sign * strengths, density, label=label, **PUBLISHED)
        inset.plot(strengths, density, **PUBLISHED)
    axes.set(xlabel="link strength $s$", ylabel=r"$\mathrm{Pr}(s)$", xlim=(-1, 1), ylim=(0, 2.5))
    first = table.iloc[0]
    axes.set_title(rf"$S_-$ at $N = {first['size']}$, $\beta = {first['beta']:g}$", loc="left")
    inset.set(xscale="log", yscale="log", ylim=(0.15, 12))
    inset.set_xlabel("$|s|$ (filled: $s > 0$)", fontsize=7.5, labelpad=1)
    inset.set_ylabel(r"$\mathrm{Pr}(s)$", fontsize=7.5, labelpad=0)
    inset.tick_params(labelsize=7)
    figure.legend(loc="outside lower center")
    return figure
