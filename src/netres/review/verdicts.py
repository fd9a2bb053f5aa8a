"""A run's verdicts, as its pages show them."""

import math
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined, select_autoescape

from netres.common.sources import WORKFLOW_ROOT
from netres.plots.transport import with_error
from netres.storage import read_csv

TEMPLATES = WORKFLOW_ROOT / "workflow" / "report"
Row = dict[Any, Any]


def rendered(template: str, **names: Any) -> str:
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=select_autoescape(["html.jinja"]),
        undefined=StrictUndefined,
        keep_trailing_newline=True,
        trim_blocks=True,
    )
    return environment.get_template(template).render(names)


def verdict_rows(claims: Path, readings: Path) -> list[Row]:
    """The rows of `claims.csv`, each with its other `readings`. A missing file has no rows."""
    ours, others = (
        list(map(_in_words, read_csv(path).to_dict("records"))) if path.exists() else []
        for path in (claims, readings)
    )
    return [
        {"kind": "tally", "main": "", "topic": "", "quoted": row["published"]}  # for older tables
        | row
        | {"readings": [other for other in others if other["claim"] == row["claim"]]}
        for row in ours
    ]


def _in_words(row: Row) -> Row:
    low, high = (f"{row[f'accepted_{end}']:.4g}".replace("-", "−") for end in ("from", "to"))
    accepted = f"above {low}" if math.isinf(row["accepted_to"]) else f"{low} to {high}"
    return row | {
        "accepted": f"below {high}" if math.isinf(row["accepted_from"]) else accepted,
        "value": with_error(row["measured"], row["measured_error"]).replace("nan", ""),
    }
