"""The look that all figures share, and the way that each is written."""

import logging
import textwrap
import warnings
from collections.abc import Callable, Sequence
from logging.handlers import BufferingHandler
from pathlib import Path
from typing import Any

import matplotlib as mpl
import matplotlib.style
import pandas as pd
from cycler import cycler
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from netres import __version__, storage
from netres.common.text import from_cell
from netres.errors import NetresError
from netres.pipeline.labels import corner_note

COLUMN = 3.4
"""A journal column, in inches. A user's own figures have this width, or that of a `PAGE`."""
PAGE = 7.0
TEXT_WIDTH = 6.3
"""The article's 16 cm, in inches. The papers' figures are drawn at their size in print."""
HALF_WIDTH = 3.1
SMALLEST_FONT = 7
"""In points."""

# Okabe and Ito's palette, which colour-blind readers can tell apart.
COLOURS = ("#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9")
MARKERS = ("o", "s", "^", "D", "v", "P")
FITTED: dict[str, Any] = {"color": "black", "linewidth": 0.8, "zorder": 4}
PUBLISHED: dict[str, Any] = {"color": "0.4", "linewidth": 1.0, "linestyle": "--", "zorder": 5}

NOTE_LETTERS_PER_INCH, NOTE_LINE_INCHES = 21, 0.11

STYLE: dict[str, Any] = {
    "font.family": "STIXGeneral",
    "mathtext.fontset": "stix",
    "font.size": 9,
    "axes.titlesize": 9,
    "axes.titlepad": 4,
    "axes.labelpad": 2.5,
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
    "svg.hashsalt": "netres",  # or the names within an SVG file would be random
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


def inset(axes: Axes, bounds: tuple[float, float, float, float], x: str, y: str) -> Axes:
    """With these labels on its axes. `bounds` are the left, bottom, width and height."""
    small = axes.inset_axes(bounds)
    small.set_xlabel(x, fontsize=SMALLEST_FONT, labelpad=0)
    small.set_ylabel(y, fontsize=SMALLEST_FONT, labelpad=1)
    small.tick_params(labelsize=SMALLEST_FONT, length=2, pad=1.5)
    small.locator_params(nbins=3)
    return small


def plain_log_ticks(axes: Axes, ticks: Sequence[float]) -> None:
    """Label these places on a logarithmic x axis as plain numbers, and keep its range."""
    limits = axes.get_xlim()
    axes.set_xticks(ticks, [f"{tick:g}" for tick in ticks])
    axes.set_xticks([], minor=True)
    axes.set_xlim(limits)


def legend_below_data(axes: Axes, share: float, **options: Any) -> None:
    """Extend a linear y axis downward by that `share`, for a legend with these `options`."""
    low, high = axes.get_ylim()
    axes.set_ylim(low - share * (high - low), high)
    axes.legend(**{"loc": "lower left", **options})


def read_style(file: Path) -> dict[Any, Any]:
    """Return the settings in a matplotlib style `file`. A line that it would skip is an error."""
    complaints, logger = BufferingHandler(capacity=10**6), logging.getLogger("matplotlib")
    logger.addHandler(complaints)
    try:
        settings = dict(mpl.rc_params_from_file(file, use_default_template=False))
    except UnicodeDecodeError:
        raise NetresError(f"style: {file} is not UTF-8 text") from None
    finally:
        logger.removeHandler(complaints)
    if complaints.buffer:
        problem = complaints.buffer[0].getMessage().strip().splitlines()[0]
        cure = "; save it as UTF-8 without a byte order mark" * ("\ufeff" in problem)
        raise NetresError(f"style: {problem}{cure}")
    return settings


def use_style(file: Path | None = None) -> None:
    """Start from matplotlib's defaults, so that a user's matplotlibrc changes no byte.

    A style `file` overrides the figures' own style.
    """
    mpl.style.use(["default", STYLE, read_style(file) if file else {}])


def add_note(figure: Figure, note: str) -> None:
    """In the top right corner. The figure grows by the lines after the first."""
    width, height = figure.get_size_inches()
    if lines := textwrap.wrap(note, int(NOTE_LETTERS_PER_INCH * width)):
        figure.set_figheight(height + NOTE_LINE_INCHES * (len(lines) - 1))
        style: dict[str, Any] = {"fontsize": SMALLEST_FONT, "color": "0.35", "ma": "right"}
        figure.suptitle("\n".join(lines), x=0.99, ha="right", parse_math=False, **style)


def add_footnotes(figure: Figure, notes: Sequence[str]) -> None:
    """Write each of the `notes` below the `figure`, which grows to make room for them."""
    width, height = figure.get_size_inches()
    letters = int(NOTE_LETTERS_PER_INCH * width)
    if lines := [line for note in notes for line in textwrap.wrap(note, letters)]:
        figure.set_figheight(height + NOTE_LINE_INCHES * len(lines))
        earlier = figure.get_supxlabel().splitlines()
        figure.supxlabel("\n".join(earlier + lines), x=0.02, ha="left", fontsize=SMALLEST_FONT)


def file_metadata(kind: str, made_from: str) -> dict[str, Any] | None:
    """Says what made a figure, and has no date, so that a figure repeats byte for byte."""
    made_by = f"netres {__version__}"
    fields: dict[str, dict[str, Any]] = {
        "pdf": {"Creator": made_by, "Subject": made_from, "CreationDate": None},
        "svg": {"Creator": made_by, "Description": made_from, "Date": None},
        "png": {"Software": made_by, "Description": made_from},
    }
    return fields.get(kind)


def save_figure(figure: Figure, path: Path, made_from: str = "") -> None:
    if (kind := path.suffix[1:].lower()) not in figure.canvas.get_supported_filetypes():
        raise NetresError(f"{path}: end the name in a picture's format, such as .pdf or .png")
    with storage.whole_file(path) as file, warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
        dpi = 200 if mpl.rcParams["savefig.dpi"] == "figure" else None
        figure.savefig(file, format=kind, dpi=dpi, metadata=file_metadata(kind, made_from))


def write_figure(
    draw: Callable[[pd.DataFrame], Figure],
    table: pd.DataFrame,
    note: str,
    path: Path,
    style: Path | None = None,
) -> None:
    use_style(style)
    figure = draw(table)
    add_note(figure, note)
    save_figure(figure, path, made_from(table))


def made_from(table: pd.DataFrame) -> str:
    """The seed and the parameters that a table's rows name."""
    rows = table.reindex(columns=["seed", "parameters"]).dropna(how="all").fillna("")
    pairs = rows.drop_duplicates().itertuples(index=False)
    return " | ".join(f"seed={seed}; {from_cell(words)}".rstrip("; ") for seed, words in pairs)


def shown_whole(
    draw: Callable[[pd.DataFrame], Figure], table: pd.DataFrame, path: str | Path | None
) -> Figure:
    """For a figure of several panels, which goes to a file or else to pyplot."""
    with mpl.style.context(STYLE):
        add_note(figure := draw(table), corner_note(table))
        if path is not None:
            save_figure(figure, Path(path), made_from(table))
        else:
            from matplotlib import pyplot

            pyplot.figure(figure).set_dpi(150)
    return figure


def shown(
    draw: Callable[[Axes, pd.DataFrame], None],
    table: pd.DataFrame,
    path: str | Path | None,
    axes: Axes | None,
) -> Axes:
    """Draw on the user's axes, or on new ones. Only a figure that goes to no file needs pyplot."""
    with mpl.style.context(STYLE if axes is None else {}):
        is_own_figure = axes is None
        if axes is None and path is None:
            from matplotlib import pyplot

            axes = pyplot.figure(figsize=(COLUMN, 2.8), dpi=150, layout="constrained").add_subplot()
        axes = axes or new_figure().add_subplot()
        draw(axes, table)
        figure = axes.get_figure(root=True)
        assert figure
        if is_own_figure:
            add_note(figure, corner_note(table))
        if path is not None:
            save_figure(figure, Path(path), made_from(table))
    return axes
