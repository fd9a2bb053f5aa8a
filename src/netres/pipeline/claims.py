"""The papers' claims, and the rule that gives each its verdict."""

import math
from collections.abc import Sequence
from functools import cache
from typing import Any, Literal

import pandas as pd
from pydantic import TypeAdapter
from ruamel.yaml import YAML

from netres.common.settings import Real, Section
from netres.common.sources import WORKFLOW_ROOT

CLAIMS_FILE = WORKFLOW_ROOT / "workflow" / "claims.yaml"
Row = dict[Any, Any]
STANDARD_ERRORS = 2
"""A verdict is about the interval that reaches so far to either side of a measurement."""


class Bounds(Section):
    above: Real = -math.inf
    below: Real = math.inf


class Claim(Section):
    claim: str
    paper: Literal["transport", "growth"]
    where: str
    statement: str
    quantity: str
    published: float | str
    tolerance: Real | Bounds
    reason: str
    revised: str = ""

    @property
    def bounds(self) -> tuple[float, float]:
        if isinstance(self.tolerance, Bounds):
            return self.tolerance.above, self.tolerance.below
        return float(self.published) - self.tolerance, float(self.published) + self.tolerance

    def verdict(self, measured: float, error: float) -> str:
        if not math.isfinite(measured):
            return "not measured"
        low, high = self.bounds
        reach = STANDARD_ERRORS * error if math.isfinite(error) else 0
        if low + reach <= measured <= high - reach:
            return "reproduced"
        return "inconclusive" if low - reach <= measured <= high + reach else "differs"


@cache
def claims() -> dict[str, Claim]:
    listed = TypeAdapter(list[Claim]).validate_python(YAML(typ="safe").load(CLAIMS_FILE))
    return {claim.claim: claim for claim in listed}


def published(name: str) -> float:
    """For labelled comparisons in figures."""
    return float(claims()[name].published)


def verdicts(measured: Sequence[Row]) -> pd.DataFrame:
    """Every claim, with what this run measured under our reading of it, and the verdict."""
    ours = {row["claim"]: row for row in measured if not row["reading"]}
    return pd.DataFrame(_judged(claim, ours.get(name, {})) for name, claim in claims().items())


def other_readings(measured: Sequence[Row]) -> pd.DataFrame:
    """The same, wherever a paper's text can also be read in another way."""
    rows = [
        {"reading": row["reading"], **_judged(claim, row)}
        for name, claim in claims().items()
        for row in measured
        if row["reading"] and row["claim"] == name
    ]
    columns = ["claim", "reading", "measured", "measured_error", "verdict"]
    return pd.DataFrame(rows, columns=[*columns, "accepted_from", "accepted_to"])


def _judged(claim: Claim, row: Row) -> Row:
    measured, error = (row.get(column, math.nan) for column in ("measured", "measured_error"))
    low, high = claim.bounds
    return {
        "claim": claim.claim,
        "published": claim.published,
        "measured": measured,
        "measured_error": error,
        "verdict": claim.verdict(measured, error),
        "accepted_from": low,
        "accepted_to": high,
        **claim.model_dump(include={"paper", "where", "statement", "quantity"}),
    }
