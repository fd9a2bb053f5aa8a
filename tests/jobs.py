"""Ways to run the workflow, or single planned jobs of it."""

import json
import runpy
import subprocess
import sys
from pathlib import Path

from netres.common.sources import SCRIPTS
from netres.pipeline.config import load_config
from netres.pipeline.job import Job
from netres.plan import build_plan

NETRES = [sys.executable, "-c", "from netres.commands.cli import main; main()"]


def netres(*arguments, cwd, check=True, prefix=(), **options):
    result = subprocess.run(
        [*prefix, *NETRES, *arguments], cwd=cwd, capture_output=True, text=True, **options
    )
    assert not (check and result.returncode), result.stdout + result.stderr
    return result


def planned(**config):
    return build_plan(load_config({"preset": "smoke", **config}))


def execute(plan, target):
    """Run the missing jobs behind `target` in this process, which spares each its imports."""
    for step in plan.behind([target]):
        if not Path(step.output).exists():
            script = str(SCRIPTS / step.script)
            if step.script.startswith("figures/"):
                usual, sys.argv = sys.argv, [script, step.spec]
                try:
                    runpy.run_path(script, run_name="__main__")
                finally:
                    sys.argv = usual
            else:
                spec = json.loads(step.spec)
                runpy.run_path(script)["main"](Job(**spec | {"output": Path(step.output)}))


def contents(folder, *patterns):
    paths = (path for pattern in patterns for path in folder.glob(pattern))
    return {str(path.relative_to(folder)): path.read_bytes() for path in paths}
