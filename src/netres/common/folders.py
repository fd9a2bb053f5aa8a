"""Where netres writes outside the folder of a run."""

import os
from pathlib import Path

from platformdirs import user_cache_path


def cache_folder() -> Path:
    """For compiled code."""
    return Path(os.environ.get("NUMBA_CACHE_DIR") or user_cache_path("netres")).absolute()
