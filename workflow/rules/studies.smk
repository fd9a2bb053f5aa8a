# Your own models and networks. The rules of sampling.smk make a first curve for each seed.
#
#   glue → (allocate → longer_rung → reglue, if there is a target error) → pool → the figures

from netres.rare.effort.target import ROUNDS

ROUND = f"{CHAINS}/aim-{{aim}}/round{{round}}"  # {aim} is a hash of the target error and its budget
SCALED = [name for name, own in settings.models.items() if own.known_scale]
OWN_FIGURES = [
    *expand("{kind}_{name}", kind=["model", "means"], name=settings.models),
    *expand("rates_{name}", name=SCALED),
    *expand("network_{name}", name=settings.networks),
]


def curve_after(rounds):
    """Return one seed's distribution, after so many rounds of further steps."""
    folder = ROUND.replace("{round}", str(rounds)) if rounds else CHAINS
    return f"results/{folder}/glued.npz"


def seeds_curves(wildcards):
    each = study(wildcards)
    pattern = curve_after(ROUNDS if each.schedule.target else 0)
    return expand(pattern, **each.wildcards | {"seed": each.seeds})


def family(wildcards):
    """Return the studies that share a model's figures: all sizes, at all points of a sweep."""
    return [s for s in studies.values() if s.model.partition(".")[0] == f"model_{wildcards.name}"]


def family_curves(wildcards):
    return [curve(each) for each in family(wildcards)]


rule allocate:
    """Give further steps to the rungs that add most variance, until the target error is in reach."""
    input:
        first=curve_after(0),
        latest=lambda w: curve_after(int(w.round) - 1),
    output:
        f"results/{ROUND}/allocation.npz",
    log:
        f"results/logs/{ROUND}/allocate.log",
    localrule: True
    params:
        sources=MODEL["sources"],
        target=lambda w: asdict(schedule(w).target),
    script:
        "../../scripts/allocate.py"


# A rung's chains go on from their checkpoint, to the steps that were allocated.
use rule rung as longer_rung with:
    input:
        ladder=LADDER,
        pilots=PILOTS,
        allocation=f"results/{ROUND}/allocation.npz",
    output:
        f"results/{ROUND}/rung-{{side}}{{index}}.npz",
    log:
        f"results/logs/{ROUND}/rung-{{side}}{{index}}.log",
    benchmark:
        f"results/benchmarks/{ROUND}/rung-{{side}}{{index}}.tsv"
    resources:
        **limits(lambda w: costs.rung(study(w).speed, schedule(w).at_usual_effort)),


use rule end_rung as longer_end_rung with:
    input:
        draws=usual_draws,
        ladder=LADDER,
        rungs=lambda w: rungs(w, w.side),
        allocation=f"results/{ROUND}/allocation.npz",
    output:
        f"results/{ROUND}/end-{{side}}.npz",
    log:
        f"results/logs/{ROUND}/end-{{side}}.log",
    benchmark:
        f"results/benchmarks/{ROUND}/end-{{side}}.tsv"
    resources:
        **limits(lambda w: costs.end_rung(study(w).speed, schedule(w).at_usual_effort)),


use rule glue as reglue with:
    input:
        draws=draws,
        ladder=LADDER,
        upper=lambda w: rungs(w, "upper", ROUND),
        lower=lambda w: rungs(w, "lower", ROUND),
        ends=lambda w: results(f"{ROUND}/end-{{side}}.npz", side=schedule(w).end_rungs),
    output:
        f"results/{ROUND}/glued.npz",
    log:
        f"results/logs/{ROUND}/glue.log",
    benchmark:
        f"results/benchmarks/{ROUND}/glue.tsv"
    resources:
        **limits(lambda w: costs.glue(schedule(w).at_usual_effort)),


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
        **limits(lambda w: costs.glue(schedule(w).at_usual_effort, runs=len(study(w).seeds))),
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
