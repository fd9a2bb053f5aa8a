"""Figures from a reference's tables, by the workflow's own plotting code."""

import json
from collections.abc import Iterator
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from netres.pipeline.labels import corner_note, labelled, run_labels
from netres.plots.style import write_figure
from netres.storage import read_csv

DENSITIES = ("fig4", "fig6", "fig7")


def redraw_figures(reference: Path, folder: Path, kind: str) -> Iterator[Path]:
    config = json.loads((reference / "provenance.json").read_bytes())["config"]
    for source in sorted(reference.glob("*.csv")):
        if (name := _drawn_by(source.stem)).isidentifier() and find_spec(
            module := f"netres.plots.figures.{name}"
        ):
            table = read_csv(source)
            if "made_by" not in table:  # netres 0.1.0 labelled only the folder
                table = labelled(table, run_labels(config, config, ["ensembles"]))
            note = ", ".join(
                filter(None, ["redrawn from the reference tables", corner_note(table)])
            )
            path = folder / f"{source.stem}.{kind}"
            write_figure(import_module(module).draw, table, note, path)
            yield path


def _drawn_by(name: str) -> str:
    """Users' figures are called KIND_NAME, and all of a kind are drawn alike."""
    kind = name.partition("_")[0]
    if kind in ("network", "model"):
        return kind
    return "density" if name in DENSITIES else name
