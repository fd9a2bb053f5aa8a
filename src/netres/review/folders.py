"""The tables in a folder of figures, or in a reference folder of any release."""

import json
from pathlib import Path

import numpy as np
import pandas as pd

from netres.pipeline.labels import labelled, run_labels
from netres.storage import read_csv
from netres.transport.paper import PAPER_ENSEMBLES

DENSITIES = ("fig4", "fig6", "fig7")
OWN_KINDS = ("model", "network", "means", "rates")
"""Users' figures are called KIND_NAME."""


def kind_of(path: Path) -> str:
    """Figures of one kind have the same columns, and are drawn by the module of that name."""
    if (kind := path.stem.partition("_")[0]) in OWN_KINDS:
        return kind
    return "density" if path.stem in DENSITIES else path.stem


def read_table(path: Path) -> pd.DataFrame:
    """With today's columns. netres 0.1.0 wrote no labels, and a folder's provenance stands in."""
    table = read_csv(path)
    if "made_by" in table:
        return table
    if kind_of(path) == "model":
        widths = table["high"] - table["low"]
        table["value"] = (table["low"] + 0.5).where(table["integer"] & (widths == 1))
        table["log10_probability"] = table["log10_density"] + np.log10(widths)
    provenance = path.with_name("provenance.json")
    if provenance.exists():
        config = json.loads(provenance.read_bytes())["config"]
    else:
        config = {"preset": "unknown", "seed": "unknown", "ensembles": PAPER_ENSEMBLES}
        table = table[table["as_published"]] if "as_published" in table else table
    sections = [f"ensembles.{name}" for name in _ensembles_of(path, table)]
    return labelled(table, run_labels(config, config, sections) | {"made_by": "netres 0.1.0"})


def _ensembles_of(path: Path, table: pd.DataFrame) -> list[str]:
    if "ensemble" in table:
        return list(table["ensemble"].unique())
    if path.stem == "claims":
        return list(PAPER_ENSEMBLES)
    return ["small_world"] if path.stem.startswith("fig") else []
