"""What every script needs of its job: the log, the stored inputs, a checkpoint, and saving.

Scripts import this module first, since it sets up their process to start quickly.
"""

import gc
import json
import logging
import os
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

from netres import storage
from netres.common.checkpoint import Checkpoint, checkpointed, log
from netres.common.sources import SCRIPTS, edited_since
from netres.errors import NetresError
from netres.pipeline.cpu_time import note_cpu_time
from netres.pipeline.freshness import note_made
from netres.pipeline.keys import BEGAN, CHANGED, checkpoint_of
from netres.storage import Stored

gc.set_threshold(100_000)  # at Python's 700, a short job spends a fifth of its time on garbage
if "matplotlib" not in sys.modules:
    # igraph imports matplotlib if it can, which takes longer than many jobs do.
    sys.modules["matplotlib"] = None  # type: ignore[assignment]
    import igraph  # noqa: F401

    del sys.modules["matplotlib"]


class Job:
    """A script's `snakemake`, with the methods that load its inputs and save its output."""

    def __init__(self, snakemake: Any) -> None:
        self._snakemake, self.path = snakemake, Path(snakemake.output[0])
        self.inputs = dict(snakemake.input.items())
        self.settings, self.style = self.inputs.pop("settings", ""), self.inputs.pop("style", None)
        self.style = Path(self.style) if self.style else None
        numbers = {key: int(text) for key, text in snakemake.wildcards.items() if text.isdecimal()}
        given: dict[str, Any] = dict(snakemake.wildcards.items()) | numbers
        given |= dict(snakemake.params.items())
        self.sources, self.labels = given.pop("sources", None), given.pop("labels", None)
        # The wildcards and params, as a result's header stores them.
        self.params: dict[str, Any] = json.loads(json.dumps(given, sort_keys=True, default=str))
        self._check_modules: Callable[[], None] = lambda: None

    def pick(self, *names: str) -> dict[str, Any]:
        """Return the parameters with those `names`, as keywords for a call."""
        return {name: self.params[name] for name in names}

    def load(self, name: str) -> Any:
        """Return the result or table that is the rule's input of that `name`, or a list of them."""
        paths = self.inputs[name]
        return _load(paths) if isinstance(paths, str) else list(map(_load, paths))

    def model(self) -> Any:
        """Return the study's `Model`."""
        recipe = self.params["recipe"]
        if recipe["arguments"].get("file"):
            from netres.studies.own_modules import watch_modules  # slow to import

            self._check_modules = watch_modules(self.sources.files)
        return resolve_name(recipe["build"])(**recipe["arguments"])

    def save(self, result: Stored) -> None:
        """Write the `result` to the rule's output, with all that made it."""
        self._check_modules()
        header = {"params": self.params, "source": self.sources.key, **result.header}
        storage.save(self.path, header, result.arrays)

    @contextmanager
    def checkpoint(self, keep: bool = False) -> Iterator[Checkpoint]:
        """Hold the job's checkpoint. With `keep`, it stays for a longer job to go on from."""
        inputs = set(self._snakemake.input) - set(map(self.inputs.get, ("allocation", "earlier")))
        with checkpointed(path := checkpoint_of(self._snakemake)) as checkpoint:
            newest = max((Path(file).stat().st_mtime for file in inputs), default=0)
            if path.exists() and path.stat().st_mtime < newest:
                path.unlink()  # its chains set out from results that have been made anew
            yield checkpoint
            if not keep:
                path.unlink(missing_ok=True)


@contextmanager
def running(snakemake: Any) -> Iterator[Job]:
    """Give a script the job that its `snakemake` describes, and send all output to its log."""
    # Snakemake lets scripts import each other, which would hide a user's own check.py or pool.py.
    sys.path[:] = [p for p in sys.path if not str(Path(p).resolve()).endswith(str(SCRIPTS))]
    file = Path(snakemake.log[0]).open("w", buffering=1, encoding="utf-8")  # noqa: SIM115
    handler = logging.StreamHandler(file)
    handler.setFormatter(logging.Formatter("%(asctime)s %(message)s", "%F %T"))
    log.addHandler(handler)
    log.setLevel(logging.INFO)
    with file, redirect_stdout(file), redirect_stderr(file):
        try:
            job, began = Job(snakemake), float(os.environ[BEGAN])
            if job.settings:
                note_made(snakemake.output, job.settings, began)
            elif edited_since(job.sources.files, began) and job.sources.have_changed():
                raise NetresError(CHANGED)
            yield job
            if not job.settings:
                note_cpu_time(snakemake.output[0])
        except Exception as error:
            cure = ". Free some space or mend the path, then run again." * isinstance(
                error, OSError
            )
            is_foreseen = isinstance(error, NetresError | OSError)
            print(f"error: {error}{cure}" if is_foreseen else traceback.format_exc())
            raise SystemExit(1) from error
        finally:
            log.removeHandler(handler)
            gc.freeze()  # spares the collection at exit


def _load(path: str) -> Any:
    if path.endswith(".csv"):
        return storage.read_csv(Path(path)).drop(columns=["seed", "parameters", "made_by"])
    return storage.load(path)
