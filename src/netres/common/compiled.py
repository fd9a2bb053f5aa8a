"""Numba compilation, with a cache that cannot go stale."""

import inspect
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from platformdirs import user_cache_path

from netres.common.sources import source_hash

Function = TypeVar("Function", bound=Callable[..., Any])


def kernel(function: Function) -> Function:
    """Compile on first call, and keep the machine code in the user's cache folder."""
    return _compile(function)


def inlined(function: Function) -> Function:
    """A kernel that is pasted into its callers, which spares a hot loop the call."""
    return _compile(function, forceinline=True)


def _compile(function: Function, **options: Any) -> Function:
    # Numba misses edits to callees in other files, so the folder is keyed by all that is imported.
    key = source_hash(Path(inspect.getfile(function)))
    usual = numba.config.CACHE_DIR
    numba.config.CACHE_DIR = str(Path(usual or user_cache_path("netres")) / key)
    try:
        return cast(Function, numba.njit(cache=True, error_model="numpy", **options)(function))
    finally:
        numba.config.CACHE_DIR = usual
