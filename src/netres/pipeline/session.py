"""What surrounds one call of Snakemake: its config, its estimated cost, and its record."""

import json
import os
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import count
from pathlib import Path
from typing import Any

from netres.common.sources import WORKFLOW_ROOT, Sources
from netres.pipeline.config import Config, stated_in
from netres.pipeline.costs import START_SECONDS
from netres.pipeline.keys import checkpoint_of
from netres.storage import whole_file

LAST_RUN = Path("results/last_run.json")
FORMAT_VERSION = 2
_LONG_SECONDS = 600
_readings = count()


def inherited(workflow: Any, read: Callable[[], Any]) -> Any:
    """Return what `read` gives in the main process, also in a cluster job that reads anew."""
    variable = f"NETRES_READ_{next(_readings)}"  # a host may use this workflow several times
    if workflow.is_main_process or variable not in os.environ:
        os.environ[variable] = json.dumps(read(), default=str)
    return json.loads(os.environ[variable])


def stated_for(workflow: Any) -> dict[str, Any]:
    """Return what each config.yaml, any --configfile and --config state, in this order."""
    folders = [WORKFLOW_ROOT, Path.cwd()]
    started_in = Path(os.environ.get("PWD", ".")).resolve()  # --directory leaves this as it was
    is_elsewhere = workflow.overwrite_workdir and started_in not in folders
    if is_elsewhere and (started_in / "config.yaml").exists():
        print(f"netres: reading {started_in / 'config.yaml'}", file=sys.stderr)
        folders.insert(1, started_in)
    files = [folder / "config.yaml" for folder in folders if (folder / "config.yaml").exists()]
    given = workflow.config_settings
    return stated_in(given.config, [*files, *map(Path, given.configfiles)])


def announce_cost(workflow: Any, config: Config) -> None:
    """Print what the jobs that Snakemake has to run will cost, if that is much."""
    jobs = workflow.dag.needrun_jobs(exclude_finished=False) if workflow.dag else ()
    if (seconds := sum(map(_seconds, jobs))) >= _LONG_SECONDS:
        hint = " For a look in minutes, add `--config preset=quick`." * (config.preset == "paper")
        hours = f"{seconds / 3600:.1f} core-hours"
        print(f"netres: this run needs about {hours}.{hint}", file=sys.stderr)


def drop_forced_checkpoints(workflow: Any) -> None:
    """Let the jobs that the command line forces start afresh."""
    asked = workflow.dag_settings
    names = {*map(str, [*asked.forcerun, *(asked.targets if asked.forcetargets else ())])}
    for job in workflow.dag.needrun_jobs():
        is_forced = asked.forceall or names & {job.rule.name, *map(str, job.output)}
        if is_forced and job.benchmark and not workflow.touch:
            checkpoint_of(job).unlink(missing_ok=True)


def record(
    jobs: Iterable[Any], config: Config, settings: str, sources: Sources, targets: Sequence[str]
) -> None:
    """Note a run's `jobs`, for `netres status` and `netres reference`; see `review.last_run.Run`.

    The jobs of earlier runs under the same `settings` are kept.
    """
    earlier = read_record()
    listed = earlier["jobs"] if earlier.get("settings") == settings else {}
    for job in (job for job in jobs if job.output):
        paths = {"inputs": list(job.input), "outputs": list(job.output), "benchmark": job.benchmark}
        listed[job.output[0]] = {**paths, "seconds": _seconds(job)}
    content = {"format": FORMAT_VERSION, "config": config.model_dump(mode="json"), "jobs": listed}
    content |= {"settings": settings, "files": sources.files, "hash": sources.key}
    with whole_file(LAST_RUN) as file:
        file.write(json.dumps(content | {"targets": targets}, default=str).encode())


def read_record() -> Mapping[str, Any]:
    """Return what `record` wrote, or nothing if that is missing, damaged or of another format."""
    try:
        content: dict[str, Any] = json.loads(LAST_RUN.read_bytes())
        return content if content["format"] == FORMAT_VERSION else {}
    except (FileNotFoundError, ValueError, KeyError, TypeError):
        return {}


def _seconds(job: Any) -> float:
    return float(job.resources.get("core_seconds", START_SECONDS))
