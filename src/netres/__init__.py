"""Network resilience: large deviations of transport networks, and growth of stable networks."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from netres.growth.spectrum import lambda_max
    from netres.transport.loads import backup_capacity

__version__ = "0.1.0"
__all__ = ["backup_capacity", "lambda_max"]

# Loaded on first use: hundreds of short jobs import this package and need neither.
_HOMES = {"backup_capacity": "netres.transport.loads", "lambda_max": "netres.growth.spectrum"}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'netres' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
