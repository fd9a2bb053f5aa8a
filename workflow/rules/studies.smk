# Your own models and networks. The rules of sampling.smk make their distributions.


def sizes_of(wildcards):
    return [size for model, size in studies if model == wildcards.model]


rule model_curves:
    """List the distribution of a model's observable for each size."""
    input:
        glued=result_of(rules.glue, size=sizes_of, seed=SEED),
    output:
        "results/tables/model_curves-{model}-{key}.npz",
    log:
        "results/logs/model_curves-{model}-{key}.log",
    localrule: True
    params:
        job=table("netres.studies.tables:model_table"),
    shell:
        RUN


rule network_rank:
    """Place a network's own value among those of all networks with its degrees."""
    input:
        glued=result_of(rules.glue, size=lambda w: sizes_of(w)[0], seed=SEED),
    output:
        "results/tables/network_rank-{model}-{key}.npz",
    log:
        "results/logs/network_rank-{model}-{key}.log",
    localrule: True
    params:
        job=table(
            "netres.studies.tables:network_table",
            name=lambda w: settings.networks[w.model.removeprefix("network_")].file.name,
        ),
    shell:
        RUN


for name in (f"model_{name}" for name in settings.models):
    FIGURES[name] = (result_of(rules.model_curves, model=name), "model")
for name in (f"network_{name}" for name in settings.networks):
    FIGURES[name] = (result_of(rules.network_rank, model=name), "network")
