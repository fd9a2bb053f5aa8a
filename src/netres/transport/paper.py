"""The ensembles of the transport paper, and their parameters there."""

from collections.abc import Mapping
from typing import Any

PAPER_ENSEMBLES: dict[str, dict[str, float]] = {
    "small_world": {"rewiring": 0.1},
    "erdos_renyi": {"mean_degree": 4},
    "spatial": {"amplitude": 0.95, "exponent": 3},
}


def as_published(ensemble: str, parameters: Mapping[str, Any]) -> bool:
    """Published values are compared only with runs at the paper's parameters."""
    return parameters == PAPER_ENSEMBLES[ensemble]
