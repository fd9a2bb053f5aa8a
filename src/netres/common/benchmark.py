"""Speed as a ratio to a baseline that is timed in the same run."""

import resource
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Timing:
    case: str
    seconds: float
    baseline_seconds: float


def core_seconds(work: Callable[[], object]) -> float:
    """Time on the processor, which other programs disturb less than they do the clock."""
    start = time.process_time()
    work()
    return time.process_time() - start


def peak_megabytes() -> float:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (2**20 if sys.platform == "darwin" else 2**10)
