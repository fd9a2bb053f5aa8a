"""A job as its script sees it. Everything arrives on the command line, nothing from the config."""

import json
import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

from netres import storage
from netres.common.checkpoint import Checkpoint, checkpointed
from netres.common.sources import digest
from netres.rare.model import Model
from netres.storage import Stored

FORCED = "NETRES_FORCED"
LENGTH = ("budget", "round", "allocation")
"""The parameters and inputs that say only how long a chain runs."""


@dataclass(frozen=True)
class Job:
    rule: str
    script: str
    params: dict[str, Any]
    inputs: Mapping[str, str | list[str]]
    output: str
    reads: Sequence[str]
    source: str
    prefix: str

    @property
    def path(self) -> Path:
        return Path(self.prefix + self.output)

    def load(self, name: str) -> Any:
        """The stored result of that input of the rule, or the list of them."""
        if isinstance(paths := self.inputs[name], str):
            return storage.load(self.prefix + paths)
        return [storage.load(self.prefix + path) for path in paths]

    def model(self) -> Model:
        recipe = self.params["recipe"]
        model: Model = resolve_name(recipe["build"])(**recipe["arguments"])
        return model

    def pick(self, *names: str) -> dict[str, Any]:
        """Those of the parameters, as keywords for a call."""
        return {name: self.params[name] for name in names}

    def save(self, result: Stored) -> None:
        header = {"params": self.params, "source": self.source, **result.header}
        storage.save(self.path, header, result.arrays)

    @contextmanager
    def checkpoint(self, keep: bool = False) -> Iterator[Checkpoint]:
        """Keyed by all but the job's length, so that a longer run finds one that is kept."""
        given = {"params": self.params, "inputs": self.inputs}
        recipe = {
            kind: {key: own[key] for key in own if key not in LENGTH} for kind, own in given.items()
        }
        name = f"{Path(self.script).stem}-{digest(self.source, recipe)}.npz"
        with checkpointed(path := Path(f"{self.prefix}results/checkpoints", name)) as checkpoint:
            forced = json.loads(os.environ.get(FORCED, "null"))
            names = {self.rule, str(self.path)}
            is_forced = forced and (forced["all"] or names & {*forced["names"]})
            if is_forced and path.exists() and path.stat().st_mtime < forced["since"]:
                path.unlink()
            yield checkpoint
            if not keep:
                path.unlink(missing_ok=True)
