"""One job of a run, and the key that names its result."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from netres.common.sources import WORKFLOW_ROOT, code_hash, digest, source_hash
from netres.errors import NetresError

Inputs = Mapping[str, str | Sequence[str]]


class Cost(NamedTuple):
    """From measured use. It sets the estimate of a run, and a job's limits on a cluster."""

    seconds: float = 2
    megabytes: float = 400


@dataclass(frozen=True)
class Step:
    """Paths are relative to the folder of the run."""

    script: str
    params: Mapping[str, Any]
    inputs: Inputs
    output: str
    log: str
    reads: Sequence[str]
    """The code and the files, other than its inputs, that decide the result; see `source_of`."""
    source: str
    """Their hash when the run was planned."""
    key: str
    seconds: float
    megabytes: float
    uses: Sequence[str]
    """The keys of the config that it and its inputs depend on, for labels."""
    rule: str = ""

    @property
    def needs(self) -> list[str]:
        return [path for paths in self.inputs.values() for path in as_list(paths)]

    def spec(self, prefix: str = "") -> str:
        """The one argument of the job's process."""
        fields = ("rule", "script", "params", "inputs", "output", "reads", "source")
        return json.dumps(
            {"prefix": prefix, **{name: getattr(self, name) for name in fields}}, sort_keys=True
        )


def as_list(paths: str | Sequence[str]) -> list[str]:
    return [paths] if isinstance(paths, str) else list(paths)


def source_of(reads: Sequence[str]) -> str:
    """Each is "code:MODULE:NAME" in netres, "shipped:PATH" in its workflow, or "file:PATH"."""
    return digest([_fingerprint(reference) for reference in reads])


@cache
def _fingerprint(reference: str) -> str:
    kind, _, place = reference.partition(":")
    if kind == "code":
        return code_hash(place)
    path = WORKFLOW_ROOT / place if kind == "shipped" else Path(place)
    try:
        if path.suffix == ".py":
            return source_hash(path)
    except SyntaxError as error:
        raise NetresError(f"{error.filename}, line {error.lineno}: {error.msg}") from None
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
