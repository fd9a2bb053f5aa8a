# From tables to the files under figures/. Each is made under its key, and then copied to its name.

import re

from netres.common.sources import WORKFLOW_ROOT
from netres.pipeline.config import preset_config
from netres.pipeline.labels import run_labels

CLAIMS = "shipped:workflow/claims.yaml"  # it holds the published values that figures show
CONFIG, PRESET = (
    each.model_dump(mode="json") for each in (settings, preset_config(settings.preset))
)
GLUED = {study.name: study for study in studies.values() if study.is_glued}


def figure_table(wildcards):
    return FIGURES[wildcards.name][0](wildcards)


def drawing(wildcards):
    return f"netres.plots.figures.{FIGURES[wildcards.name][1]}:draw"


def exported_table(wildcards):
    return TABLES[wildcards.name](wildcards)


def glued(wildcards):
    return finished_curve(GLUED[wildcards.name])


def labels(shown):
    """The seed, and the parameters that the shown result depends on."""
    return lambda wildcards: run_labels(CONFIG, PRESET, plan.steps[shown(wildcards)].uses)


def caption(name):
    return (WORKFLOW_ROOT / "workflow" / "report" / f"{name}.rst").read_text(encoding="utf-8")


def category(wildcards):
    if wildcards.name.startswith(("network_", "model_", "means_", "rates_")):
        return "Your own"
    return "Growth paper" if wildcards.name.startswith("growth") else "Transport paper"


def one_of(names):
    return "|".join(map(re.escape, names))


def unless_published(pattern):
    """An input that is newer than the file, if that is not the copy that this config asks for.

    Snakemake's own records could tell as well, but only while .snakemake/ is kept.
    """
    now = str(session.NOW.resolve())
    return lambda w: ancient(now) if plan.is_published(pattern.format(name=w.name)) else now


report: "../report/workflow.rst"


rule claims:
    """Give each claim of both papers its verdict."""
    input:
        transport=result_of(rules.transport_claims),
        growth=result_of(rules.growth_claims),
    output:
        "results/tables/claims-{key}.npz",
    log:
        "results/logs/claims-{key}.log",
    localrule: True
    params:
        job=table("netres.pipeline.claims:verdicts", reads=[CLAIMS]),
    shell:
        RUN


rule other_readings:
    """Give the verdicts again wherever a paper's text can also be read in another way."""
    input:
        transport=result_of(rules.transport_claims),
        growth=result_of(rules.growth_claims),
    output:
        "results/tables/other_readings-{key}.npz",
    log:
        "results/logs/other_readings-{key}.log",
    localrule: True
    params:
        job=table("netres.pipeline.claims:other_readings", reads=[CLAIMS]),
    shell:
        RUN


TABLES |= {"claims": result_of(rules.claims), "tables/readings": result_of(rules.other_readings)}
OTHER_FILES = [
    *(f"{name}.csv" for name in TABLES),
    *(f"diagnostics/{name}.pdf" for name in GLUED),
    *(f"distributions/{name}.npz" for name in GLUED),
]


rule plot:
    """Draw a figure from its table alone."""
    input:
        table=figure_table,
    output:
        report(
            "results/figures/{key}/{name}.pdf", caption="../report/caption.rst", category=category
        ),
        "results/figures/{key}/{name}.csv",
    log:
        "results/logs/plot-{name}-{key}.log",
    localrule: True
    params:
        job=call(
            "plot.py",
            draw=drawing,
            labels=labels(figure_table),
            reads=lambda w: [f"code:{drawing(w)}", CLAIMS],
        ),
        caption=lambda w: caption(FIGURES[w.name][1]),
    shell:
        RUN


rule diagnose:
    """Draw the traces, overlaps and effective sample sizes of one distribution's rungs."""
    input:
        glued=glued,
    output:
        report(
            "results/diagnostics/{key}/{name}.pdf",
            caption="../report/caption.rst",
            category="Diagnostics",
        ),
    log:
        "results/logs/diagnose-{name}-{key}.log",
    localrule: True
    params:
        job=call("diagnose.py", labels=labels(glued)),
        caption=caption("diagnostics"),
    shell:
        RUN


rule export:
    """Write the claims, or a table of results in the papers' text, as a CSV file."""
    input:
        table=exported_table,
    output:
        report(
            "results/exports/{key}/{name}.csv",
            caption="../report/caption.rst",
            category="Claims and tables",
        ),
    log:
        "results/logs/export-{key}/{name}.log",
    localrule: True
    params:
        job=call("export.py", labels=labels(exported_table)),
        caption=lambda w: caption("claims" if w.name == "claims" else "export"),
    shell:
        RUN


rule graphs:
    """Write the networks that were kept from across both tails as GraphML, with values and weights."""
    input:
        glued=glued,
    output:
        directory("results/graphs/{key}/{name}"),
    log:
        "results/logs/graphs-{name}-{key}.log",
    localrule: True
    params:
        job=call("graphs.py", labels=labels(glued)),
    shell:
        RUN


try:
    plan.targets |= {f"figures/{name}.pdf": result(rules.plot, name=name) for name in FIGURES}
    plan.targets |= {f"figures/{name}.csv": result(rules.export, name=name) for name in TABLES}
    for name, each in GLUED.items():
        plan.targets[f"figures/diagnostics/{name}.pdf"] = result(rules.diagnose, name=name)
        plan.on_request[f"figures/distributions/{name}.npz"] = finished_curve(each)
        plan.on_request[f"figures/graphs/{name}"] = result(rules.graphs, name=name)
except NetresError as error:
    sys.exit(f"error: {error}")

if workflow.is_main_process:
    session.begin()
    # Snakemake knows what is forced only once it has read the Snakefile.
    plan.before_a_job = lambda: session.note_forced(workflow.dag_settings)
    if not IS_MODULE and (notice := session.cost_notice(plan, settings, sys.argv)):
        print(notice, file=sys.stderr)
    if not IS_MODULE and any(argument.startswith("--report") for argument in sys.argv):
        from netres.review.verdicts import rendered, verdict_rows  # slow to import

        # The report's first page can read nothing but the config.
        tables = (plan.original(f"figures/{name}.csv") for name in ("claims", "tables/readings"))
        if rows := verdict_rows(*map(Path, tables)):
            config["verdicts"] = rendered("verdicts.html.jinja", claims=rows)


rule publish_figure:
    """Copy a figure and its table to their fixed names."""
    input:
        figure=lambda w: plan.original(f"figures/{w.name}.pdf"),
        table=lambda w: plan.original(f"figures/{w.name}.pdf").removesuffix("pdf") + "csv",
        now=unless_published("figures/{name}.pdf"),
    output:
        figure="figures/{name}.pdf",
        table="figures/{name}.csv",
    wildcard_constraints:
        name=one_of(FIGURES),
    localrule: True
    shell:
        "cp {input.figure:q} {output.figure:q} && cp {input.table:q} {output.table:q}"


rule publish_graphs:
    """Copy a folder of sampled networks to its fixed name."""
    input:
        original=lambda w: plan.original(f"figures/graphs/{w.name}"),
        now=unless_published("figures/graphs/{name}"),
    output:
        directory("figures/graphs/{name}"),
    wildcard_constraints:
        name=one_of(GLUED),
    localrule: True
    shell:
        "cp -R {input.original:q} {output:q}"


rule publish:
    """Copy any other file that users ask for to its fixed name."""
    input:
        original=lambda w: plan.original(f"figures/{w.name}"),
        now=unless_published("figures/{name}"),
    output:
        "figures/{name}",
    wildcard_constraints:
        name=one_of(OTHER_FILES),
    localrule: True
    shell:
        "cp {input.original:q} {output:q}"
