"""A key for a user's functions, which changes with their code and with all that it refers to."""

import dis
import hashlib
import math
import sys
from collections.abc import Iterator
from dataclasses import asdict
from inspect import ismodule
from pathlib import Path
from pickle import PicklingError
from types import CodeType, FunctionType, MethodType, ModuleType, NoneType
from typing import Any

import igraph as ig
import numpy as np

from netres.common.sources import PACKAGE, Sources
from netres.errors import NetresError
from netres.rare.model import Model
from netres.rare.results.glued import Glued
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


def check_kept_values(model: Model, glued: Glued, folder: Path) -> None:
    """Observe the kept states again. That shows a change that no key can see, as in a data file."""
    chain, examples = model.new_chain(), glued.examples
    spread = float(np.subtract(*np.quantile(glued.records[: glued.header["draws"], 0], [0.9, 0.1])))
    for example in examples:
        chain.load(example.state)
        if not math.isclose(chain.value, example.value, rel_tol=1e-9, abs_tol=1e-6 * spread):
            raise NetresError(
                f"`observe` now gives {chain.value:.12g} where the saved work has "
                f"{example.value:.12g}, so something that it reads has changed: delete {folder}"
            )


def key_of(thing: object) -> str:
    """Return a hash that is the same in any process, and wherever the code stands in its file."""
    words, waiting = hashlib.sha256(), [thing]
    seen: dict[int, tuple[int, object]] = {}  # each is kept alive, so that no other takes its id
    while waiting:
        each = waiting.pop()
        if type(each) in (str, bytes, int, float, complex, bool, NoneType):
            word = repr(each)
        elif id(each) in seen:
            word = f"the same as {seen[id(each)][0]}"
        else:
            if type(each) not in (tuple, frozenset):  # Python shares equal ones as it likes
                seen[id(each)] = len(seen), each
            parts = _parts(each)
            word, waiting[len(waiting) :] = f"{type(each).__name__} of {len(parts)}", parts
        words.update(f"{word}\n".encode())
    return words.hexdigest()[:12]


def _parts(thing: Any) -> list[Any]:
    """Return what an object is made of. A library's code counts by its name and its version."""
    kind = type(thing)
    if kind in (list, tuple):
        return list(thing)
    if kind is dict:
        return list(thing.items())
    match thing:
        case set() | frozenset():
            return [kind, *sorted(map(key_of, thing))]
        case CodeType():
            arguments = thing.co_varnames[: thing.co_argcount + thing.co_kwonlyargcount]
            return [thing.co_code, thing.co_names, thing.co_consts, arguments]
        case MethodType():
            return [thing.__func__, thing.__self__]
        case property():
            return [thing.fget]
        case FunctionType():
            state = [cell.cell_contents for cell in thing.__closure__ or ()], vars(thing)
            if not is_own(thing.__code__.co_filename):
                return [_library(thing.__module__), thing.__qualname__, state]
            return [thing.__code__, thing.__defaults__, thing.__kwdefaults__, state, _names(thing)]
        case ModuleType():
            return [_public(thing) if _is_own(thing) else _library(thing.__name__)]
        case type():
            if _is_own(sys.modules.get(thing.__module__)):
                return [thing.__name__, thing.__bases__, _public(thing)]
            return [_library(thing.__module__), thing.__qualname__]
    if hasattr(thing, "__wrapped__") and not _is_own(sys.modules.get(kind.__module__)):
        return [thing.__wrapped__]  # as under `functools.cache` or `numba.njit`
    try:
        recipe = thing.__reduce_ex__(4)  # all that a pickle would hold
    except (PicklingError, TypeError):  # as for an open file or a lock
        return [getattr(thing, "__qualname__", "")]
    if isinstance(recipe, str):
        return [recipe]
    return [kind, *(list(part) if isinstance(part, Iterator) else part for part in recipe)]


def _names(function: FunctionType) -> dict[str, Any]:
    """Return the global variables that it reads, and the user's modules that it may import."""
    codes, found = [function.__code__], {}
    for code in codes:
        codes += [constant for constant in code.co_consts if isinstance(constant, CodeType)]
        for step in dis.get_instructions(code):
            if not isinstance(name := step.argval, str):
                continue
            if step.opname in ("LOAD_GLOBAL", "LOAD_NAME") and name in function.__globals__:
                found[name] = function.__globals__[name]
            elif step.opname in ("IMPORT_NAME", "LOAD_CONST") and _is_own(sys.modules.get(name)):
                found[f"import {name}"] = sys.modules[name]
    return found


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
