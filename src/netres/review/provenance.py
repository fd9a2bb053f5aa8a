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


def save_reference(config: dict[str, Any], plan: Plan, folder: Path) -> None:
    targets = [target for target in plan.targets if "/diagnostics/" not in target]
    if stale := [target for target in targets if state_of(plan, target) != DONE]:
        raise NetresError(f"{stale[0]} is not finished: see `netres status`")
    content = {
        Path(target).relative_to("figures").with_suffix(".csv"): Path(target)
        .with_suffix(".csv")
        .read_bytes()
        for target in targets
    }
    text = json.dumps(_provenance(config, plan), indent=1, ensure_ascii=False)
    content[Path("provenance.json")] = f"{text}\n".encode()
    for name, data in content.items():
        with storage.whole_file(folder / name) as file:
            file.write(data)


def _provenance(config: dict[str, Any], plan: Plan) -> dict[str, Any]:
    figures = [target for target in plan.targets if re.fullmatch(r"figures/[^/]+\.pdf", target)]
    growth = [target for target in plan.targets if "growth" in target]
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
            "all": _cost(plan.behind(plan.targets)),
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
        "longest_path_hours": round(max(finished.values()) / 3600, 4),
        "peak_megabytes": peak,
    }
