# Reads the config, and defines the few words that all rules use.
#
# The path of every result ends in a {key}: a hash of its rule's code, parameters and inputs.
#
#   result_of(rules.NAME, WILDCARD=…)  is an input: that rule's result, with its key. Lists expand.
#   call(SCRIPT, NAME=…)               is what a job runs: a script of scripts/, and its parameters.
#   table(FUNCTION, NAME=…)            calls a library function on the rule's inputs, by their names.
#   FIGURES and TABLES                 say which table each file under figures/ shows.

import sys
from dataclasses import asdict
from pathlib import Path

from netres.errors import NetresError
from netres.pipeline import cluster, costs, session
from netres.pipeline.config import hosted_config, load_config
from netres.pipeline.plan import Plan
from netres.pipeline.studies import ensemble_code, studies_of

IS_MODULE = not workflow.modifier.is_main_snakefile()


def read_config():
    if IS_MODULE:
        return hosted_config(config)
    given = workflow.config_settings
    return load_config(given.config, list(map(Path, given.configfiles)))


try:
    settings = session.frozen_config(read_config, workflow.is_main_process)
    studies = studies_of(settings)
except NetresError as error:
    sys.exit(f"error: {error}")

plan = Plan(prefix=str(workflow.modifier.modify_path("results", "output")).removesuffix("results"))
result, result_of, call = plan.result, plan.result_of, plan.call
memory, minutes = plan.memory, plan.minutes

SEED = settings.seed
RUN = "exec {sys.executable:q} -P -m netres.pipeline.launch {params.job:q} > {log:q} 2>&1"
FIGURES = (
    {}
)  # from a figure's name to its table, and the module of netres.plots.figures that draws it
TABLES = {}  # from a CSV file's name to its table


def table(function, reads=(), **params):
    return call("table.py", reads=[f"code:{function}", *reads], function=function, **params)


wildcard_constraints:
    key=r"[0-9a-f]{12}",
    model=r"[^/]+",
    ensemble=r"[a-z_]+",
    size=r"\d+",
    seed=r"\d+",
    part=r"\d+",
    round=r"\d+",
    origin="below|above",
    side="upper|lower",
    index=r"\d+",
