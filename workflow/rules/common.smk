# Reads the config, plans the jobs, and defines how any one of them runs.
#
# netres.plan decides which jobs exist, with their inputs and parameters. A result's file name holds
# a hash of those and of the job's code, so a rule only has to look its job up by that name.

import sys
from pathlib import Path

from netres.pipeline.config import load_config
from netres.errors import NetresError
from netres.plan import build_plan, session
from netres.plan.graph import stamp_of
from netres.common.sources import SCRIPTS

try:
    given = workflow.config_settings
    settings = None if workflow.is_main_process else session.inherited()
    settings = settings or load_config(given.config, list(map(Path, given.configfiles)))
    plan = build_plan(settings)
except NetresError as error:
    sys.exit(f"error: {error}")

if workflow.is_main_process:
    if not (dry_run := workflow.output_settings.dryrun):
        session.freeze(settings)
    plan.write_stamps(only_missing=dry_run)
    if notice := session.cost_notice(plan, sys.argv):
        print(notice, file=sys.stderr)

RUN = (
    "exec {sys.executable:q} -P -m netres.pipeline.launch {SCRIPTS:q}/{params.script:q} {params.spec:q}"
    " > {log:q} 2>&1"
)
results = {Path(path).stem: step for path, step in plan.steps.items()}


def planned(wildcards):
    if wildcards.job not in results:
        sys.exit(f"error: the code or an input file changed after {wildcards.job} was planned")
    return results[wildcards.job]


def memory(wildcards, attempt):
    return round(attempt * 1.5 * planned(wildcards).megabytes)


def minutes(wildcards, attempt):
    """Four times the usual, for slower nodes and longer rungs, and time to compile the engine."""
    return round(attempt * (5 + planned(wildcards).seconds / 15))


rule table:
    """Condense results into the small table that a figure or a claim reads."""
    input:
        lambda wildcards: planned(wildcards).needs,
    output:
        "results/table/{job}.npz",
    log:
        "results/logs/{job}.log",
    resources:
        mem_mb=memory,
        runtime=minutes,
    params:
        script=lambda wildcards: planned(wildcards).script,
        spec=lambda wildcards: planned(wildcards).spec,
    shell:
        RUN


localrules:
    table,
