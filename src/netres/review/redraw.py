"""Figures from a reference's tables, by the workflow's own plotting code."""

import re
from collections.abc import Iterator
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from netres.pipeline.labels import corner_note
from netres.plots.style import write_figure
from netres.review.folders import kind_of, read_table


def redraw_figures(reference: Path, folder: Path, suffix: str) -> Iterator[Path]:
    for source in sorted(reference.glob("*.csv"), key=_with_padded_numbers):
        module = f"netres.plots.figures.{kind_of(source)}"
        if kind_of(source).isidentifier() and find_spec(module):
            table, path = read_table(source), folder / f"{source.stem}.{suffix}"
            note = ", ".join(
                filter(None, ["redrawn from the reference tables", corner_note(table)])
            )
            write_figure(import_module(module).draw, table, note, path)
            yield path


def _with_padded_numbers(path: Path) -> str:
    """So that fig10 follows fig9."""
    return re.sub(r"\d+", lambda number: number[0].zfill(3), path.stem)
