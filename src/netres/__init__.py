"""Network resilience: large deviations of transport networks, and growth of stable networks."""

import time
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from netres.errors import NetresError
    from netres.growth.spectrum import lambda_max
    from netres.studies.result import Result, load, pool
    from netres.studies.sample import sample, sweep
    from netres.studies.sweep import Sweep
    from netres.transport.assessment_tables import assess
    from netres.transport.loads import backup_capacity

__version__ = "0.5.0"
__all__ = [
    "NetresError",
    "Result",
    "Sweep",
    "assess",
    "backup_capacity",
    "lambda_max",
    "load",
    "pool",
    "sample",
    "sweep",
]

IMPORTED_AT = time.time()
"""A file that was edited later may differ from the code in this process."""

# Loaded on first use, as are the subpackages: hundreds of short jobs need only a few of them.
_HOMES = {
    "NetresError": "netres.errors",
    "Result": "netres.studies.result",
    "Sweep": "netres.studies.sweep",
    "assess": "netres.transport.assessment_tables",
    "backup_capacity": "netres.transport.loads",
    "lambda_max": "netres.growth.spectrum",
    "load": "netres.studies.result",
    "pool": "netres.studies.result",
    "sample": "netres.studies.sample",
    "sweep": "netres.studies.sample",
}


def __getattr__(name: str) -> Any:
    return (
        getattr(import_module(_HOMES[name]), name) if name in _HOMES else submodule(__name__, name)
    )


def __dir__() -> list[str]:
    return __all__


def submodule(package: str, name: str) -> Any:
    """Serves as a package's `__getattr__`, so that `import netres` reaches all that is in it."""
    if not name.isidentifier() or not find_spec(f"{package}.{name}"):
        raise AttributeError(f"module {package!r} has no attribute {name!r}")
    return import_module(f"{package}.{name}")
