# The files with fixed names. Each depends on a stamp that changes when its recipe does.

import re


def named(pattern):
    """A wildcard constraint that admits only the planned targets of this form."""
    matches = (re.fullmatch(pattern, target) for target in plan.targets)
    return "|".join(re.escape(match[1]) for match in matches if match) or "(?!)"


def target_inputs(wildcards):
    step = target_step(wildcards)
    return [*step.needs, stamp_of(step.output)]


def target_step(wildcards):
    name = f"figures/{wildcards.name}"
    return plan.steps.get(f"{name}.pdf") or plan.steps[f"{name}.csv"]


def caption(wildcards):
    """A figure has its own, or shares that of its script."""
    names = (wildcards.name, Path(target_step(wildcards).script).stem)
    paths = (SCRIPTS.with_name("workflow") / "report" / f"{name}.rst" for name in names)
    return next(path for path in paths if path.exists()).read_text(encoding="utf-8")


def category(wildcards):
    if wildcards.name.startswith(("network_", "model_")):
        return "Your own"
    return "Growth paper" if wildcards.name.startswith("growth") else "Transport paper"


report: "../report/workflow.rst"


rule plot:
    """Draw a figure from its table alone."""
    input:
        target_inputs,
    output:
        report("figures/{name}.pdf", caption="../report/caption.rst", category=category),
        "figures/{name}.csv",
    log:
        "results/logs/figures/{name}.log",
    wildcard_constraints:
        name=named(r"figures/([^/]+)\.pdf"),
    params:
        script=lambda wildcards: target_step(wildcards).script,
        spec=lambda wildcards: target_step(wildcards).spec,
        caption=caption,
    shell:
        RUN


# Traces, overlaps and effective sample sizes of one distribution.
use rule plot as diagnose with:
    output:
        report("figures/{name}.pdf", caption="../report/caption.rst", category="Diagnostics"),
    wildcard_constraints:
        name=named(r"figures/(diagnostics/.+)\.pdf"),


# The claims, and the tables that stand for the papers' other results.
use rule plot as export with:
    output:
        report("figures/{name}.csv", caption="../report/caption.rst", category="Claims and tables"),
    wildcard_constraints:
        name=named(r"figures/(.+)\.csv"),


localrules:
    plot,
    diagnose,
    export,
