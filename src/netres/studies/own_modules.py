"""The user's own modules that a model file imports, so that an edit of one gives new results."""

import ast
import sys
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from netres.studies.files import read_definition
from netres.studies.guards import is_own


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


def _imported_names(file: Path) -> Iterator[str]:
    if file.suffix != ".py" or not file.is_file():
        return
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield from (node.module, *(f"{node.module}.{alias.name}" for alias in node.names))


def _is_own_package(name: str) -> bool:
    spec = find_spec(name)
    if spec is None:
        return False
    places = [spec.origin] if spec.has_location else spec.submodule_search_locations or []
    return any(place and is_own(place) for place in places)
