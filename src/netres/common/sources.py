"""Where the workflow's files are, and hashes of the code that a result depends on."""

import hashlib
import json
import re
from functools import cache
from pathlib import Path
from typing import Any

PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the workflow inside the package; a clone has it at the top.
WORKFLOW_ROOT = PACKAGE / "packaged" if (PACKAGE / "packaged").is_dir() else PACKAGE.parents[1]
SCRIPTS = WORKFLOW_ROOT / "scripts"

_IMPORT = re.compile(r"^\s*from netres\.?([\w.]*) import (\([^)]*\)|.*)", re.MULTILINE)


def digest(*parts: Any) -> str:
    """A short key for anything that JSON can hold."""
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:12]


@cache
def file_hash(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


@cache
def source_hash(path: Path) -> str:
    """The key of a Python file and of every module that it reaches by `from netres… import`."""
    reached, waiting = {path}, [path]
    while waiting:
        new = _imported(waiting.pop()) - reached
        reached |= new
        waiting.extend(new)
    return digest(sorted(file_hash(file) for file in reached))


@cache
def _imported(path: Path) -> frozenset[Path]:
    candidates = []
    for module, names in _IMPORT.findall(path.read_text(encoding="utf-8")):
        stem = PACKAGE.joinpath(*module.split("."))
        candidates.append(stem.with_suffix(".py"))
        candidates.extend(stem / f"{name}.py" for name in re.findall(r"\b[a-z_]\w*", names))
    return frozenset(file for file in candidates if file.is_file())
