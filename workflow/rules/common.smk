# Reads the config, plans the jobs, and defines how any one of them runs.

import sys
from pathlib import Path

from netres.config import load_config
from netres.errors import NetresError
from netres.plan import build_plan
from netres.plan.graph import stamp_of
from netres.sources import SCRIPTS

try:
    settings = load_config(
        workflow.config_settings.config, list(map(Path, workflow.config_settings.configfiles))
    )
    plan = build_plan(settings)
except NetresError as error:
    sys.exit(f"error: {error}")

if workflow.is_main_process:
    plan.write_stamps()

RUN = "exec {sys.executable:q} {SCRIPTS:q}/{params.script:q} {params.spec:q} >> {log:q} 2>&1"
results = {Path(path).stem: step for path, step in plan.steps.items()}


def planned(wildcards):
    return results[wildcards.job]


rule table:
    """Condense results into the small table that a figure or a claim reads."""
    input:
        lambda wildcards: planned(wildcards).needs,
    output:
        "results/table/{job}.npz",
    log:
        "results/logs/{job}.log",
    resources:
        mem_mb=lambda wildcards, attempt: round(attempt * 1.5 * planned(wildcards).megabytes),
        runtime=lambda wildcards, attempt: round(attempt * (5 + planned(wildcards).seconds / 15)),
    params:
        script=lambda wildcards: planned(wildcards).script,
        spec=lambda wildcards: planned(wildcards).spec,
    shell:
        RUN


localrules:
    table,
