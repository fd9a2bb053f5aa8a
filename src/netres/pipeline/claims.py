"""The papers' claims, and the rule that gives each its verdict."""

import math
from functools import cache
from typing import Literal

import pandas as pd
from pydantic import TypeAdapter
from ruamel.yaml import YAML

from netres.common.settings import Real, Section
from netres.common.sources import WORKFLOW_ROOT
from netres.storage import Stored, table_of

CLAIMS_FILE = WORKFLOW_ROOT / "workflow" / "claims.yaml"
STANDARD_ERRORS = 2
"""By so many, a measurement may miss the tolerance and still count as the same."""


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

    @property
    def bounds(self) -> tuple[float, float]:
        if isinstance(self.tolerance, Bounds):
            return self.tolerance.above, self.tolerance.below
        return float(self.published) - self.tolerance, float(self.published) + self.tolerance

    def verdict(self, measured: float, error: float) -> str:
        if not math.isfinite(measured):
            return "not measured"
        low, high = self.bounds
        slack = STANDARD_ERRORS * error if math.isfinite(error) else 0
        return "reproduced" if low - slack <= measured <= high + slack else "differs"


@cache
def claims() -> dict[str, Claim]:
    listed = TypeAdapter(list[Claim]).validate_python(YAML(typ="safe").load(CLAIMS_FILE))
    return {claim.claim: claim for claim in listed}


def published(name: str) -> float:
    """For labelled comparisons in figures."""
    return float(claims()[name].published)


def verdicts(**papers: Stored) -> pd.DataFrame:
    """Every claim, with what this run measured and the verdict."""
    found = {
        row["claim"]: (row["measured"], row["measured_error"])
        for stored in papers.values()
        for row in table_of(stored).to_dict("records")
    }
    rows = []
    for name, claim in claims().items():
        measured, error = found.get(name, (math.nan, math.nan))
        low, high = claim.bounds
        rows.append(
            {
                "claim": name,
                "published": claim.published,
                "measured": measured,
                "measured_error": error,
                "verdict": claim.verdict(measured, error),
                "accepted_from": low,
                "accepted_to": high,
                **claim.model_dump(include={"paper", "where", "statement", "quantity"}),
            }
        )
    return pd.DataFrame(rows)
