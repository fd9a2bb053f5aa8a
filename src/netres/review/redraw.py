"""Figures from a reference's tables, by the workflow's own plotting scripts."""

import json
import runpy
from collections.abc import Iterator
from pathlib import Path

from netres import storage
from netres.common.sources import SCRIPTS
from netres.plan.transport import DENSITY_FIGURES
from netres.plots.style import add_note, save_figure, use_style


def redraw_figures(reference: Path, folder: Path, kind: str) -> Iterator[Path]:
    preset = json.loads((reference / "provenance.json").read_bytes())["config"]["preset"]
    note = "redrawn from the reference tables" + ("" if preset == "paper" else f", {preset} preset")
    use_style()
    for table in sorted(reference.glob("*.csv")):
        if (script := SCRIPTS / "figures" / f"{_script_of(table.stem)}.py").exists():
            figure = runpy.run_path(str(script))["draw"](storage.load_table(table))
            add_note(figure, note)
            save_figure(figure, path := folder / f"{table.stem}.{kind}")
            yield path


def _script_of(name: str) -> str:
    kind = name.partition("_")[0]
    if kind in ("network", "model"):
        return f"own_{kind}"
    return "density" if name in DENSITY_FIGURES.values() else name
