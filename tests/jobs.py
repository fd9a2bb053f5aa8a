"""Ways to run the workflow, or single jobs of it."""

import gc
import os
import pickle
import runpy
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from unittest.mock import patch

from snakemake.api import SnakemakeApi
from snakemake.iocontainers import Snakemake
from snakemake.settings.types import ConfigSettings, DAGSettings, OutputSettings, ResourceSettings

from netres.common.sources import WORKFLOW_ROOT
from netres.errors import NetresError
from netres.pipeline.freshness import is_current

NETRES = [sys.executable, "-c", "from netres.commands.cli import main; main()"]
# Runs a pickled job as Snakemake does, but with frequent checkpoints.
EAGER = """
import pickle, runpy, sys
import netres.common.checkpoint
netres.common.checkpoint.SECONDS_BETWEEN_SAVES = 0.05
runpy.run_path(sys.argv[1], {"snakemake": pickle.loads(bytes.fromhex(sys.argv[2]))})
"""


def netres(*arguments, cwd, check=True, prefix=(), **options):
    result = subprocess.run(
        [*prefix, *NETRES, *arguments], cwd=cwd, capture_output=True, text=True, **options
    )
    assert not (check and result.returncode), result.stdout + result.stderr
    return result


@dataclass
class Step:
    """A job of Snakemake's DAG: its script, and the `snakemake` object that the script gets."""

    script: Path
    snakemake: Snakemake

    @property
    def output(self):
        return self.snakemake.output[0]

    @property
    def log(self):
        return Path(self.snakemake.log[0])

    def is_done(self):
        settings = self.snakemake.input.get("settings")
        last = self.snakemake.output[-1]
        return is_current(last, settings) if settings else Path(last).exists()

    def run(self):
        """In this process, which spares it its imports."""
        self._make_folders()
        try:
            with patch.dict(os.environ):
                runpy.run_path(str(self.script), {"snakemake": self.snakemake})
        except SystemExit as stop:
            raise stop.__cause__ from None
        finally:
            gc.unfreeze()

    def start(self, log=None, **options):
        """In a process of its own, and with another `log` if it runs beside its double."""
        self._make_folders()
        snakemake = pickle.loads(pickle.dumps(self.snakemake))
        snakemake.log[0] = str(log or self.log)
        command = [sys.executable, "-c", EAGER, self.script, pickle.dumps(snakemake).hex()]
        return subprocess.Popen(command, **options)

    def _make_folders(self):
        for path in (*self.snakemake.output, self.log):
            Path(path).parent.mkdir(parents=True, exist_ok=True)


@dataclass
class Plan:
    config: dict
    steps: dict
    """By each of their outputs."""

    def behind(self, targets):
        """The steps that lead to these files, each after its inputs."""
        found = {}
        for step in filter(None, map(self.steps.get, targets)):
            found |= {each.output: each for each in [*self.behind(step.snakemake.input), step]}
        return list(found.values())


def planned(*targets, **config):
    """Snakemake's jobs for these targets, or all, under this config and the smoke preset."""
    settings = ConfigSettings(config={"preset": "smoke", **config})
    with SnakemakeApi(OutputSettings()) as api:
        rules = api.workflow(
            ResourceSettings(cores=1), settings, snakefile=WORKFLOW_ROOT / "Snakefile"
        )
        try:
            rules.dag(DAGSettings(targets=frozenset(targets), forceall=True))
            workflow = rules._workflow
            workflow._prepare_dag(forceall=True, ignore_incomplete=True, lock_warn_only=True)
            workflow._build_dag()
        except SystemExit as stop:
            raise NetresError(str(stop).removeprefix("error: ")) from None
        steps = [_step(job) for job in workflow.dag.jobs if job.rule.script]
    return Plan(config, {path: step for step in steps for path in step.snakemake.output})


def _step(job):
    given = job.input, job.output, job.params, job.wildcards, 1, {}, job.log, {}, job.rule.name, 0
    return Step(WORKFLOW_ROOT / "workflow/rules" / job.rule.script, Snakemake(*given))


def execute(plan, target):
    """Run the missing jobs behind `target` in this process, and return its path."""
    if target not in plan.steps:  # it is made only on request
        plan = planned(target, **plan.config)
    for step in plan.behind([target]):
        if not step.is_done():
            step.run()
    return Path(target)


def steps_of(plan, rule):
    steps = (plan.steps[path] for path in sorted(plan.steps))
    return [step for step in steps if step.snakemake.rule == rule]


def contents(folder, *patterns):
    found = {path for pattern in patterns for path in folder.glob(pattern)}
    assert all(any(folder.glob(pattern)) for pattern in patterns)
    return {str(path.relative_to(folder)): path.read_bytes() for path in found}
