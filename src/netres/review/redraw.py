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


def draw_figure(table: pd.DataFrame, path: Path, style: Path | None, remark: str = "") -> None:
    """Draw the labelled `table` into `path`, whose name says which figure and format it is.

    `style` is a matplotlib style file, and `remark` goes before the note in the corner.
    """
    note = ", ".join(filter(None, [remark, corner_note(table)]))
    write_figure(import_module(_drawing(path)).draw, table, note, path, style)


def redraw_figures(
    reference: Path, folder: Path, suffix: str, style: Path | None = None
) -> Iterator[Path]:
    for source in sorted(reference.glob("*.csv"), key=_with_padded_numbers):
        if kind_of(source).isidentifier() and find_spec(_drawing(source)):
            path = folder / f"{source.stem}.{suffix}"
            draw_figure(read_table(source), path, style, "redrawn from the reference tables")
            yield path


def _drawing(path: Path) -> str:
    return f"netres.plots.figures.{kind_of(path)}"


def _with_padded_numbers(path: Path) -> str:
    """So that fig10 follows fig9."""
    return re.sub(r"\d+", lambda number: number[0].zfill(3), path.stem)
