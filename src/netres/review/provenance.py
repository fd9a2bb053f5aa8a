"""A finished run's tables, with what it takes to trace and repeat it."""

import json
import platform
import re
import subprocess
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any

import llvmlite.binding

from netres import storage
from netres.common.sources import WORKFLOW_ROOT
from netres.errors import NetresError
from netres.pipeline.plan import Plan
from netres.pipeline.step import Step
from netres.review.progress import DONE, state_of

FORMAT_VERSION = 1
LIBRARIES = ("netres", "igraph", "numba", "llvmlite", "numpy", "scipy", "python-flint", "snakemake")
_USED = re.compile(r"used ([\d.]+) core-seconds and (\d+) MB")


def save_reference(config: dict[str, Any], plan: Plan, folder: Path) -> list[Path]:
    """Of the figures and tables that are finished under that config. Returns what it wrote."""
    targets = [target for target in plan.targets if "/diagnostics/" not in target]
    if not (targets := [target for target in targets if state_of(plan, target) == DONE]):
        raise NetresError("no figure of the last run is finished: see `netres status`")
    tables = [Path(target).with_suffix(".csv") for target in targets]
    content = {folder / path.relative_to("figures"): path.read_bytes() for path in tables}
    present = {*folder.glob("*.csv"), *folder.glob("tables/*.csv")}
    if others := sorted(present - set(content)):
        raise NetresError(
            f"{others[0]} is not among the last run's finished tables, and one folder cannot "
            "speak for two runs: finish that figure, or name another folder"
        )
    text = json.dumps(_provenance(config, plan, targets), indent=1, ensure_ascii=False)
    content[folder / "provenance.json"] = f"{text}\n".encode()
    for path, data in content.items():
        with storage.whole_file(path) as file:
            file.write(data)
    return list(content)


def _provenance(config: dict[str, Any], plan: Plan, targets: list[str]) -> dict[str, Any]:
    figures = [target for target in targets if target.endswith(".pdf")]
    growth = [target for target in targets if Path(target).name.startswith("growth_")]
    return {
        "format": FORMAT_VERSION,
        "commit": _commit(),
        "seed": config["seed"],
        "versions": {
            "python": platform.python_version(),
            **{name: version(name) for name in LIBRARIES},
        },
        "hardware": {
            "cpu": llvmlite.binding.get_host_cpu_name(),
            "system": f"{platform.system()} {platform.machine()}",
        },
        "cost": {
            "all": _cost(plan.behind(targets)),
            "growth": _cost(plan.behind(growth)),
            **{Path(target).stem: _cost(plan.behind([target])) for target in figures},
        },
        "config": config,
    }


def _commit() -> str:
    if not (WORKFLOW_ROOT / ".git").exists():
        return "none: an installed package"
    command = ["git", "-C", str(WORKFLOW_ROOT), "describe", "--always", "--dirty", "--abbrev=40"]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()


def _cost(steps: Sequence[Step]) -> dict[str, float]:
    """From the logs, which lack killed attempts. The longest path is the wait with many cores."""
    total, peak = 0.0, 0
    finished: dict[str, float] = {}
    for step in steps:
        log = Path(step.log)
        attempts = _USED.findall(log.read_text(encoding="utf-8")) if log.exists() else []
        seconds = sum(float(used) for used, _ in attempts)
        total, peak = total + seconds, max([peak, *(int(memory) for _, memory in attempts)])
        finished[step.output] = seconds + max((finished[path] for path in step.needs), default=0)
    return {
        "jobs": len(steps),
        "core_hours": round(total / 3600, 4),
        "longest_path_hours": round(max(finished.values(), default=0) / 3600, 4),
        "peak_megabytes": peak,
    }
