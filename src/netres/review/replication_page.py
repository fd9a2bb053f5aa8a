"""The text of docs/replication.md, from its template, with every number from results/reference/."""

import json
import math
from typing import Any

import pandas as pd
from jinja2 import Environment, StrictUndefined

from netres.common.sources import REFERENCE, WORKFLOW_ROOT
from netres.plots.transport import with_error

TEMPLATE = WORKFLOW_ROOT / "workflow" / "report" / "replication.md.jinja"


def table(name: str, query: str = "") -> pd.DataFrame:
    rows = pd.read_csv(REFERENCE / f"{name}.csv")
    return rows.query(query) if query else rows


def number(name: str, query: str, column: str) -> str:
    """From the first row that matches, with its error."""
    row = table(name, query).iloc[0]
    return with_error(row[column], row.get(f"{column}_error", math.nan))


def accepted(claim: dict[str, Any]) -> str:
    low, high = (f"{claim[f'accepted_{end}']:.6g}".replace("-", "−") for end in ("from", "to"))
    if math.isinf(claim["accepted_from"]):
        return f"below {high}"
    return f"above {low}" if math.isinf(claim["accepted_to"]) else f"{low} to {high}"


def render() -> str:
    claims = table("claims").set_index("claim")
    measured = {
        str(name): with_error(row["measured"], row["measured_error"])
        for name, row in claims.iterrows()
    }
    rows = claims.reset_index().to_dict("records")
    marginal = [
        row
        for row in rows
        if row["verdict"] == "reproduced"
        and not row["accepted_from"] <= row["measured"] <= row["accepted_to"]
    ]
    environment = Environment(
        undefined=StrictUndefined, keep_trailing_newline=True, trim_blocks=True
    )
    return environment.from_string(TEMPLATE.read_text(encoding="utf-8")).render(
        claims=rows,
        marginal=marginal,
        m=measured,
        run=json.loads((REFERENCE / "provenance.json").read_bytes()),
        table=table,
        number=number,
        accepted=accepted,
    )
