"""The stages of one run as jobs in a folder, so that a later call can go on where this one ends."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from netres import storage
from netres.common.checkpoint import Checkpoint, log
from netres.storage import Stored


@dataclass(frozen=True)
class Job:
    """One call of a stage. Within a run's folder, its `name` and `length` decide its result."""

    stage: Callable[..., Stored]
    name: str
    length: str = ""
    """Jobs that differ only in this share a checkpoint, from which the longer one goes on."""

    def run(self, folder: Path | None) -> Stored:
        """Return the stage's result, from the `folder` if an earlier call has left it there."""
        if folder is None:
            return self.stage()
        path = folder / f"{self.name}{self.length and '-'}{self.length}.npz"
        if path.exists():
            try:
                return storage.load(path)
            except storage.DamagedFileError:
                log.warning("%s is damaged: running this job again", path)
        checkpoint = Checkpoint(folder / "checkpoints" / f"{self.name}.npz")
        result = self.stage(checkpoint=checkpoint)
        storage.save(path, result.header, result.arrays)
        if not self.length:
            checkpoint.path.unlink(missing_ok=True)
        return result
