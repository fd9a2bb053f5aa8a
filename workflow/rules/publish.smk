# The files with fixed names. Each depends on a stamp that changes when its recipe does.

import re


def named(pattern):
    """A wildcard constraint that admits only the planned targets of this form."""
    matches = (re.fullmatch(pattern, target) for target in plan.targets)
    return "|".join(re.escape(match[1]) for match in matches if match) or "(?!)"


def target_step(template):
    return lambda wildcards: plan.steps[template.format(**wildcards)]


def target_inputs(step):
    return lambda wildcards: [*step(wildcards).needs, stamp_of(step(wildcards).output)]


figure_step = target_step("figures/{name}.pdf")
export_step = target_step("figures/tables/{name}.csv")


rule plot:
    """Draw a figure from its table alone."""
    input:
        target_inputs(figure_step),
    output:
        "figures/{name}.pdf",
        "figures/{name}.csv",
    log:
        "results/logs/{name}.log",
    wildcard_constraints:
        name=named(r"figures/([^/]+)\.pdf"),
    localrule: True
    params:
        script=lambda wildcards: figure_step(wildcards).script,
        spec=lambda wildcards: figure_step(wildcards).spec,
    shell:
        RUN


rule export:
    """Write one of the tables that stand for the papers' other results."""
    input:
        target_inputs(export_step),
    output:
        "figures/tables/{name}.csv",
    log:
        "results/logs/{name}.log",
    wildcard_constraints:
        name=named(r"figures/tables/(.+)\.csv"),
    localrule: True
    params:
        script=lambda wildcards: export_step(wildcards).script,
        spec=lambda wildcards: export_step(wildcards).spec,
    shell:
        RUN
