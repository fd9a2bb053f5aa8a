# Your own models and networks. The rules of sampling.smk make a curve for each seed.
#
#   glue or reglue → pool → the figures

SCALED = [name for name, own in settings.models.items() if own.known_scale]
OWN_FIGURES = [
    *expand("{kind}_{name}", kind=["model", "means"], name=settings.models),
    *expand("rates_{name}", name=SCALED),
    *expand("network_{name}", name=settings.networks),
]


def seeds_curves(wildcards):
    each = study(wildcards)
    return expand(last_curve(each), **each.wildcards | {"seed": each.seeds})


def family(wildcards):
    """Return the studies that share a model's figures: all sizes, at all points of a sweep."""
    return [s for s in studies.values() if s.model.partition(".")[0] == f"model_{wildcards.name}"]


def family_curves(wildcards):
    return [curve(each) for each in family(wildcards)]


rule pool:
    """Glue the runs of all seeds into one curve, and check their scatter against their errors."""
    input:
        runs=seeds_curves,
    output:
        f"results/{POOLED}.npz",
    log:
        f"results/logs/{POOLED}.log",
    benchmark:
        f"results/benchmarks/{POOLED}.tsv"
    resources:
        **limits(lambda w: costs.glue(schedule(w), runs=len(study(w).seeds))),
    params:
        sources=MODEL["sources"],
        target_error=lambda w: study(w).target_error,
    script:
        "../../scripts/pool.py"


rule model_curves:
    """Show a model's curves, means or rates, for each size and each point of its sweep."""
    input:
        **SETTINGS,
        glued=family_curves,
    output:
        figure=report(
            "figures/model_{name}.pdf", caption="../report/model.rst", category="Your own"
        ),
        table="figures/model_{name}.csv",
    log:
        "results/logs/model_{name}.log",
    wildcard_constraints:
        name=one_of(settings.models),
    localrule: True
    params:
        function="netres.studies.tables:curves",
        points=lambda w: [each.point for each in family(w)],
        labels=lambda w: labels(*family(w)[0].sections),
    script:
        "../../scripts/show/table.py"


# The mean of each quantity that a model records, in each bin of its observable.
use rule model_curves as model_means with:
    output:
        figure=report(
            "figures/means_{name}.pdf", caption="../report/means.rst", category="Your own"
        ),
        table="figures/means_{name}.csv",
    log:
        "results/logs/means_{name}.log",
    params:
        function="netres.studies.tables:means",


# A model's rate functions, and their limit for large N.
use rule model_curves as model_rates with:
    output:
        figure=report(
            "figures/rates_{name}.pdf", caption="../report/rates.rst", category="Your own"
        ),
        table="figures/rates_{name}.csv",
    log:
        "results/logs/rates_{name}.log",
    wildcard_constraints:
        name=one_of(SCALED),
    params:
        function="netres.studies.tables:rates",
        scale=lambda w: settings.models[w.name].known_scale.model_dump(),
        at=lambda w: settings.models[w.name].rates_at,
        labels=lambda w: labels(*family(w)[0].sections, f"models.{w.name}.scale"),


rule network_rank:
    """Place a network's own value among those of all networks with its degrees."""
    input:
        **SETTINGS,
        glued=lambda w: [curve(GLUED[f"network_{w.name}"])],
    output:
        figure=report(
            "figures/network_{name}.pdf", caption="../report/network.rst", category="Your own"
        ),
        table="figures/network_{name}.csv",
    log:
        "results/logs/network_{name}.log",
    wildcard_constraints:
        name=one_of(settings.networks),
    localrule: True
    params:
        function="netres.studies.tables:network_rank",
        file=lambda w: settings.networks[w.name].file.name,
        short=lambda w: "value" if settings.networks[w.name].model else "cb",
        labels=lambda w: labels(*GLUED[f"network_{w.name}"].sections),
    script:
        "../../scripts/show/table.py"
