"""Keeps a run on SLURM from waiting for a job that has ended.

Snakemake's plugin takes any job for a running one unless it finds it in a state that it knows. What
a site's settings decide is checked before the first job. For the rest, a thread watches the queue.
"""

import fcntl
import getpass
import re
import shutil
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from netres.common.folders import cache_folder
from netres.errors import NetresError

LONGEST_PAUSE = 180
"""The most seconds that the plugin lets pass between two looks at its jobs."""
PAUSES_TO_REMEMBER = 3
"""The plugin drops `squeue` for `sacct` if MinJobAge is less than so many of its first pauses."""
ANSWER_SECONDS = 60
UNFINISHED = {"PENDING", "CONFIGURING", "RUNNING", "SUSPENDED"}
ONE_ALLOCATION = 'run in one allocation, as in: sbatch -c 16 --wrap "snakemake --cores 16"'


def guard(workflow: Any, report: Callable[[str], object]) -> None:
    """Call from `onstart`. It does nothing unless this run has jobs for SLURM."""
    if workflow.executor_plugin.name != "slurm":
        return
    job = next((job for job in workflow.dag.needrun_jobs() if not job.is_local), None)
    if job is None:
        return
    check_folder(Path.cwd(), "Run in another folder")
    check_folder(cache_folder(), "Set NUMBA_CACHE_DIR to another folder that the nodes share")
    scheduler, settings = workflow.scheduler, workflow.executor_settings
    pause = settings.init_seconds_before_status_checks
    watch = Watch(
        name=scheduler.get_executor(job).run_uuid,
        uses_sacct=status_source(settings.status_command, pause) == "sacct",
        left_to_slurm={"PREEMPTED", "NODE_FAIL"} if settings.requeue else {"PREEMPTED"},
        report=report,
    )

    def keep_watch() -> None:
        try:
            while True:
                time.sleep(pause)
                watch.look()
        except NetresError as error:
            scheduler.executor_error_callback(error.with_traceback(None))

    threading.Thread(target=keep_watch, daemon=True).start()


def check_folder(folder: Path, cure: str) -> None:
    """Without `flock` a lock is a mere file, which a killed job leaves for others to wait on."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=folder) as file:
            fcntl.flock(file, fcntl.LOCK_EX)
    except OSError as error:
        problem = f"jobs could not write and lock files in {folder} ({error.strerror})"
        raise NetresError(f"{problem}. {cure}.") from None


def status_source(wanted: str, pause: int) -> str:
    """The command that the plugin will ask about its jobs. Fails if that one would lose some."""
    found = re.search(r"^MinJobAge\s*=\s*(\d+)", _answer("scontrol", "show", "config") or "", re.M)
    if not found:
        raise NetresError("`scontrol show config` gives no answer: is SLURM up, and on the PATH?")
    age = int(found[1])
    remembers = age == 0 or age > LONGEST_PAUSE  # zero stands for ever
    if shutil.which("sacct") and (wanted == "sacct" or age < PAUSES_TO_REMEMBER * pause):
        if _recorded("netres") is not None:
            return "sacct"
        problem = "Snakemake would ask `sacct` about its jobs, but no accounting database answers"
    elif remembers:
        return "squeue"
    else:
        problem = "`squeue` would forget finished jobs before Snakemake asks about them"

    if age > LONGEST_PAUSE:
        cure = "Use the profile's --slurm-status-command squeue and its pause between checks"
    elif _recorded("netres") is not None:
        cure = "Add --slurm-status-command sacct"
    else:
        cure = f"Ask the site for MinJobAge=300, or {ONE_ALLOCATION}"
    raise NetresError(f"this cluster has MinJobAge={age}. {problem}. {cure}")


@dataclass
class Watch:
    """Over the jobs of one run, which the plugin submits under one name."""

    name: str
    uses_sacct: bool
    left_to_slurm: set[str]
    """The states in which the plugin expects SLURM to requeue a job, which SLURM may never do."""
    report: Callable[[str], object]
    _queue: dict[str, str] = field(default_factory=dict)

    def look(self) -> None:
        """Requeue the jobs that nobody else would. If one is lost, cancel the rest and fail."""
        if (queue := _queued(self.name)) is None:
            return  # a busy controller will answer next time
        before, self._queue = self._queue, queue
        for job, state in queue.items():
            if state in self.left_to_slurm:
                self._requeue(job, state)
        if self.uses_sacct:
            for job, state in (_recorded(self.name) or {}).items():
                # The plugin knows "CANCELLED", but sacct says "CANCELLED by UID".
                if state.startswith("CANCELLED ") or (
                    state in self.left_to_slurm and job not in queue and job not in before
                ):
                    self._stop(f"SLURM job {job} ended as {state}, which Snakemake overlooks")
        else:
            # The waiting tasks of an array share a line, whose name shrinks from 41_[1-4] on.
            known = {job.partition("_")[0] for job in queue}
            for job, state in before.items():
                if job.partition("_")[0] not in known and state in UNFINISHED | self.left_to_slurm:
                    self._stop(f"SLURM has forgotten job {job} before Snakemake saw it end")

    def _requeue(self, job: str, state: str) -> None:
        if _answer("scontrol", "requeue", job) is not None:
            self.report(f"netres: SLURM job {job} ended as {state}, and is back in the queue.")
        elif (_queued(self.name) or {}).get(job) == state:
            self._stop(
                f"SLURM job {job} ended as {state}, and SLURM refuses to requeue it",
                "Run again, best with --slurm-requeue or on a partition without pre-emption",
            )

    def _stop(self, problem: str, cure: str = "Run the same command again") -> None:
        _answer("scancel", f"--user={getpass.getuser()}", f"--name={self.name}")
        raise NetresError(f"{problem}. {cure}: all jobs resume where they stopped.")


def _queued(name: str) -> dict[str, str] | None:
    return _states(["squeue", "--states=all", "--format=%i|%T"], name)


def _recorded(name: str) -> dict[str, str] | None:
    since = time.strftime("%Y-%m-%dT%H:00", time.localtime(time.time() - 2 * 86400))
    options = ["-X", "--parsable2", "--format=JobID,State", f"--starttime={since}"]
    return _states(["sacct", *options, "--endtime=now"], name)


def _states(command: Iterable[str], name: str) -> dict[str, str] | None:
    if (answer := _answer(*command, "--noheader", f"--name={name}")) is None:
        return None
    return dict(re.findall(r"^(\S+)\|(.+)$", answer, re.M))


def _answer(*command: str) -> str | None:
    """What the command prints, or None if it fails."""
    try:
        done = subprocess.run(command, capture_output=True, text=True, timeout=ANSWER_SECONDS)
    except (OSError, subprocess.TimeoutExpired):
        return None
    return None if done.returncode else done.stdout
