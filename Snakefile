# Every figure, table and claim of both papers. config.yaml has the parameters.


include: "workflow/rules/common.smk"
include: "workflow/rules/publish.smk"
include: "workflow/rules/growth.smk"


rule all:
    default_target: True
    input:
        plan.targets,
    localrule: True
