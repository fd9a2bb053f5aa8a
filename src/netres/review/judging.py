"""The verdicts that follow from a set of tables: those of a run, or of a reference folder."""

from collections.abc import Iterable
from pathlib import Path

import pandas as pd

from netres import __version__
from netres.common.text import from_cell, in_words
from netres.pipeline.claims import other_readings, verdicts
from netres.pipeline.labels import labelled
from netres.review.folders import OWN_KINDS, kind_of, read_table
from netres.storage import as_written
from netres.transport.claims import measure_claims
from netres.transport.paper import PAPER_ENSEMBLES

VERDICT_FILES = ("claims.csv", "tables/readings.csv")
MEASURED = ["claim", "reading", "measured", "measured_error"]


def judged(paths: Iterable[Path]) -> list[pd.DataFrame]:
    """Return the contents of the `VERDICT_FILES`, from the tables at these `paths` alone.

    A claim whose table is missing, or is about other ensembles than the paper's, is not measured.
    """
    left_out = {*OWN_KINDS, *(Path(name).stem for name in VERDICT_FILES)}
    tables = {path.stem: read_table(path) for path in paths if kind_of(path) not in left_out}
    rows = measure_claims({name: own for name, own in tables.items() if _is_as_published(own)})
    if "growth_measures" in tables:
        rows += [dict(row) for _, row in tables["growth_measures"][MEASURED].iterrows()]
    # Verdicts are given on the numbers as the file rounds them.
    rounded = as_written(pd.DataFrame(rows, columns=MEASURED))
    measured = rounded.astype({"reading": object}).fillna({"reading": ""}).to_dict("records")
    seeds = sorted({str(seed) for table in tables.values() for seed in table["seed"]})
    items = {item for table in tables.values() for item in _parameters(table)}
    labels = {
        "seed": " and ".join(seeds),
        "parameters": "; ".join(sorted(items, key=lambda item: ("." in item, item))),
        "made_by": f"netres {__version__}",
    }
    return [labelled(as_written(judge(measured)), labels) for judge in (verdicts, other_readings)]


def _parameters(table: pd.DataFrame) -> set[str]:
    return {item for words in set(table["parameters"]) for item in from_cell(words).split("; ")}


def _is_as_published(table: pd.DataFrame) -> bool:
    theirs = {
        in_words({f"{name}.{key}": value})
        for name, parameters in PAPER_ENSEMBLES.items()
        for key, value in parameters.items()
    }
    return all(item.split(".")[0] not in PAPER_ENSEMBLES for item in _parameters(table) - theirs)
