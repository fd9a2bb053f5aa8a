"""The papers' claims, and the rule that gives each its verdict.

The head of workflow/claims.yaml states the rule in words.
"""

import math
from collections.abc import Sequence
from functools import cache
from typing import Any, Literal, Self

import pandas as pd
from pydantic import TypeAdapter, model_validator
from ruamel.yaml import YAML

from netres.common.settings import Positive, Real, Section
from netres.common.sources import WORKFLOW_ROOT

CLAIMS_FILE = WORKFLOW_ROOT / "workflow" / "claims.yaml"
Row = dict[Any, Any]
STANDARD_ERRORS = 2
"""A verdict is about the interval that reaches so far to either side of a measurement."""
CLEARLY_APART = 3
"""In combined standard errors. At 2, one of the papers' numbers would often differ by chance."""
LARGEST_ERROR = 2
"""In units of the paper's error. A measurement that is noisier than this earns no pass."""
NOT_MEASURED = "not measured"


class Bounds(Section):
    above: Real = -math.inf
    below: Real = math.inf


class Claim(Section):
    """One entry of workflow/claims.yaml, which explains the fields."""

    claim: str
    topic: str = ""
    under: str = ""
    kind: Literal["tally", "loose", "aside", "ours"] = "tally"
    paper: Literal["transport", "growth"]
    where: str
    statement: str
    quantity: str
    published: float | str
    quoted: str = ""
    published_error: Positive | None = None
    tolerance: Real | Bounds | None = None
    roughly: Real | Bounds | None = None
    reason: str
    revised: str = ""

    @model_validator(mode="after")
    def _has_one_rule(self) -> Self:
        if (self.published_error is None) == (self.tolerance is None):
            raise ValueError("a claim has either a published_error or a tolerance")
        if (self.kind == "loose") != (self.roughly is not None):
            raise ValueError("`roughly` belongs to every loose claim, and to no other")
        return self

    @property
    def main(self) -> str:
        """The name of the main claim that it stands under, or its own if it is one."""
        return self.under or self.claim

    @property
    def in_print(self) -> str:
        """The paper's value, as a page should show it."""
        plain = self.published if isinstance(self.published, str) else f"{self.published:g}"
        return self.quoted or plain.replace("-", "−")

    def accepted(self, error: float) -> tuple[float, float]:
        """Return the range that a measurement with this standard `error` is held against."""
        if self.published_error:
            return self._range(STANDARD_ERRORS * math.hypot(self.published_error, _or_zero(error)))
        return self._range(self.tolerance)

    def verdict(self, measured: float, error: float) -> str:
        """Return the verdict on the value `measured`, whose standard `error` may be NaN."""
        if not math.isfinite(measured):
            return NOT_MEASURED
        (low, high), error = self.accepted(error), _or_zero(error)
        if self.kind == "loose":
            if low <= measured <= high:
                return "holds"
            low, high = self._range(self.roughly)
            return "holds roughly" if low <= measured <= high else "does not hold"
        if self.published_error:
            score = abs(measured - float(self.published)) / math.hypot(self.published_error, error)
            passes = score <= STANDARD_ERRORS and error <= LARGEST_ERROR * self.published_error
            fails = score > CLEARLY_APART
        else:
            reach = STANDARD_ERRORS * error
            passes = low + reach <= measured <= high - reach
            fails = not low - reach <= measured <= high + reach
        return "reproduced" if passes else "differs" if fails else "inconclusive"

    def _range(self, tolerance: float | Bounds | None) -> tuple[float, float]:
        if isinstance(tolerance, Bounds):
            return tolerance.above, tolerance.below
        assert tolerance is not None
        return float(self.published) - tolerance, float(self.published) + tolerance


def _or_zero(error: float) -> float:
    return error if math.isfinite(error) else 0.0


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
    low, high = claim.accepted(error)
    return {
        "claim": claim.claim,
        "published": claim.published,
        "measured": measured,
        "measured_error": error,
        "verdict": claim.verdict(measured, error),
        "accepted_from": low,
        "accepted_to": high,
        **claim.model_dump(include={"paper", "where", "statement", "quantity"}),
        "kind": claim.kind,
        "main": claim.main,
        "topic": claims()[claim.main].topic,
        "quoted": claim.in_print,
        "published_error": claim.published_error or math.nan,
    }
