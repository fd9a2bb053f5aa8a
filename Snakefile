# Every figure, table and claim of both papers. config.yaml has the parameters.


include: "workflow/rules/common.smk"
include: "workflow/rules/sampling.smk"
include: "workflow/rules/transport.smk"
include: "workflow/rules/growth.smk"
include: "workflow/rules/studies.smk"
include: "workflow/rules/publish.smk"


report: "workflow/report/workflow.rst"


TARGETS = [
    *expand("figures/{name}.pdf", name=PAPER_FIGURES + OWN_FIGURES),
    *expand("figures/tables/{name}.csv", name=TRANSPORT_TABLES + GROWTH_TABLES + ["readings"]),
    "figures/claims.csv",
]


rule all:
    """Make every figure, table and claim, the article, and each distribution's diagnostics."""
    default_target: True
    input:
        TARGETS,
        "figures/article.pdf",
        expand("figures/diagnostics/{name}.pdf", name=GLUED),
    localrule: True


if workflow.is_main_process:
    # The rule's input has the prefix of any host workflow, which SETTINGS lacks.
    freshness.renew(str(rules.fig1.input.settings), CONFIG)
    if not IS_MODULE:
        atexit.register(lambda: workflow.dryrun and session.announce_cost(workflow, settings))
        if any(argument.startswith("--report") for argument in sys.argv):
            # The report's first page can read nothing but the config.
            config["findings"] = findings_for_report(TARGETS)


onstart:
    with one_line_errors():
        cluster.guard(workflow, report=logger.warning)
    session.announce_cost(workflow, settings)
    session.drop_forced_checkpoints(workflow)
    session.record(workflow.dag.jobs, settings, SETTINGS["settings"], EVERYTHING, TARGETS)
