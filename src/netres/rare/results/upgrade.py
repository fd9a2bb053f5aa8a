"""Brings a glued result of any earlier release into today's form, in memory.

All other code can then rely on every field that `summary` and `pooling` write.
"""

import math
from typing import Any

import numpy as np

from netres.rare.exploring.reasons import Reason
from netres.rare.exploring.spacing import SIDES
from netres.storage import Stored

_EARLIER_WORDS = {
    "the configured depth": Reason.DEPTH,
    "the end of the support": Reason.BOUND,
    "nothing farther was found": Reason.NOTHING_FARTHER,
    "as far as the pilots came": Reason.PILOTS_END,
}
"""Until 0.4.0, a result gave the reason for a tail's end only in words."""


def upgraded(stored: Stored) -> Stored:
    """Return a copy of the `stored` curve with all that its release did not yet write."""
    header, arrays = dict(stored.header), dict(stored.arrays)
    if "reasons" in header:
        return stored
    about = header["about"] = header.get("about") or _about_of_the_first_release(header)
    header.setdefault("limits", {})

    # Where no counts are stored, all rungs have one record in the same number of steps.
    if not all("records" in rung for rung in header["rungs"]):
        steps = sum(rung["steps"] for rung in header["rungs"] if rung["used"])
        rate = (len(arrays["records"]) - header["draws"]) / (steps or 1)
        header["rungs"] = [{**r, "records": round(rate * r["steps"])} for r in header["rungs"]]

    if "values" not in arrays:
        lows, highs = arrays["lows"], arrays["highs"]
        is_single = about["observable"]["integer"] & (highs - lows == 1)
        arrays["values"] = np.where(is_single, (lows + highs) / 2, math.nan)

    header["reasons"] = _reasons(header)
    if "parts" in header:
        header["parts"] = [{**part, "reasons": _reasons(part)} for part in header["parts"]]
    return Stored(header, arrays)


def _reasons(endings: dict[str, Any]) -> dict[str, Reason]:
    return {side: _EARLIER_WORDS.get(endings[side]["end"], Reason.SHORT) for side in SIDES}


def _about_of_the_first_release(header: dict[str, Any]) -> dict[str, Any]:
    """Results of netres 0.1.0 say less of themselves, and in other places."""
    is_backup = header["params"]["backup_capacity"]
    observable = {
        "label": header["label"] or "backup capacity",
        "integer": header["integer"],
        "records": ["links", "diameter"] if is_backup else [],
    }
    size = header["params"]["size"]
    return {"name": "", "size": size, "seed": None, "parameters": "", "observable": observable}
