# Every figure, table and claim of both papers. config.yaml has the parameters.


include: "workflow/rules/common.smk"
include: "workflow/rules/sampling.smk"
include: "workflow/rules/transport.smk"
include: "workflow/rules/growth.smk"
include: "workflow/rules/studies.smk"
include: "workflow/rules/publish.smk"


rule all:
    """Make every figure, table and claim, and the diagnostics of every distribution."""
    default_target: True
    input:
        list(plan.targets),
    localrule: True


onstart:
    try:
        cluster.guard(workflow, report=logger.warning)
    except NetresError as error:
        sys.exit(f"error: {error}")
    session.record(settings, plan)
