"""The ensembles of the transport paper, and their parameters there."""

from collections.abc import Mapping
from typing import Any

PAPER_ENSEMBLES: dict[str, dict[str, float]] = {
    "small_world": {"rewiring": 0.1},
    "erdos_renyi": {"mean_degree": 4},
    "spatial": {"amplitude": 0.95, "exponent": 3},
}
EITHER_END = "small_world_either_end"
"""A second reading of the small worlds, which a control runs at their parameters."""


def as_published(ensemble: str, parameters: Mapping[str, Any]) -> bool:
    """Published values are compared only with runs at the paper's parameters."""
    return parameters == PAPER_ENSEMBLES[stands_for(ensemble)]


def stands_for(ensemble: str) -> str:
    """The paper's ensemble of which this one is a reading."""
    return "small_world" if ensemble == EITHER_END else ensemble
