"""A run's verdicts and numbers, as its pages show them."""

import math
import re
from typing import Any, Self

import pandas as pd

from netres.pipeline.claims import claims
from netres.plots.transport import with_error

Row = dict[Any, Any]


class Number(float):
    """A value that prints with its standard `error`, as in 437(3), and as a percentage if asked."""

    error: float
    is_percentage: bool

    def __new__(cls, value: float, error: float = math.nan, is_percentage: bool = False) -> Self:
        number = super().__new__(cls, value)
        number.error, number.is_percentage = error, is_percentage
        return number

    def __str__(self) -> str:
        scale, unit = (100, "%") if self.is_percentage else (1, "")
        value, error = scale * self, scale * self.error
        if error > 0:
            return with_error(value, error) + unit
        digits = f"{value:,.0f}" if abs(value) >= 10_000 else f"{value:.4g}"
        return (digits if "e" in digits else digits.replace("-", "−")) + unit


def verdict_rows(verdicts: pd.DataFrame, readings: pd.DataFrame) -> list[Row]:
    """Return the rows of a run's `verdicts` in words, each with its other `readings`."""
    rows = []
    for stored in verdicts.to_dict("records"):
        # Tables of format 1 lack these columns.
        row = {"kind": "tally", "main": "", "topic": "", "quoted": stored["published"]} | stored
        today = claims().get(row["claim"])
        row |= {"defined_as": row["quantity"], "revised": today.revised if today else ""}
        # The table has a minus sign for each hyphen of a quotation, also within its words.
        row["quoted"] = re.sub(r"(?<=[a-z])−(?=[a-z])", "-", str(row["quoted"]))
        for field in ("where", "statement", "quantity"):
            row[field] = _told_apart(row[field], row["paper"])
        is_percentage = bool(today and today.quoted.endswith("%"))
        others = readings[readings["claim"] == row["claim"]] if len(readings) else readings
        row["readings"] = [_in_words(other, is_percentage) for other in others.to_dict("records")]
        rows.append(_in_words(row, is_percentage))
    return rows


def _told_apart(words: str, paper: str) -> str:
    """Both papers have a Fig. 4 and a β. They become T4 and ν for transport, and G4 for growth."""
    words = re.sub(r"(Fig\. |Eq\. \()(?=\d)", rf"\1{paper[0].upper()}", words)
    return words.replace("β", "ν") if paper == "transport" else words


def _in_words(row: Row, is_percentage: bool) -> Row:
    """A share that the paper gives as a percentage is shown as one."""
    low, high = (Number(row[f"accepted_{end}"], 0, is_percentage) for end in ("from", "to"))
    accepted = f"above {low}" if math.isinf(high) else f"{low} to {high}"
    number = Number(row["measured"], row["measured_error"], is_percentage)
    return row | {
        "accepted": f"below {high}" if math.isinf(low) else accepted,
        "number": number,
        "value": "" if math.isnan(number) else str(number),
    }
