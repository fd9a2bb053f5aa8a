"""How one distribution's rungs did: agreement, effective samples and overlaps, then all traces."""

import math
import textwrap
from pathlib import Path

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure

from netres import storage
from netres.plots.style import COLOURS, PAGE, file_metadata, new_figure, use_style
from netres.rare.gluing.distribution import LEAST_OVERLAP
from netres.rare.results.glued import Glued
from netres.rare.rungs.rung import LEAST_SAMPLES, ORIGINS

COLUMNS = 4


def draw_agreement(axes: Axes, curve: Glued) -> None:
    density = curve.log_density
    below, above = (
        curve.stored.arrays["by_origin"] - curve.stored.arrays["log_probability"]
    ) / math.log(10)
    error = density.errors / math.log(10)
    axes.fill_between(curve.centres, -error, error, color="0.85", label="standard error")
    for origin, gap in zip(ORIGINS, (below, above), strict=True):
        axes.plot(curve.centres, gap, label=f"chains from {origin} alone")
    axes.set_ylabel("decades from the glued curve")
    axes.legend(ncols=3)


def draw_histograms(axes: Axes, curve: Glued, rungs: pd.DataFrame) -> None:
    for index, rung in enumerate(rungs.to_dict("records")):
        if (values := curve.stored.arrays[f"trace/{rung['name']}"]).size:
            counts, edges = np.histogram(values, 8, (rung["low"], rung["high"]))
            colour = COLOURS[index % len(COLOURS)] if rung["used"] else "0.7"
            axes.stairs(counts / values.size, edges, color=colour)
    axes.set_ylabel("each rung's histogram")


def draw_effective_samples(axes: Axes, rungs: pd.DataFrame) -> None:
    middles = (rungs["low"] + rungs["high"]) / 2
    series = (
        ("samples", "o", "of the rung", LEAST_SAMPLES),
        ("overlap", "s", "shared with the one before", LEAST_OVERLAP),
    )
    for colour, (column, marker, label, least) in zip(COLOURS, series, strict=False):
        axes.plot(middles, rungs[column], marker, color=colour, label=label)
        axes.axhline(least, color=colour, linestyle=":")
    axes.set(ylabel="effective samples", yscale="log")
    axes.legend(ncols=2, title="dotted: the least that is trusted", title_fontsize=7.5)


def summary(curve: Glued, rungs: pd.DataFrame, title: str) -> Figure:
    figure = new_figure(PAGE, 8)
    agreement, histograms, samples = figure.subplots(3, sharex=True)
    ends = [f"The {side} tail ends: {curve.header[side]['end']}." for side in ("lower", "upper")]
    agreement.set_title(
        "\n".join([title, *(textwrap.fill(end, 120) for end in ends)]), loc="left", parse_math=False
    )
    draw_agreement(agreement, curve)
    if len(rungs):
        draw_histograms(histograms, curve, rungs)
        draw_effective_samples(samples, rungs)
    if (edges := curve.observable.edges) is not None:  # its own bins are narrow near the peak
        samples.set_xscale("asinh", linear_width=edges[-1] / 10)
        samples.set_xticks([round(r * edges[-1]) for r in (0, 0.05, 0.1, 0.2, 0.5, 1)], minor=False)
        samples.xaxis.set_major_formatter("{x:g}")
        samples.set_xlim(0, 1.03 * max([*curve.highs, *rungs.get("high", [])]))
    samples.set_xlabel(curve.observable.label, parse_math=False)
    return figure


def traces(curve: Glued, rungs: pd.DataFrame) -> Figure:
    rows = math.ceil(len(rungs) / COLUMNS)
    figure = Figure((PAGE, height := 1.35 * rows + 0.5))
    margins = {"top": 1 - 0.55 / height, "bottom": 0.1 / height, "left": 0.06, "right": 0.99}
    grid = figure.add_gridspec(rows, COLUMNS, hspace=0.45, wspace=0.3, **margins)
    for place, rung in enumerate(rungs.to_dict("records")):
        axes = figure.add_subplot(grid[place])
        axes.plot(curve.stored.arrays[f"trace/{rung['name']}"].T, linewidth=0.35)
        bias = f"T = {-1 / rung['tilt']:.3g}" if rung["tilt"] else "T = ∞"
        if isinstance(rung.get("weights"), dict):
            bias = "tabled weights"
        title = (
            f"{rung['name']}{'' if rung['used'] else ' (left out)'}, {bias}\n"
            f"{rung['steps']:,} steps, {rung['samples']:.0f} effective"
        )
        axes.set_title(title, fontsize=7, pad=2, color="black" if rung["used"] else COLOURS[1])
        axes.set(xticks=[], yticks=[rung["low"], rung["high"]], ylim=(rung["low"], rung["high"]))
        axes.yaxis.set_major_formatter("{x:.5g}")
        axes.tick_params(labelsize=6)
    figure.suptitle(
        "Traces in each window: from below in blue, from above in orange",
        fontsize=9,
        y=1 - 0.08 / height,
    )
    return figure


def write_diagnostics(
    curve: Glued, path: Path, note: str, made_from: str, style: Path | None = None
) -> None:
    rungs = pd.DataFrame(curve.header["rungs"])
    title = textwrap.fill(", ".join(filter(None, [path.stem, note])), 120)
    use_style(style)
    metadata = file_metadata("pdf", made_from)
    with storage.whole_file(path) as file, PdfPages(file, metadata=metadata) as pdf:
        pdf.savefig(summary(curve, rungs, title))
        if len(rungs):
            pdf.savefig(traces(curve, rungs))
