"""The look that all figures share, and the way that each is written."""

import warnings
from collections.abc import Callable
from pathlib import Path
from typing import Any

import matplotlib as mpl
import matplotlib.style
import pandas as pd
from cycler import cycler
from matplotlib.figure import Figure

from netres import storage
from netres.pipeline.job import Job, run

COLUMN = 3.4
"""A journal column, in inches."""
PAGE = 7.0

# Okabe and Ito's palette, which colour-blind readers can tell apart.
COLOURS = ("#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9")
MARKERS = ("o", "s", "^", "D", "v", "P")
FITTED: dict[str, Any] = {"color": "black", "linewidth": 0.8, "zorder": 4}
PUBLISHED: dict[str, Any] = {"color": "0.4", "linewidth": 1.0, "linestyle": "--", "zorder": 5}

_UNDATED = {"pdf": {"CreationDate": None}, "svg": {"Date": None}}

STYLE: dict[str, Any] = {
    "font.family": "STIXGeneral",
    "mathtext.fontset": "stix",
    "font.size": 9,
    "axes.titlesize": 9,
    "axes.linewidth": 0.6,
    "axes.prop_cycle": cycler(color=COLOURS),
    "legend.fontsize": 7.5,
    "legend.frameon": False,
    "legend.handlelength": 1.8,
    "legend.handletextpad": 0.5,
    "legend.labelspacing": 0.3,
    "lines.linewidth": 0.9,
    "lines.markersize": 3,
    "lines.markeredgewidth": 0.6,
    "xtick.direction": "in",
    "ytick.direction": "in",
    "xtick.labelsize": 8,
    "ytick.labelsize": 8,
    "xtick.top": True,
    "ytick.right": True,
    "pdf.fonttype": 42,
}


def new_figure(width: float = COLUMN, height: float = 2.8) -> Figure:
    return Figure(figsize=(width, height), layout="constrained")


def series(index: int) -> dict[str, Any]:
    """Keywords for `errorbar`: the open marker and the colour of the index-th data set."""
    return {
        "color": COLOURS[index % len(COLOURS)],
        "marker": MARKERS[index % len(MARKERS)],
        "markerfacecolor": "none",
        "linestyle": "none",
        "elinewidth": 0.6,
    }


def use_style() -> None:
    """Start from matplotlib's defaults, so that a user's matplotlibrc changes no byte."""
    mpl.style.use(["default", STYLE])


def add_note(figure: Figure, note: str) -> None:
    if note:
        figure.suptitle(note, x=0.99, ha="right", fontsize=7, color="0.35", parse_math=False)


def save_figure(figure: Figure, path: Path) -> None:
    kind = path.suffix[1:].lower()
    with storage.whole_file(path) as file, warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
        figure.savefig(file, format=kind, dpi=200, metadata=_UNDATED.get(kind))


def publish(draw: Callable[[pd.DataFrame], Figure]) -> None:
    """Run a figure's script: draw its table, and write NAME.pdf and NAME.csv."""

    def main(job: Job) -> None:
        (table,) = job.paths("table")
        use_style()
        figure = draw(storage.load_table(table))
        add_note(figure, job.params["note"])
        with storage.whole_file(job.output.with_suffix(".csv")) as file:
            file.write(storage.table_bytes(table))
        save_figure(figure, job.output)

    run(main)
