"""What surrounds one call of Snakemake: the config that it runs under, and its estimated cost."""

import json
import os
from collections.abc import Iterable
from pathlib import Path

from netres.common.sources import digest
from netres.errors import NetresError
from netres.pipeline.config import Config, validated
from netres.plan.graph import Plan
from netres.storage import whole_file

CONFIGS = Path("results/configs")
_FROZEN = "NETRES_FROZEN_CONFIG"
_LONG_SECONDS = 600


def freeze(config: Config) -> None:
    """Cluster jobs read the Snakefile anew. They get this copy, whatever is edited meanwhile."""
    content = config.model_dump(mode="json")
    path = CONFIGS / f"{digest(content)}.json"
    with whole_file(path) as file:
        file.write(json.dumps(content, indent=1).encode())
    os.environ[_FROZEN] = str(path)


def inherited() -> Config | None:
    return _thaw(Path(os.environ[_FROZEN])) if _FROZEN in os.environ else None


def last_used() -> Config:
    if not (paths := list(CONFIGS.glob("*.json"))):
        raise NetresError("the workflow has not run in this folder")
    return _thaw(max(paths, key=lambda path: path.stat().st_mtime))


def _thaw(path: Path) -> Config:
    return validated(Config, json.loads(path.read_bytes()))


def cost_notice(plan: Plan, arguments: Iterable[str]) -> str:
    """What the missing results of the targets on the command line will cost, if that is much."""
    paths = [os.path.normpath(argument) for argument in arguments]
    paths += [path.removesuffix("csv") + "pdf" for path in paths]
    steps = plan.behind([path for path in paths if path in plan.steps] or plan.targets)
    seconds = sum(step.seconds for step in steps if not Path(step.output).exists())
    if seconds < _LONG_SECONDS:
        return ""
    advice = "" if plan.note else " For a look in minutes, add `--config preset=quick`."
    return f"netres: this run needs about {seconds / 3600:.1f} core-hours.{advice}"
