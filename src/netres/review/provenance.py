"""A finished run's tables, with what it takes to trace and repeat it."""

import json
import platform
import subprocess
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any

import llvmlite.binding
import pandas as pd

from netres import storage
from netres.common.sources import WORKFLOW_ROOT
from netres.errors import NetresError
from netres.pipeline.cpu_time import cpu_seconds
from netres.review.judging import VERDICT_FILES, judged
from netres.review.last_run import RecordedJob, Run
from netres.review.progress import DONE, state_of

FORMAT_VERSION = 2
"""Format 2 may list `added` runs, and format 1 is read as it is."""
LIBRARIES = ("netres", "igraph", "numba", "llvmlite", "numpy", "scipy", "python-flint", "snakemake")


def save_reference(run: Run, folder: Path, add: bool = False) -> list[Path]:
    """Save the tables that the `run` has finished in the `folder`, and return what was written.

    With `add`, the folder's other tables stay, and so does their provenance. The run's is listed
    under `added`, and the folder's verdicts are given anew from all its tables.
    """
    if not (targets := [target for target in run.targets if state_of(run, target) == DONE]):
        raise NetresError("no figure of the last run is finished: see `netres status`")
    tables = [Path(target).with_suffix(".csv").relative_to("figures") for target in targets]
    content = {folder / path: ("figures" / path).read_bytes() for path in tables}
    record, provenance = folder / "provenance.json", _provenance(run, targets)
    if others := sorted({*folder.glob("*.csv"), *folder.glob("tables/*.csv")} - set(content)):
        if not add:
            raise NetresError(
                f"{others[0]} is not among the last run's finished tables, and one provenance "
                "cannot speak for two runs: finish that figure, name another folder, or pass --add"
            )
        provenance = _with_addition(record, provenance, [path.as_posix() for path in tables])
    verdicts = {}
    if others and (folder / VERDICT_FILES[0]) in {*others, *content}:
        made = judged([*others, *("figures" / path for path in tables)])
        verdicts = {folder / name: table for name, table in zip(VERDICT_FILES, made, strict=True)}
        provenance["judged_at"] = _commit()
    text = json.dumps({"format": FORMAT_VERSION, **provenance}, indent=1, ensure_ascii=False)
    content[record] = f"{text}\n".encode()
    for path, data in content.items():
        with storage.whole_file(path) as file:
            file.write(data)
    for path, table in verdicts.items():
        storage.write_csv(path, table)
    return list(content | verdicts)


def _with_addition(record: Path, provenance: dict[str, Any], tables: list[str]) -> dict[str, Any]:
    """Return the provenance in the file `record`, with that of these `tables` added."""
    try:
        earlier: dict[str, Any] = json.loads(record.read_bytes())
        is_newer = earlier.pop("format") > FORMAT_VERSION
    except (FileNotFoundError, ValueError, KeyError, TypeError):
        raise NetresError(
            f"{record} is missing or damaged, so nothing can be added to it"
        ) from None
    if is_newer:
        raise NetresError(f"{record} was written by a newer netres: upgrade to add to it")
    additions = [
        addition | {"tables": kept}
        for addition in earlier.get("added", [])
        if (kept := [name for name in addition["tables"] if name not in tables])
    ]
    return earlier | {"added": [*additions, {"tables": tables, **provenance}]}


def _provenance(run: Run, targets: list[str]) -> dict[str, Any]:
    figures = [target for target in targets if target.endswith(".pdf")]
    growth = [target for target in targets if Path(target).name.startswith("growth_")]
    return {
        "commit": _commit(),
        "seed": run.config["seed"],
        "versions": {
            "python": platform.python_version(),
            **{name: version(name) for name in LIBRARIES},
        },
        "hardware": {
            "cpu": llvmlite.binding.get_host_cpu_name(),
            "system": f"{platform.system()} {platform.machine()}",
        },
        "cost": {
            "all": _cost(run.behind(targets)),
            "growth": _cost(run.behind(growth)),
            **{Path(target).stem: _cost(run.behind([target])) for target in figures},
        },
        "config": run.config,
    }


def _commit() -> str:
    if not (WORKFLOW_ROOT / ".git").exists():
        return "none: an installed package"

    def git(*arguments: str) -> str:
        command = ["git", "-C", str(WORKFLOW_ROOT), *arguments]
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()

    # A reference that was saved a moment ago is no change to the code.
    changes = git("status", "--porcelain", "--untracked-files=no", ".", ":!results/reference")
    return git("rev-parse", "HEAD") + "-dirty" * bool(changes)


def _cost(jobs: Sequence[RecordedJob]) -> dict[str, float]:
    """Of the simulations, without attempts that were killed.

    A job costs its CPU time. The longest path is the wait with many cores.
    """
    total, peak = 0.0, 0
    finished: dict[str, float] = {}
    for job in jobs:
        seconds = 0.0
        if job.benchmark and Path(job.benchmark).exists():
            measured = pd.read_csv(job.benchmark, sep="\t").fillna(0).iloc[0]
            seconds, peak = cpu_seconds(job.outputs[0]), max(peak, round(measured["max_rss"]))
        total += seconds
        start = max((finished.get(path, 0) for path in job.inputs), default=0)
        finished |= dict.fromkeys(job.outputs, start + seconds)
    return {
        "jobs": len(jobs),
        "core_hours": round(total / 3600, 4),
        "longest_path_hours": round(max(finished.values(), default=0) / 3600, 4),
        "peak_megabytes": peak,
    }
