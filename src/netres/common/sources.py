"""Where the workflow's files are, and hashes of the code that a result depends on.

A hash covers whole packages and files. A Python file counts as its syntax tree, so its comments,
docstrings and layout change nothing.
"""

import ast
import hashlib
import json
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from netres.errors import NetresError

PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the workflow inside the package; a clone has it at the top.
WORKFLOW_ROOT = PACKAGE / "packaged" if (PACKAGE / "packaged").is_dir() else PACKAGE.parents[1]
SCRIPTS = WORKFLOW_ROOT / "scripts"
REFERENCE = WORKFLOW_ROOT / "results" / "reference"


def digest(*parts: Any) -> str:
    """Return a short key for the `parts`, which may be paths or anything that JSON can hold."""
    text = json.dumps(parts, sort_keys=True, default=Path.as_posix)
    return hashlib.sha256(text.encode()).hexdigest()[:12]


@dataclass(frozen=True)
class Sources:
    """Files, and the hash that they had when they were read."""

    files: tuple[Path, ...]
    key: str

    @classmethod
    def read(cls, files: Iterable[Path]) -> "Sources":
        """Hash the content of the `files`. Their order and their folders do not count."""
        files = tuple(file.resolve() for file in files)
        return cls(files, digest(sorted((file.name, _file_hash(file)) for file in files)))

    def have_changed(self) -> bool:
        """Return whether a file is gone, or now has another hash."""
        try:
            return self.read(self.files).key != self.key
        except (OSError, NetresError):
            return True


def edited_since(files: Iterable[Path], moment: float) -> bool:
    """Return whether one of the `files` was saved or removed after that `moment`, in Unix time."""
    return any(not file.exists() or file.stat().st_ctime > moment for file in files)


def _file_hash(path: Path) -> str:
    if path.suffix != ".py":
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    try:
        return _syntax_hash(path.read_bytes())
    except SyntaxError as error:
        raise NetresError(f"{path}, line {error.lineno}: {error.msg}") from None


@cache
def _syntax_hash(source: bytes) -> str:
    words: list[str] = []
    _outline(ast.parse(source), words)
    return digest(words)


def _outline(node: Any, words: list[str]) -> None:
    if isinstance(node, list):
        for item in node:
            is_docstring = isinstance(item, ast.Expr) and isinstance(item.value, ast.Constant)
            if not is_docstring:
                _outline(item, words)
        words.append("]")
    elif isinstance(node, ast.AST):
        words.append(type(node).__name__)
        for field in node._fields:
            _outline(getattr(node, field, None), words)
    else:
        words.append(repr(node))
