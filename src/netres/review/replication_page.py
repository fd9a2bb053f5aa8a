"""The text of docs/replication.md, from its template, with every number from results/reference/."""

import json
import math
from pathlib import Path
from typing import Any

import pandas as pd

from netres.common.sources import REFERENCE
from netres.pipeline.claims import NOT_MEASURED, claims, published
from netres.plots.transport import with_error
from netres.review.verdicts import rendered, verdict_rows


def has(name: str) -> bool:
    """Return whether the reference has the table of that `name`."""
    return (REFERENCE / f"{name}.csv").exists()


def table(name: str, query: str = "") -> pd.DataFrame:
    rows = pd.read_csv(REFERENCE / f"{name}.csv")
    return rows.query(query) if query else rows


def number(name: str, query: str, column: str) -> str:
    """From the first row that matches, with its error."""
    if not has(name) or (rows := table(name, query).dropna(subset=column)).empty:
        return f"({NOT_MEASURED})"
    return with_error(rows.iloc[0][column], rows.iloc[0].get(f"{column}_error", math.nan))


def render() -> str:
    rows = verdict_rows(REFERENCE / "claims.csv", REFERENCE / "tables" / "readings.csv")
    by_name = {row["claim"]: row for row in rows}

    def reading(name: str, words: str) -> str:
        values = (row["value"] for row in by_name[name]["readings"] if row["reading"] == words)
        return next(values, "") or f"({NOT_MEASURED})"

    def provenance(folder: Path) -> Any:
        return json.loads((folder / "provenance.json").read_bytes())

    return rendered(
        "replication.md.jinja",
        claims=[row | {"revised": claims()[row["claim"]].revised} for row in rows],
        m={name: row["value"] or f"({NOT_MEASURED})" for name, row in by_name.items()},
        reading=reading,
        run=provenance(REFERENCE),
        extended=provenance(REFERENCE / "extended"),
        has=has,
        table=table,
        number=number,
        published=published,
    )
