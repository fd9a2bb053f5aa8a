"""Compilation of the engine's inner functions, which only other compiled functions may call.

They allocate nothing, so they do without reference counts on their many arrays, and without the
wrappers for Python that would take most of the time to compile.
"""

from typing import TypeVar, cast, get_type_hints

import numba
import numpy as np

from netres.common.compiled import Function

Facts = TypeVar("Facts")

_OPTIONS = {
    "_nrt": False,
    "no_cpython_wrapper": True,
    "no_cfunc_wrapper": True,
    "error_model": "numpy",
}


def lean(function: Function) -> Function:
    """Compile an inner function."""
    return cast(Function, numba.njit(**_OPTIONS)(function))


def lean_inlined(function: Function) -> Function:
    """Compile an inner function into each of its callers, which spares a hot loop the call."""
    return cast(Function, numba.njit(forceinline=True, **_OPTIONS)(function))


def zeroed(facts: type[Facts]) -> Facts:
    """Make a record with the fields that the class `facts` declares, all zero.

    Compiled code cannot assign to a tuple's fields or take a Python object, but it can change a
    NumPy record in place. The class only names the fields and gives their types.
    """
    fields = np.dtype(list(get_type_hints(facts).items()), align=True)
    return cast(Facts, np.zeros(1, fields).view(np.recarray)[0])
