"""What is done, and what has not converged."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from netres import storage
from netres.errors import NetresError
from netres.pipeline.plan import Plan
from netres.pipeline.step import Step, source_of
from netres.rare.glued import Glued

DONE = "done"


def state_of(plan: Plan, target: str) -> str:
    steps, missing = plan.behind([target]), plan.behind([target], only_missing=True)
    if any(map(_is_outdated, steps)):
        return "its code or a file has changed since the last run"
    if missing:
        minutes = sum(step.seconds for step in missing) / 60
        done = len(steps) - len(missing)
        return f"{done} of {len(steps)} jobs, about {minutes:.1f} core-minutes left"
    return DONE if plan.is_published(target) else "computed, but not yet written"


def progress_lines(plan: Plan) -> Iterator[str]:
    """A line for each figure, and below it the problems that no earlier figure has shown."""
    shown: set[str] = set()
    for target in plan.targets:
        if "/diagnostics/" in target:
            continue
        problems = [problem for step in plan.behind([target]) for problem in _problems(step.output)]
        yield f"{target:<45}{state_of(plan, target)}{', with problems' if problems else ''}"
        yield from (f"    {problem}" for problem in problems if problem not in shown)
        shown.update(problems)


def _is_outdated(step: Step) -> bool:
    try:
        return source_of(step.reads) != step.source
    except (OSError, ValueError):  # a file or a module is gone
        return True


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
