"""What is done, and what has not converged."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from netres import storage
from netres.errors import NetresError
from netres.plan.graph import Plan, Step


def is_current(target: Step) -> bool:
    """Whether a file with a fixed name was made by this plan, and not under another config."""
    table, written = Path(target.needs[0]), Path(target.output).with_suffix(".csv")
    if not all(path.exists() for path in (table, written, Path(target.output))):
        return False
    return not _problems(str(table)) and written.read_bytes() == storage.table_bytes(table)


def progress_lines(plan: Plan) -> Iterator[str]:
    """A line for each figure, and below it the problems that no earlier figure has shown."""
    shown: set[str] = set()
    for target in plan.targets:
        if "/diagnostics/" in target:
            continue
        *steps, last = plan.behind([target])
        missing = [step for step in steps if not Path(step.output).exists()]
        problems = [problem for step in steps for problem in _problems(step.output)]
        if missing:
            minutes = sum(step.seconds for step in missing) / 60
            done = len(steps) - len(missing)
            state = f"{done} of {len(steps)} jobs, about {minutes:.1f} core-minutes left"
        else:
            state = "done" if is_current(last) else "computed, but not yet written"
        yield f"{target:<45}{state}{', with problems' if problems else ''}"
        yield from (f"    {problem}" for problem in problems if problem not in shown)
        shown.update(problems)


@cache
def _problems(output: str) -> list[str]:
    path = Path(output)
    if not path.exists():
        return []
    try:
        header = storage.load(path).header
    except NetresError as error:
        return [str(error)]
    label = path.stem.rpartition("-")[0]
    if path.parent.name == "rung" and header["problem"]:
        study, side, index = label.rpartition("-")[0], *map(header["params"].get, ("side", "index"))
        return [f"{study}: {side} rung {index + 1} has not converged: {header['problem']}"]
    sides = ("lower", "upper") if path.parent.name == "glue" else ()
    return [
        f"{label}: the {side} tail ends early: {header[side]['end']}"
        for side in sides
        if not header[side]["converged"]
    ]
