"""Figures from their tables: those of the workflow, or of a reference."""

import re
from collections.abc import Iterator
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

import pandas as pd

from netres.pipeline.labels import corner_note
from netres.plots.style import write_figure
from netres.review.folders import kind_of, read_table
from netres.review.older_tables import with_todays_columns


def draw_figure(
    table: pd.DataFrame, path: Path, style: Path | None, remark: str = "", *, stamp: bool = True
) -> None:
    """Draw the labelled `table` into `path`, whose name says which figure and format it is.

    `style` is a matplotlib style file. The `stamp` in the corner holds the `remark`, and whatever
    sets the run apart from the papers'. Leave it out only where a caption says as much. The
    file's metadata name the seed and the parameters in either case.
    """
    note = ", ".join(filter(None, [remark, corner_note(table)])) if stamp else ""
    table = with_todays_columns(table, kind_of(path))
    write_figure(import_module(_drawing(path)).draw, table, note, path, style)


def redraw_figures(
    reference: Path, folder: Path, suffix: str, style: Path | None = None, *, stamp: bool = True
) -> Iterator[Path]:
    """Draw each figure that has a table in `reference` into `folder`, and yield its path.

    `suffix` names the format, such as "pdf". `style` and `stamp` are those of `draw_figure`.
    """
    for source in sorted(reference.glob("*.csv"), key=_with_padded_numbers):
        if kind_of(source).isidentifier() and find_spec(_drawing(source)):
            path, remark = folder / f"{source.stem}.{suffix}", "redrawn from the reference tables"
            draw_figure(read_table(source), path, style, remark, stamp=stamp)
            yield path


def _drawing(path: Path) -> str:
    return f"netres.plots.figures.{kind_of(path)}"


def _with_padded_numbers(path: Path) -> str:
    """So that fig10 follows fig9."""
    return re.sub(r"\d+", lambda number: number[0].zfill(3), path.stem)
