"""Ways to run the workflow, or single jobs of it."""

import subprocess
import sys
from functools import cache
from pathlib import Path

from snakemake.api import SnakemakeApi
from snakemake.settings.types import ConfigSettings, OutputSettings, ResourceSettings

from netres.common import sources
from netres.common.sources import WORKFLOW_ROOT
from netres.errors import NetresError
from netres.pipeline import launch, step

NETRES = [sys.executable, "-c", "from netres.commands.cli import main; main()"]


def netres(*arguments, cwd, check=True, prefix=(), **options):
    result = subprocess.run(
        [*prefix, *NETRES, *arguments], cwd=cwd, capture_output=True, text=True, **options
    )
    assert not (check and result.returncode), result.stdout + result.stderr
    return result


SHIPPED_MODULE = cache(sources._Module)


def forget_hashes():
    """A real process reads each file once, but tests edit their own files under one name."""
    for cached in (step._fingerprint, sources.source_hash, sources._located):
        cached.cache_clear()
    own_module = cache(sources._Module)
    sources._module = lambda path, beside: (
        SHIPPED_MODULE if path.is_relative_to(WORKFLOW_ROOT) else own_module
    )(path, beside)


def planned(**config):
    """The plan that the rules give under this config, which is the smoke preset by default."""
    forget_hashes()
    settings = ConfigSettings(config={"preset": "smoke", **config})
    with SnakemakeApi(OutputSettings(dryrun=True)) as api:
        workflow = api.workflow(
            ResourceSettings(cores=1), settings, snakefile=WORKFLOW_ROOT / "Snakefile"
        )
        try:
            return workflow._workflow.globals["plan"]
        except SystemExit as stop:
            raise NetresError(str(stop).removeprefix("error: ")) from None


def execute(plan, target):
    """Run the missing jobs behind `target` in this process, which spares each its imports.

    Returns the path of its keyed result.
    """
    for job in plan.behind([target], only_missing=True):
        launch.run(job.spec())
    return Path(plan.original(target))


def steps_of(plan, script):
    return [job for job in plan.steps.values() if job.script == f"{script}.py"]


def contents(folder, *patterns):
    found = {path for pattern in patterns for path in folder.glob(pattern)}
    assert all(any(folder.glob(pattern)) for pattern in patterns)
    return {str(path.relative_to(folder)): path.read_bytes() for path in found}
