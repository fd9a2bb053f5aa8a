# Your own models and networks. The rules of sampling.smk make a first curve for each seed.
#
#   glue → (allocate → longer_rung → reglue, if there is a target error) → pool → the tables

from netres.rare.target import ROUNDS


def curve_after(wildcards, rounds):
    """One seed's distribution, after so many rounds of further steps."""
    return (result_of(rules.reglue, round=rounds) if rounds else result_of(rules.glue))(wildcards)


def finished_curve(each):
    """The distribution of a study that its tables show."""
    if each.schedule.target or len(each.seeds) > 1:
        return result(rules.pool, model=each.model, size=each.size)
    return result(rules.glue, model=each.model, size=each.size, seed=each.seeds[0])


def family(wildcards):
    """The studies that share a figure: all sizes, at all points of a sweep."""
    return [each for each in studies.values() if each.family == wildcards.family]


def family_curves(wildcards):
    return [finished_curve(each) for each in family(wildcards)]


def family_table(function, **params):
    return table(
        f"netres.studies.tables:{function}",
        points=lambda w: [each.point for each in family(w)],
        **params,
    )


def own_model(wildcards):
    return settings.models[wildcards.family.removeprefix("model_")]


def own_network(wildcards):
    return settings.networks[wildcards.family.removeprefix("network_")]


rule allocate:
    """Give further steps to the rungs that add most variance, until the target error is in reach."""
    input:
        first=result_of(rules.glue),
        latest=lambda w: curve_after(w, int(w.round) - 1),
    output:
        STUDY + "round{round}/allocation-{key}.npz",
    log:
        STUDY_LOG + "round{round}-allocate-{key}.log",
    localrule: True
    params:
        job=call("allocate.py", target=lambda w: asdict(schedule(w).target)),
    shell:
        RUN


rule longer_rung:
    """Let a rung's chains go on from their checkpoint, to the steps that were allocated."""
    input:
        ladder=result_of(rules.ladder),
        pilots=result_of(rules.pilot, origin=ORIGINS),
        allocation=result_of(rules.allocate),
    output:
        STUDY + "round{round}/rung-{side}{index}-{key}.npz",
    log:
        STUDY_LOG + "round{round}-rung-{side}{index}-{key}.log",
    resources:
        mem_mb=memory,
        runtime=minutes,
    params:
        job=on_model(
            "rung.py",
            pace=lambda w: asdict(schedule(w).pace),
            budget=lambda w: asdict(schedule(w).budget),
            cost=lambda w: costs.rung(study(w).speed, schedule(w).at_usual_effort),
        ),
    shell:
        RUN


rule longer_end_rung:
    """Let an end rung's chains go on likewise."""
    input:
        draws=result_of(rules.draws, part=parts),
        ladder=result_of(rules.ladder),
        rungs=result_of(rules.rung, index=lambda w: range(schedule(w).rungs[w.side])),
        allocation=result_of(rules.allocate),
    output:
        STUDY + "round{round}/end-{side}-{key}.npz",
    log:
        STUDY_LOG + "round{round}-end-{side}-{key}.log",
    resources:
        mem_mb=memory,
        runtime=minutes,
    params:
        job=on_model(
            "end_rung.py",
            pace=lambda w: asdict(schedule(w).pace),
            budget=lambda w: asdict(schedule(w).budget),
            cost=lambda w: costs.end_rung(study(w).speed, schedule(w).at_usual_effort),
        ),
    shell:
        RUN


rule reglue:
    """Glue the draws and the longer rungs."""
    input:
        draws=result_of(rules.draws, part=parts),
        ladder=result_of(rules.ladder),
        upper=result_of(rules.longer_rung, side="upper", index=rungs("upper")),
        lower=result_of(rules.longer_rung, side="lower", index=rungs("lower")),
        ends=result_of(rules.longer_end_rung, side=lambda w: schedule(w).end_rungs),
    output:
        STUDY + "round{round}/glued-{key}.npz",
    log:
        STUDY_LOG + "round{round}-glue-{key}.log",
    resources:
        mem_mb=memory,
        runtime=minutes,
    params:
        job=call("glue.py", cost=lambda w: costs.glue(schedule(w).at_usual_effort)),
    shell:
        RUN


def seeds_curves(wildcards):
    each = study(wildcards)
    last = rules.reglue if each.schedule.target else rules.glue
    return result_of(last, seed=each.seeds, round=ROUNDS)(wildcards)


rule pool:
    """Glue the runs of all seeds into one curve, and check their scatter against their errors."""
    input:
        runs=seeds_curves,
    output:
        "results/{model}/N{size}/pooled-{key}.npz",
    log:
        "results/logs/{model}-{size}-pool-{key}.log",
    resources:
        mem_mb=memory,
        runtime=minutes,
    params:
        job=call(
            "pool.py",
            target_error=lambda w: study(w).target_error,
            cost=lambda w: costs.glue(schedule(w).at_usual_effort, runs=len(study(w).seeds)),
        ),
    shell:
        RUN


rule model_curves:
    """List the distribution of a model's observable, for each size and each point of its sweep."""
    input:
        glued=family_curves,
    output:
        "results/tables/curves-{family}-{key}.npz",
    log:
        "results/logs/curves-{family}-{key}.log",
    localrule: True
    params:
        job=family_table("curves"),
    shell:
        RUN


rule model_means:
    """Average each quantity that a model records, over the networks in each bin of its observable."""
    input:
        glued=family_curves,
    output:
        "results/tables/means-{family}-{key}.npz",
    log:
        "results/logs/means-{family}-{key}.log",
    localrule: True
    params:
        job=family_table("means"),
    shell:
        RUN


rule model_rates:
    """Turn a model's distributions into rate functions, and fit their limit for large N."""
    input:
        glued=family_curves,
    output:
        "results/tables/rates-{family}-{key}.npz",
    log:
        "results/logs/rates-{family}-{key}.log",
    localrule: True
    params:
        job=family_table(
            "rates",
            scale=lambda w: own_model(w).known_scale.model_dump(),
            at=lambda w: own_model(w).rates_at,
            uses=lambda w: [f"models.{w.family.removeprefix('model_')}.scale"],
        ),
    shell:
        RUN


rule network_rank:
    """Place a network's own value among those of all networks with its degrees."""
    input:
        glued=family_curves,
    output:
        "results/tables/rank-{family}-{key}.npz",
    log:
        "results/logs/rank-{family}-{key}.log",
    localrule: True
    params:
        job=table(
            "netres.studies.tables:network_rank",
            file=lambda w: own_network(w).file.name,
            short=lambda w: "value" if own_network(w).model else "cb",
        ),
    shell:
        RUN


for name, own in settings.models.items():
    FIGURES[f"model_{name}"] = (result_of(rules.model_curves, family=f"model_{name}"), "model")
    FIGURES[f"means_{name}"] = (result_of(rules.model_means, family=f"model_{name}"), "means")
    if own.known_scale:
        FIGURES[f"rates_{name}"] = (result_of(rules.model_rates, family=f"model_{name}"), "rates")
for name in settings.networks:
    rank = result_of(rules.network_rank, family=f"network_{name}")
    FIGURES[f"network_{name}"] = (rank, "network")
