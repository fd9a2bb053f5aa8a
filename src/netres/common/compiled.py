"""Numba compilation, with a cache that jobs on different machines can share.

Numba's own cache misses edits to callees in other files, takes no lock, and falls back to a folder
of its choice. So here a folder serves one version of the code on one type of processor, one process
at a time loads or compiles, and a kernel that cannot use its folder is not cached at all.

A kernel may use what is defined beside its own file, in `netres.common`, or in `netres.rare.chain`.
"""

import hashlib
import inspect
import logging
import math
import threading
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import llvmlite.binding as llvm
import numba
import numpy as np
from filelock import BaseFileLock, FileLock, Timeout
from numba.core import event
from numba.core.compiler_lock import global_compiler_lock
from numba.core.registry import cpu_target

from netres import IMPORTED_AT
from netres.common.folders import cache_folder
from netres.common.sources import PACKAGE, digest, edited_since

Function = TypeVar("Function", bound=Callable[..., Any])

QUIET_SECONDS = 10
"""A longer wait for another process is worth a line in the log."""
_SETTINGS = ("CPU_NAME", "CPU_FEATURES", "ENABLE_AVX", "OPT", "BOUNDSCHECK")
"""Those of Numba's that change the machine code."""

log = logging.getLogger("netres")


def kernel(function: Function) -> Function:
    """Compile on first call, and keep the machine code in the user's cache folder."""
    return _compile(function)


def _compile(function: Function, **options: Any) -> Function:
    options["error_model"] = "numpy"
    source = Path(inspect.getfile(function))
    if not numba.config.DISABLE_JIT and (folder := _folder_for(source.parent)):
        usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder)
        try:
            compiled = numba.njit(cache=True, **options)(function)
            if Path(compiled.stats.cache_path).is_relative_to(folder):
                return cast(Function, compiled)
        except RuntimeError:
            pass  # Numba found no folder at all that it could write
        finally:
            numba.config.CACHE_DIR = usual
        _warn_unwritable(cache_folder())
    return cast(Function, numba.njit(**options)(function))


@cache
def _folder_for(code: Path) -> Path | None:
    """Where the kernels of that folder are kept, under a lock; None if they must not be."""
    home = cache_folder() / digest(_target(), code)
    files = sorted([*code.glob("*.py"), *PACKAGE.glob("common/*.py"), PACKAGE / "rare/chain.py"])
    key = digest([hashlib.sha256(file.read_bytes()).hexdigest() for file in files])
    # After an edit, the code that this process has imported need not be the code that it hashed.
    if edited_since(files, IMPORTED_AT):
        return None
    try:
        home.mkdir(parents=True, exist_ok=True)
        _turns.add(home / "lock")
    except OSError:
        _warn_unwritable(cache_folder())
        return None
    return home / key


@cache
def _target() -> list[str]:
    """All but the source that decides the machine code."""
    try:
        features = llvm.get_host_cpu_features().flatten()
    except RuntimeError:
        features = ""  # LLVM cannot tell on every platform, and Numba then uses none
    processor = [llvm.get_process_triple(), llvm.get_host_cpu_name(), features]
    settings = [repr(getattr(numba.config, name)) for name in _SETTINGS]
    return [*processor, *settings, numba.__version__, np.__version__]


@cache
def _warn_unwritable(folder: Path) -> None:
    log.warning(
        "cannot write to %s, so every job compiles anew: set NUMBA_CACHE_DIR to another folder",
        folder,
    )


class _Turns(event.Listener):  # type: ignore[misc]
    """Extends Numba's compiler lock, which spans looking up, compiling and saving, to processes.

    Of many jobs that start together the first thus compiles, and the others then find its code.
    """

    def __init__(self) -> None:
        self._locks: dict[Path, BaseFileLock] = {}
        self._thread = threading.local()

    def add(self, path: Path) -> None:
        if path not in self._locks:
            lock = FileLock(path)
            with suppress(Timeout):  # any other error comes now, and not during a compilation
                lock.acquire(timeout=0)
                lock.release()
            self._locks[path] = lock

    def on_start(self, _: object) -> None:
        depth = getattr(self._thread, "depth", 0)
        if not depth:
            self._thread.held = self._wait_for_turn()
        self._thread.depth = depth + 1

    def on_end(self, _: object) -> None:
        depth = getattr(self._thread, "depth", 0)
        self._thread.depth = max(depth - 1, 0)
        if depth == 1:
            self._thread.held.close()

    def _wait_for_turn(self) -> ExitStack:
        # Numba's start takes five times as long as loading a kernel, and needs nobody to wait.
        self._thread.depth = math.inf  # no event in here is an outermost one
        try:
            with global_compiler_lock:
                cpu_target.target_context.refresh()
        finally:
            self._thread.depth = 0
        with ExitStack() as held:
            # All processes take their locks in one order, so that no two wait for each other.
            for path, lock in sorted(self._locks.items()):
                try:
                    lock.acquire(timeout=QUIET_SECONDS)
                except Timeout:
                    log.warning("waiting for the process that compiles, and holds %s", path)
                    lock.acquire()
                held.callback(lock.release)
            return held.pop_all()


_turns = _Turns()
event.register("numba:compiler_lock", _turns)
