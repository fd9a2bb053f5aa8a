"""What is done, and what has not converged."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from netres import storage
from netres.errors import NetresError
from netres.rare.results.glued import Glued
from netres.review.last_run import Run

DONE = "done"


def state_of(run: Run, target: str) -> str:
    if target not in run.jobs:
        return "not asked for"
    if run.is_outdated:
        return "the code or a file has changed since the last run"
    jobs, missing = run.behind([target]), run.behind([target], only_missing=True)
    minutes = sum(job.seconds for job in missing) / 60
    left = f"{len(jobs) - len(missing)} of {len(jobs)} jobs, about {minutes:.1f} core-minutes left"
    return left if missing else DONE


def progress_lines(run: Run) -> Iterator[str]:
    """A line for each figure, and below it the problems that no earlier figure has shown."""
    shown: set[str] = set()
    for target in run.targets:
        outputs = [output for job in run.behind([target]) for output in job.outputs]
        problems = dict.fromkeys(problem for output in outputs for problem in _problems(output))
        yield f"{target:<45}{state_of(run, target)}{', with problems' if problems else ''}"
        yield from (f"    {problem}" for problem in problems if problem not in shown)
        shown.update(problems)


@cache
def _problems(output: str) -> list[str]:
    path = Path(output)
    if path.suffix != ".npz" or not path.exists():
        return []
    try:
        header = (stored := storage.load(path)).header
    except NetresError as error:
        return [str(error)]
    study = "{model}-{size}".format_map({"model": "", "size": "", **header["params"]})
    if header.get("problem"):
        side, index = header["params"]["side"], header["params"].get("index")
        rung = "end rung" if index is None else f"rung {index + 1}"
        return [f"{study}: {side} {rung} has not converged: {header['problem']}"]
    warnings = Glued(stored).warnings if "target_error" in header else []
    return [f"{study}: {warning}" for warning in warnings] + [
        f"{study}: the {side} tail ends early: {header[side]['end']}"
        for side in ("lower", "upper")
        if not header.get(side, {}).get("converged", True)
    ]
