"""The user's own modules that a model file imports, so that an edit of one gives new results."""

import ast
import sys
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from netres.errors import NetresError
from netres.studies.files import read_definition
from netres.studies.guards import is_own

_IMPORTERS = ("import_module", "__import__")
_executed: list[str] = []
"""The file of each module that has been run since `_listen`, however it was loaded."""


def own_modules(file: Path) -> list[Path]:
    """Runs the file, since only Python can tell where its imports lead, and then forgets them."""
    known, search_path = set(sys.modules), list(sys.path)
    found: dict[str, Path] = {}
    try:
        read_definition(str(file))
        waiting = [file]
        while waiting:
            for name in _imported_names(waiting.pop()):
                # Also those that a function imports only when it is called.
                with suppress(Exception):
                    if _is_own_package(name.partition(".")[0]):
                        import_module(name)
            for name, module in list(sys.modules.items()):
                path = getattr(module, "__dict__", {}).get("__file__")
                if name not in known and name not in found and path and is_own(path):
                    found[name] = Path(path)
                    waiting.append(Path(path))
    finally:
        sys.path[:] = search_path
        # Another model may have modules of the same names.
        for name in found:
            sys.modules.pop(name, None)
    return sorted(path for path in set(found.values()) if path.is_file())


def watch_modules(covered: Collection[Path]) -> Callable[[], None]:
    """Return a check, which fails if user's code outside the `covered` files has run from now on.

    `own_modules` cannot find a module that is loaded by its path, or by a name that is computed.
    """
    _listen()
    known, earlier = set(sys.modules), len(_executed)

    def check() -> None:
        new = (module for name, module in list(sys.modules.items()) if name not in known)
        files = {*_executed[earlier:], *(getattr(m, "__dict__", {}).get("__file__") for m in new)}
        own = {Path(file).resolve() for file in files if file and is_own(file)}
        missed = [str(path) for path in sorted(own - set(covered)) if _is_own_file(path)]
        if missed:
            raise NetresError(
                f"the model has loaded {', '.join(missed)} in a way that netres cannot follow, so "
                "an edit would go unnoticed. List that under the model's `inputs` in the config."
            )

    return check


@cache
def _listen() -> None:
    def note(event: str, arguments: tuple[Any, ...]) -> None:
        if event == "exec":
            _executed.append(getattr(arguments[0], "co_filename", ""))

    sys.addaudithook(note)


def _is_own_file(path: Path) -> bool:
    """Clusters often put whole folders of installed libraries on PYTHONPATH."""
    folders = (Path(folder).resolve() for folder in sys.path)
    return path.is_file() and not any(
        path.is_relative_to(folder) and any(folder.glob("*.dist-info")) for folder in folders
    )


def _imported_names(file: Path) -> Iterator[str]:
    if file.suffix != ".py" or not file.is_file():
        return
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield from (node.module, *(f"{node.module}.{alias.name}" for alias in node.names))
        elif isinstance(node, ast.Call) and ast.unparse(node.func).endswith(_IMPORTERS):
            yield from (str(name.value) for name in node.args[:1] if isinstance(name, ast.Constant))


def _is_own_package(name: str) -> bool:
    spec = find_spec(name)
    if spec is None:
        return False
    places = [spec.origin] if spec.has_location else spec.submodule_search_locations or []
    return any(place and is_own(place) for place in places)
