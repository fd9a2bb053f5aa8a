"""Checkpoints that let a long job resume where a kill, a time limit or a full disk stopped it."""

import logging
import signal
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from datetime import timedelta
from pathlib import Path
from types import FrameType
from typing import Any

from netres import storage
from netres.common.arrays import Array
from netres.errors import NetresError

log = logging.getLogger("netres")

SECONDS_BETWEEN_SAVES = 20

Snapshot = tuple[Mapping[str, Any], Mapping[str, Array]]


class Checkpoint:
    """One job's saved progress. Get one from `checkpointed`."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._terminated = False
        self._saved_at = time.monotonic()
        self._first_report: tuple[float, float] | None = None

    def load(self) -> storage.Stored | None:
        """What was last saved, or None if the job has to start afresh."""
        if not self.path.exists():
            return None
        try:
            stored = storage.load(self.path)
        except storage.DamagedFileError:
            log.warning("checkpoint %s is damaged: starting this job afresh", self.path)
            return None
        log.info("resuming from %s", self.path)
        return stored

    def offer(self, snapshot: Callable[[], Snapshot], done: float, total: float) -> None:
        """Call at each block boundary: saves and logs when it is time, and obeys SIGTERM."""
        now = time.monotonic()
        started, done_before = self._first_report = self._first_report or (now, done)
        if self._terminated:
            self.save(snapshot())
            raise NetresError(
                "stopped by SIGTERM (a time limit, pre-emption or scancel). "
                "Progress is saved: run again to resume."
            )
        if now - self._saved_at >= SECONDS_BETWEEN_SAVES:
            self.save(snapshot())
            if done > done_before:
                left = timedelta(
                    seconds=round((total - done) * (now - started) / (done - done_before))
                )
                log.info("%.0f%% done, about %s left", 100 * done / total, left)

    def save(self, snapshot: Snapshot) -> None:
        storage.save(self.path, *snapshot)
        self._saved_at = time.monotonic()

    def note_signal(self, number: int, frame: FrameType | None) -> None:
        self._terminated = True


@contextmanager
def checkpointed(path: Path) -> Iterator[Checkpoint]:
    """Hold the checkpoint at `path` alone, and put SIGTERM off until the next block boundary."""
    from filelock import FileLock, Timeout  # slow to import, and only long jobs need it

    path.parent.mkdir(parents=True, exist_ok=True)
    lock = FileLock(path.with_suffix(".lock"))
    try:
        lock.acquire(timeout=0)
    except Timeout:
        log.info("another job holds %s: waiting for it to end", path)
        lock.acquire()
    checkpoint = Checkpoint(path)
    previous = signal.signal(signal.SIGTERM, checkpoint.note_signal)
    try:
        yield checkpoint
    finally:
        signal.signal(signal.SIGTERM, previous)
        lock.release()
