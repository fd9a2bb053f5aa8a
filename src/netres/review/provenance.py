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
from netres.review.last_run import RecordedJob, Run
from netres.review.progress import DONE, state_of

FORMAT_VERSION = 1
LIBRARIES = ("netres", "igraph", "numba", "llvmlite", "numpy", "scipy", "python-flint", "snakemake")


def save_reference(run: Run, folder: Path) -> list[Path]:
    """Of the figures and tables that are finished under that config. Returns what it wrote."""
    if not (targets := [target for target in run.targets if state_of(run, target) == DONE]):
        raise NetresError("no figure of the last run is finished: see `netres status`")
    tables = [Path(target).with_suffix(".csv") for target in targets]
    content = {folder / path.relative_to("figures"): path.read_bytes() for path in tables}
    present = {*folder.glob("*.csv"), *folder.glob("tables/*.csv")}
    if others := sorted(present - set(content)):
        raise NetresError(
            f"{others[0]} is not among the last run's finished tables, and one folder cannot "
            "speak for two runs: finish that figure, or name another folder"
        )
    text = json.dumps(_provenance(run, targets), indent=1, ensure_ascii=False)
    content[folder / "provenance.json"] = f"{text}\n".encode()
    for path, data in content.items():
        with storage.whole_file(path) as file:
            file.write(data)
    return list(content)


def _provenance(run: Run, targets: list[str]) -> dict[str, Any]:
    figures = [target for target in targets if target.endswith(".pdf")]
    growth = [target for target in targets if Path(target).name.startswith("growth_")]
    return {
        "format": FORMAT_VERSION,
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
    command = ["git", "-C", str(WORKFLOW_ROOT), "describe", "--always", "--dirty", "--abbrev=40"]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()


def _cost(jobs: Sequence[RecordedJob]) -> dict[str, float]:
    """From the simulations' benchmarks, which lack killed attempts.

    A job costs the time for which it held its core. The longest path is the wait with many cores.
    """
    total, peak = 0.0, 0
    finished: dict[str, float] = {}
    for job in jobs:
        seconds = 0.0
        if job.benchmark and Path(job.benchmark).exists():
            measured = pd.read_csv(job.benchmark, sep="\t").fillna(0).iloc[0]
            seconds, peak = float(measured["s"]), max(peak, round(measured["max_rss"]))
        total += seconds
        start = max((finished.get(path, 0) for path in job.inputs), default=0)
        finished |= dict.fromkeys(job.outputs, start + seconds)
    return {
        "jobs": len(jobs),
        "core_hours": round(total / 3600, 4),
        "longest_path_hours": round(max(finished.values(), default=0) / 3600, 4),
        "peak_megabytes": peak,
    }
