"""A key for a user's functions, which changes with their code and with all that it refers to."""

import sys
from collections.abc import Mapping
from dataclasses import asdict
from functools import partial
from inspect import ismodule
from pickle import PicklingError
from types import CodeType, FunctionType, MethodType, ModuleType
from typing import Any

import igraph as ig
import joblib
import numpy as np

from netres.common.sources import PACKAGE, Sources
from netres.rare.model import Model
from netres.rare.stages import fingerprint
from netres.studies.guards import is_own

SAMPLER = ("common", "graphs", "rare", "studies", "transport")
"""The packages of netres whose code decides a result."""


def study_key(model: Model, made_of: object) -> str:
    """Return the name of the folder for `model`'s results. `made_of` holds the user's functions.

    The values on a few fixed draws count too, which shows most changes of a file that they read.
    """
    # The draws come first, so that any module which a function imports when called is loaded.
    about = (model.name, model.size, model.parameters, asdict(model.observable), fingerprint(model))
    code = Sources.read(file for name in SAMPLER for file in (PACKAGE / name).rglob("*.py")).key
    return key_of((made_of, about, code, ig.__version__, np.__version__))


def key_of(thing: object) -> str:
    """Return a hash that is the same in any process, and wherever the code stands in its file."""
    return str(joblib.hash(_Describer().describe(thing)))[:12]


class _Describer:
    """Turns an object into plain data. A library's code counts by its name and its version."""

    def __init__(self) -> None:
        self._seen: dict[int, tuple[int, object]] = {}
        """By their ids. They are kept alive, so that no other object takes the id."""

    def describe(self, thing: Any) -> Any:
        if isinstance(thing, str | bytes | int | float | None):
            return repr(thing)
        if not isinstance(thing, tuple | frozenset):
            if id(thing) in self._seen:
                return self._seen[id(thing)][0]
            self._seen[id(thing)] = len(self._seen), thing
        return self._parts(thing)

    def _parts(self, thing: Any) -> Any:
        describe = self.describe
        match thing:
            case list() | tuple():
                return [type(thing).__name__, *map(describe, thing)]
            case set() | frozenset():
                return sorted(map(key_of, thing))
            case Mapping():
                return [(describe(key), describe(value)) for key, value in thing.items()]
            case CodeType():
                arguments = thing.co_varnames[: thing.co_argcount + thing.co_kwonlyargcount]
                return describe((thing.co_code, thing.co_names, thing.co_consts, arguments))
            case partial():
                return describe((thing.func, thing.args, thing.keywords))
            case MethodType():
                return describe((thing.__func__, thing.__self__))
            case property():
                return describe(thing.fget)
            case FunctionType():
                cells = [cell.cell_contents for cell in thing.__closure__ or ()]
                if not is_own(thing.__code__.co_filename):
                    return describe((_library(thing.__module__), thing.__qualname__, cells))
                defaults = (thing.__defaults__, thing.__kwdefaults__)
                return describe((thing.__code__, defaults, cells, _globals_of(thing)))
            case ModuleType():
                return describe(_public(thing)) if _is_own(thing) else _library(thing.__name__)
            case type() if _is_own(sys.modules.get(thing.__module__)):
                return describe((thing.__name__, thing.__bases__, _public(thing)))
        if hasattr(thing, "__wrapped__"):  # as under `functools.cache` or `numba.njit`
            return describe(thing.__wrapped__)
        fields = {} if isinstance(thing, type) else getattr(thing, "__dict__", {})
        # A pickle would hold only the names of the user's class, and of any functions inside.
        if _is_own(sys.modules.get(type(thing).__module__)):
            slots = [getattr(thing, name, None) for name in getattr(thing, "__slots__", ())]
            return describe((type(thing), fields, slots))
        if any(map(callable, fields.values())):
            return describe((type(thing), fields))
        try:
            return joblib.hash(thing)
        except (PicklingError, TypeError):  # such as an open file or a lock
            return type(thing).__qualname__


def _globals_of(function: FunctionType) -> dict[str, Any]:
    """Return the global variables that it names, and any modules that it imports when called."""
    codes, names = [function.__code__], set[str]()
    for code in codes:
        names.update(code.co_names)
        codes += [constant for constant in code.co_consts if isinstance(constant, CodeType)]
    imported = {name: sys.modules[name] for name in names if _is_own(sys.modules.get(name))}
    known = imported | function.__globals__
    return {name: known[name] for name in sorted(names) if name in known}


def _public(owner: object) -> dict[str, Any]:
    """Return a module's or a class's own names, without those that Python keeps there."""
    return {
        name: value
        for name, value in vars(owner).items()
        if not name.startswith("__") or isinstance(value, FunctionType)
    }


def _is_own(module: object) -> bool:
    if not ismodule(module):
        return False
    file = getattr(module, "__file__", None)
    return is_own(file) if file else module.__name__ == "__main__"


def _library(name: str | None) -> str:
    package = sys.modules.get((name or "").partition(".")[0])
    return f"{name} {getattr(package, '__version__', '')}"
