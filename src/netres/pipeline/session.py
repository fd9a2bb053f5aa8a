"""What surrounds one call of Snakemake: its config, its estimated cost, and its record."""

import json
import os
from collections.abc import Callable, Iterable
from dataclasses import asdict
from itertools import count
from pathlib import Path
from typing import Any

from netres.common.settings import validated
from netres.errors import NetresError
from netres.pipeline.config import Config
from netres.pipeline.job import FORCED
from netres.pipeline.plan import Plan
from netres.pipeline.step import Step
from netres.storage import whole_file

LAST_RUN = Path("results/last_run.json")
FORMAT_VERSION = 1
NOW = Path(".snakemake/netres-now")
"""Touched whenever the Snakefile is read, so it is newer than every file of an earlier run."""
_LONG_SECONDS = 600
_readings = count()


def frozen_config(read: Callable[[], Config], is_main_process: bool) -> Config:
    """Cluster jobs read the Snakefile anew, but inherit the config, whatever is edited since."""
    variable = f"NETRES_CONFIG_{next(_readings)}"  # a host may use this workflow several times
    if not is_main_process and variable in os.environ:
        return validated(Config, json.loads(os.environ[variable]))
    config = read()
    os.environ[variable] = config.model_dump_json()
    return config


def begin() -> None:
    NOW.parent.mkdir(exist_ok=True)
    NOW.touch()


def note_forced(dag_settings: Any) -> None:
    """Tell the jobs which of them were forced, so that those take up no older checkpoint."""
    names = [*dag_settings.forcerun, *(dag_settings.targets if dag_settings.forcetargets else ())]
    which = {"all": dag_settings.forceall, "names": list(map(str, names))}
    os.environ[FORCED] = json.dumps({**which, "since": NOW.stat().st_mtime})


def record(config: Config, plan: Plan) -> None:
    """Note what a run that really starts is to make, for `netres status` and `netres reference`."""
    content = {
        "format": FORMAT_VERSION,
        "config": config.model_dump(mode="json"),
        "targets": plan.targets,
        "steps": [asdict(step) for step in plan.steps.values()],
    }
    with whole_file(LAST_RUN) as file:
        file.write(json.dumps(content).encode())


def last_run() -> tuple[dict[str, Any], Plan]:
    """Its config and its plan."""
    if not LAST_RUN.exists():
        raise NetresError("the workflow has not run in this folder")
    content = json.loads(LAST_RUN.read_bytes())
    steps = {fields["output"]: Step(**fields) for fields in content["steps"]}
    return content["config"], Plan(steps=steps, targets=content["targets"])


def cost_notice(plan: Plan, config: Config, arguments: Iterable[str]) -> str:
    """What the missing results of the targets on the command line will cost, if that is much."""
    paths = [os.path.normpath(argument) for argument in arguments]
    paths += [path.removesuffix("csv") + "pdf" for path in paths]
    asked = [path for path in paths if plan.original(path) != path] or plan.targets
    seconds = sum(step.seconds for step in plan.behind(asked, only_missing=True))
    if seconds < _LONG_SECONDS:
        return ""
    advice = " For a look in minutes, add `--config preset=quick`." * (config.preset == "paper")
    return f"netres: this run needs about {seconds / 3600:.1f} core-hours.{advice}"
