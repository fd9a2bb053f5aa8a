"""Keeps the files under figures/, whose names are fixed, from outliving their config.

Each config and version of the code has a settings file, which is an input of all of them. It is
rewritten when a file that was made under other settings is as new as it, so that Snakemake's plain
comparison of times remakes that file, with or without .snakemake/.
"""

import json
import time
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

from netres.common.sources import edited_since
from netres.pipeline.keys import all_code
from netres.storage import whole_file


def renew(settings: str, config: Mapping[str, Any]) -> None:
    """Write the `config` to the file `settings`, if that is missing or has to be newer."""
    path = Path(settings)
    files = (unquote(note.name) for note in path.parent.glob("made/*"))
    others = [file for file in files if Path(file).exists() and not is_current(file, settings)]
    if not path.exists() or any(Path(f).stat().st_mtime >= path.stat().st_mtime for f in others):
        with whole_file(path) as file:
            # Snakemake ignores a newer input with the same checksum, so the time is part of it.
            file.write(json.dumps({"written": time.time(), "config": config}, indent=1).encode())


def note_made(files: Iterable[str], settings: str, began: float) -> None:
    """Note that `files` have these `settings`, unless code was edited after the run `began`."""
    is_edited = edited_since(all_code(), began)
    for file in files:
        (note := _note(file, settings)).parent.mkdir(exist_ok=True)
        note.write_text("" if is_edited else Path(settings).stem)


def is_current(file: str, settings: str) -> bool:
    """Return whether the `file` exists, and was made under those `settings`."""
    note = _note(file, settings)
    return Path(file).exists() and note.exists() and note.read_text() == Path(settings).stem


def _note(file: str, settings: str) -> Path:
    return Path(settings).parent / "made" / quote(file, safe="")
