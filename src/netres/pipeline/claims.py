"""The papers' claims, and the rule that gives each its verdict."""

import math
from collections.abc import Mapping
from functools import cache
from typing import Any, Literal

from pydantic import TypeAdapter
from ruamel.yaml import YAML

from netres.common.settings import Real, Section
from netres.common.sources import WORKFLOW_ROOT

CLAIMS_FILE = WORKFLOW_ROOT / "workflow" / "claims.yaml"
STANDARD_ERRORS = 2
"""By so many, a measurement may miss the tolerance and still count as the same."""

PAPER_ENSEMBLES: dict[str, dict[str, float]] = {
    "small_world": {"rewiring": 0.1},
    "erdos_renyi": {"mean_degree": 4},
    "spatial": {"amplitude": 0.95, "exponent": 3},
}


def as_published(model: Mapping[str, Any]) -> bool:
    """Published transport values are compared only with runs at the paper's parameters."""
    return bool(model["parameters"] == PAPER_ENSEMBLES[model["ensemble"]])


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
