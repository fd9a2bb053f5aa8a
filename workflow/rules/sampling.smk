# One distribution, far into both tails, by umbrella sampling:
#
#   draws, (check →) pilot → ladder → rung (→ end_rung) → glue
#
# {model} is an ensemble of the transport paper, or one of your own models or networks.
# Your models also get the two rules in brackets, and only as many rungs as they need do any work.

STUDY = "results/{model}/N{size}/seed{seed}/"
STUDY_LOG = "results/logs/{model}-{size}-seed{seed}-"
ORIGINS = ["below", "above"]


def study(wildcards):
    return studies[wildcards.model, int(wildcards.size)]


def schedule(wildcards):
    return study(wildcards).schedule


def parts(wildcards):
    return range(len(schedule(wildcards).draws))


def rungs(side):
    return lambda wildcards: range(schedule(wildcards).rungs[side])


def checks(wanted):
    """An input: the study's check in a list, or none if its schedule says so."""
    return result_of(rules.check, seed=lambda w: [w.seed] if wanted(schedule(w)) else [])


def on_model(script, **params):
    """A call whose script builds the study's model, and so depends on that model's code."""
    return call(
        script,
        recipe=lambda w: study(w).recipe,
        reads=lambda w: study(w).reads,
        uses=lambda w: study(w).uses,
        **params,
    )


rule draws:
    """Draw independent networks: the simple sampling that gives the bulk and the normalisation."""
    output:
        STUDY + "draws-{part}-{key}.npz",
    log:
        STUDY_LOG + "draws-{part}-{key}.log",
    resources:
        mem_mb=memory,
        runtime=minutes,
    params:
        job=on_model(
            "draws.py",
            count=lambda w: schedule(w).draws[int(w.part)],
            cost=lambda w: study(w).speed.of(draws=schedule(w).draws[int(w.part)]),
        ),
    shell:
        RUN


rule check:
    """Test a model's move against its draws, and measure how fast the move mixes."""
    output:
        STUDY + "check-{key}.npz",
    log:
        STUDY_LOG + "check-{key}.log",
    resources:
        mem_mb=memory,
        runtime=minutes,
    params:
        job=on_model("check.py", cost=lambda w: costs.check(study(w).speed)),
    shell:
        RUN


rule pilot:
    """Walk a window through both tails, from a typical or an extreme state, to find the slopes."""
    input:
        checks=checks(lambda schedule: schedule.elastic_pilots),
    output:
        STUDY + "pilot-{origin}-{key}.npz",
    log:
        STUDY_LOG + "pilot-{origin}-{key}.log",
    resources:
        mem_mb=memory,
        runtime=minutes,
    params:
        job=on_model(
            "pilot.py",
            depths=lambda w: schedule(w).depths,
            block=lambda w: schedule(w).pilot_block,
            cost=lambda w: costs.pilot(study(w).speed, schedule(w)),
        ),
    shell:
        RUN


rule ladder:
    """Lay overlapping umbrella windows over each tail, and guess a temperature for each."""
    input:
        draws=result_of(rules.draws, part=parts),
        pilots=result_of(rules.pilot, origin=ORIGINS),
        checks=checks(lambda schedule: schedule.checked),
    output:
        STUDY + "ladder-{key}.npz",
    log:
        STUDY_LOG + "ladder-{key}.log",
    localrule: True
    params:
        job=call(
            "ladder.py",
            rungs=lambda w: schedule(w).rungs,
            at_most=lambda w: schedule(w).at_most,
            uses=["sampling"],
        ),
    shell:
        RUN


rule rung:
    """Run two chains, from below and from above, at one temperature inside one umbrella window."""
    input:
        ladder=result_of(rules.ladder),
        pilots=result_of(rules.pilot, origin=ORIGINS),
    output:
        STUDY + "rung-{side}{index}-{key}.npz",
    log:
        STUDY_LOG + "rung-{side}{index}-{key}.log",
    resources:
        mem_mb=memory,
        runtime=minutes,
    params:
        job=on_model(
            "rung.py",
            pace=lambda w: asdict(schedule(w).pace),
            budget=lambda w: asdict(schedule(w).budget_in(w.side)),
            cost=lambda w: costs.rung(study(w).speed, schedule(w)),
        ),
    shell:
        RUN


rule end_rung:
    """Finish a tail that the ladder left short, with a flat histogram over value and link count."""
    input:
        draws=result_of(rules.draws, part=parts),
        ladder=result_of(rules.ladder),
        rungs=result_of(rules.rung, index=lambda w: range(schedule(w).rungs[w.side])),
    output:
        STUDY + "end-{side}-{key}.npz",
    log:
        STUDY_LOG + "end-{side}-{key}.log",
    resources:
        mem_mb=memory,
        runtime=minutes,
    params:
        job=on_model(
            "end_rung.py",
            pace=lambda w: asdict(schedule(w).pace),
            budget=lambda w: asdict(schedule(w).budget),
            cost=lambda w: costs.end_rung(study(w).speed, schedule(w)),
        ),
    shell:
        RUN


rule glue:
    """Reweight the draws and the converged rungs into one distribution with errors, by MBAR."""
    input:
        draws=result_of(rules.draws, part=parts),
        ladder=result_of(rules.ladder),
        upper=result_of(rules.rung, side="upper", index=rungs("upper")),
        lower=result_of(rules.rung, side="lower", index=rungs("lower")),
        ends=result_of(rules.end_rung, side=lambda w: schedule(w).end_rungs),
    output:
        STUDY + "glued-{key}.npz",
    log:
        STUDY_LOG + "glue-{key}.log",
    resources:
        mem_mb=memory,
        runtime=minutes,
    params:
        job=call("glue.py", cost=lambda w: costs.glue(schedule(w))),
    shell:
        RUN
