"""The jobs of the last run that began, as Snakemake listed them at its start."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from netres.common.sources import Sources
from netres.errors import NetresError
from netres.pipeline.freshness import is_current
from netres.pipeline.session import LAST_RUN, read_record


@dataclass(frozen=True)
class RecordedJob:
    inputs: list[str]
    outputs: list[str]
    benchmark: str | None
    seconds: float
    """As estimated beforehand."""


@dataclass(frozen=True)
class Run:
    config: dict[str, Any]
    settings: str
    """The path of the settings file, under which its figures are made."""
    sources: Sources
    targets: list[str]
    """All figures and tables of its config, whether they were asked for or not."""
    jobs: dict[str, RecordedJob]
    """By each of their outputs."""

    @cached_property
    def is_outdated(self) -> bool:
        return self.sources.have_changed()

    def behind(self, paths: Iterable[str], only_missing: bool = False) -> list[RecordedJob]:
        """Return the jobs that lead to these `paths`, each after those that make its inputs.

        With `only_missing`, a file that is there needs no job, whatever was deleted before it.
        """
        found: dict[str, RecordedJob] = {}

        def visit(path: str) -> None:
            job = self.jobs.get(path)
            if job and job.outputs[0] not in found and not (only_missing and self._is_done(job)):
                for needed in job.inputs:
                    visit(needed)
                found[job.outputs[0]] = job

        for path in paths:
            visit(path)
        return list(found.values())

    def _is_done(self, job: RecordedJob) -> bool:
        if self.settings in job.inputs:
            return all(is_current(output, self.settings) for output in job.outputs)
        return all(Path(output).exists() for output in job.outputs)


def last_run() -> Run:
    """Return the last run that began in the current folder."""
    if not LAST_RUN.exists():
        raise NetresError("the workflow has not run in this folder")
    if not (content := read_record()):
        raise NetresError(
            f"{LAST_RUN} is damaged, or from another version of netres. The next run that has "
            "a job to do writes it anew, as after deleting a figure."
        )
    sources = Sources(tuple(map(Path, content["files"])), content["hash"])
    jobs = [RecordedJob(**fields) for fields in content["jobs"].values()]
    by_output = {output: job for job in jobs for output in job.outputs}
    return Run(content["config"], content["settings"], sources, content["targets"], by_output)
