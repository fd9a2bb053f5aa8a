# One distribution, far into both tails, by umbrella sampling:
#
#   draws, (check →) pilot → ladder → rung (→ end_rung) → glue
#   and twice, if the curve has a target error:   allocate → longer_rung → reglue
#
# {model} is an ensemble of the transport paper, or one of your own models or networks.
# Your models also get the two rules in brackets, and only as many rungs as they need do any work.
#
# {key} is a hash of the model, the draws, the pilots, the ladder, the code and the libraries.
# {effort} is one of the chains' lengths, so longer chains keep their draws, pilots and ladder.
# {aim} is one of the target error and its budget, so another target keeps the first pass,
# unless it is so small that it needs more draws.

from netres.rare.effort.target import ROUNDS

STUDY = "{model}/N{size}/seed{seed}-{key}"
CHAINS = f"{STUDY}/{{effort}}"
ROUND = f"{CHAINS}/aim-{{aim}}/round{{round}}"
POOLED = "{model}/N{size}/pooled-{pooling}"
LADDER = f"results/{STUDY}/ladder.npz"
PILOTS = [f"results/{STUDY}/pilot-{origin}.npz" for origin in ("below", "above")]
GLUED = {each.name: each for each in studies.values() if each.is_glued}


def study(wildcards):
    """Return the study that a path belongs to. No job may write under another config's key."""
    found = studies.get((wildcards.model, int(wildcards.size)))
    hashes = {"key", "effort", "aim", "pooling"} & set(wildcards.keys())
    if not found or any(wildcards.get(name) != found.wildcards[name] for name in hashes):
        sys.exit(f"error: that result of {wildcards.model} belongs to another config or other code")
    return found


def schedule(wildcards):
    return study(wildcards).schedule


def results(pattern, **values):
    """Like `expand`, under results/. Other wildcards keep the values of the job that asks."""
    return expand(f"results/{pattern}", **values, allow_missing=True)


def draws(w):
    return results(f"{STUDY}/draws-{{part}}.npz", part=range(len(schedule(w).draws)))


def usual_draws(w):
    """Return those that a target error has not added, so that no target moves the ladder."""
    return draws(w)[: len(schedule(w).usual_draws)]


def rungs(w, side, folder=CHAINS):
    """Return one result for each temperature of that tail.

    The fragile tail has sampling.upper_rungs of them at N = 400, and fewer in proportion down to
    N = 100: by default 5, 5, 9 and 18 at N = 50, 100, 200 and 400. The resilient tail has
    sampling.lower_rungs, by default 6.
    """
    return results(f"{folder}/rung-{side}{{index}}.npz", index=range(schedule(w).rungs[side]))


def folder_after(rounds):
    """Return where one seed's rungs and curve are, after so many rounds of further steps."""
    return ROUND.replace("{round}", str(rounds)) if rounds else CHAINS


def earlier(name):
    """Return the input that is the result of that name from the round before a job's own."""
    return lambda w: f"results/{folder_after(int(w.round) - 1)}/{name}.npz".format(**w)


def last_curve(each):
    return f"results/{folder_after(ROUNDS if each.schedule.target else 0)}/glued.npz"


def curve(each):
    """Return the finished distribution of a study."""
    is_pooled = each.target_error or len(each.seeds) > 1
    return (f"results/{POOLED}.npz" if is_pooled else last_curve(each)).format(**each.wildcards)


def longest_rung(w):
    return costs.longest_rung(study(w).speed, schedule(w))


# The model is the function that builds it, with its arguments; the sources are its code.
MODEL = {"recipe": lambda w: study(w).recipe, "sources": lambda w: study(w).sources}


rule draws:
    """Draw independent networks: the simple sampling that gives the bulk and the normalisation."""
    output:
        f"results/{STUDY}/draws-{{part}}.npz",
    log:
        f"results/logs/{STUDY}/draws-{{part}}.log",
    benchmark:
        f"results/benchmarks/{STUDY}/draws-{{part}}.tsv"
    resources:
        **limits(lambda w: study(w).speed.of(draws=schedule(w).draws[int(w.part)])),
    params:
        **MODEL,
        networks=lambda w: schedule(w).draws[int(w.part)],
    script:
        "../../scripts/draws.py"


rule check:
    """Test a model's move against its draws, and measure how fast the move mixes."""
    output:
        f"results/{STUDY}/check.npz",
    log:
        f"results/logs/{STUDY}/check.log",
    benchmark:
        f"results/benchmarks/{STUDY}/check.tsv"
    resources:
        **limits(lambda w: costs.check(study(w).speed)),
    params:
        **MODEL,
    script:
        "../../scripts/check.py"


rule pilot:
    """Walk a window through both tails, from a typical or an extreme state, to find the slopes."""
    input:
        checks=lambda w: results(f"{STUDY}/check.npz") * schedule(w).checked,
    output:
        f"results/{STUDY}/pilot-{{origin}}.npz",
    log:
        f"results/logs/{STUDY}/pilot-{{origin}}.log",
    benchmark:
        f"results/benchmarks/{STUDY}/pilot-{{origin}}.tsv"
    resources:
        **limits(lambda w: costs.pilot(study(w).speed, schedule(w))),
    params:
        **MODEL,
        depths=lambda w: schedule(w).depths,
        steps=lambda w: schedule(w).pilot_steps,
    script:
        "../../scripts/pilot.py"


rule ladder:
    """Lay overlapping umbrella windows over each tail, and guess a temperature for each."""
    input:
        draws=usual_draws,
        pilots=PILOTS,
    output:
        LADDER,
    log:
        f"results/logs/{STUDY}/ladder.log",
    localrule: True
    params:
        sources=MODEL["sources"],
        rungs=lambda w: schedule(w).rungs,
        at_most=lambda w: schedule(w).at_most,
    script:
        "../../scripts/ladder.py"


rule rung:
    """Run two chains, from below and from above, at one temperature inside one umbrella window."""
    input:
        ladder=LADDER,
        pilots=PILOTS,
    output:
        f"results/{CHAINS}/rung-{{side}}{{index}}.npz",
    log:
        f"results/logs/{CHAINS}/rung-{{side}}{{index}}.log",
    benchmark:
        f"results/benchmarks/{CHAINS}/rung-{{side}}{{index}}.tsv"
    resources:
        **limits(lambda w: costs.rung(study(w).speed, schedule(w)), longest_rung),
    params:
        **MODEL,
        pace=lambda w: asdict(schedule(w).pace),
        budget=lambda w: asdict(schedule(w).budget),
    script:
        "../../scripts/rung.py"


rule end_rung:
    """Finish a tail that the ladder left short, or that evidence contradicts."""
    input:
        draws=usual_draws,
        ladder=LADDER,
        rungs=lambda w: rungs(w, w.side),
    output:
        f"results/{CHAINS}/end-{{side}}.npz",
    log:
        f"results/logs/{CHAINS}/end-{{side}}.log",
    benchmark:
        f"results/benchmarks/{CHAINS}/end-{{side}}.tsv"
    resources:
        **limits(lambda w: costs.end_rung(study(w).speed, schedule(w))),
    params:
        **MODEL,
        pace=lambda w: asdict(schedule(w).pace),
        budget=lambda w: asdict(schedule(w).budget),
    script:
        "../../scripts/end_rung.py"


rule glue:
    """Reweight the draws and the converged rungs into one distribution with errors, by MBAR."""
    input:
        draws=draws,
        ladder=LADDER,
        upper=lambda w: rungs(w, "upper"),
        lower=lambda w: rungs(w, "lower"),
        ends=lambda w: results(f"{CHAINS}/end-{{side}}.npz", side=schedule(w).end_rungs),
    output:
        f"results/{CHAINS}/glued.npz",
    log:
        f"results/logs/{CHAINS}/glue.log",
    benchmark:
        f"results/benchmarks/{CHAINS}/glue.tsv"
    resources:
        **limits(lambda w: costs.glue(schedule(w))),
    params:
        sources=MODEL["sources"],
    script:
        "../../scripts/glue.py"


rule allocate:
    """Give further steps to the rungs that add most variance, until the target error is in reach."""
    input:
        first=f"results/{CHAINS}/glued.npz",
        latest=earlier("glued"),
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
# A rung that gets none hands on its earlier result.
use rule rung as longer_rung with:
    input:
        ladder=LADDER,
        pilots=PILOTS,
        earlier=earlier("rung-{side}{index}"),
        allocation=f"results/{ROUND}/allocation.npz",
    output:
        f"results/{ROUND}/rung-{{side}}{{index}}.npz",
    log:
        f"results/logs/{ROUND}/rung-{{side}}{{index}}.log",
    benchmark:
        f"results/benchmarks/{ROUND}/rung-{{side}}{{index}}.tsv"
    resources:
        **limits(lambda w: costs.longer_rung(study(w).speed, schedule(w)), longest_rung),


use rule end_rung as longer_end_rung with:
    input:
        draws=usual_draws,
        ladder=LADDER,
        rungs=lambda w: rungs(w, w.side),
        earlier=earlier("end-{side}"),
        allocation=f"results/{ROUND}/allocation.npz",
    output:
        f"results/{ROUND}/end-{{side}}.npz",
    log:
        f"results/logs/{ROUND}/end-{{side}}.log",
    benchmark:
        f"results/benchmarks/{ROUND}/end-{{side}}.tsv"
    resources:
        **limits(lambda w: costs.end_rung(study(w).speed, schedule(w))),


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
        **limits(lambda w: costs.glue(schedule(w))),
