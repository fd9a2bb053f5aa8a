"""Compilation of the engine's inner functions, which only other compiled functions may call.

They allocate nothing, so they do without reference counts on their many arrays, and without the
wrappers for Python that would take most of the time to compile.
"""

from typing import Any, cast

import numba
import numpy as np

from netres.common.compiled import Function

_OPTIONS = {
    "_nrt": False,
    "no_cpython_wrapper": True,
    "no_cfunc_wrapper": True,
    "error_model": "numpy",
}


def lean(function: Function) -> Function:
    return cast(Function, numba.njit(**_OPTIONS)(function))


def lean_inlined(function: Function) -> Function:
    return cast(Function, numba.njit(forceinline=True, **_OPTIONS)(function))


def fields(**types: type) -> Any:
    """Named numbers, all zero, that compiled code can change in place."""
    return np.zeros(1, np.dtype(list(types.items()), align=True)).view(np.recarray)[0]
