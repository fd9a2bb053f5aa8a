# The transport paper: its figures, its tables, and the simulations that sampling.smk lacks.
# A distribution is one size's P(c_b), which that file's rules glue from a ladder of temperatures.

import math

from netres.pipeline.studies import TRANSPORT_SECTIONS
from netres.rare.effort.schedule import shared_out
from netres.transport.paper import EITHER_END, PAPER_ENSEMBLES, stands_for

TRANSPORT_FIGURES = expand("fig{n}", n=range(1, 11))
TRANSPORT_FIGURES += ["fig7_control", "rate_functions", "exponential_limit"]
TRANSPORT_TABLES = ["census", "full_backup", "either_end", "rungs", "typical", "equilibration"]
TRANSPORT_TABLES += ["offset_covariance"]
PAPER = "Transport paper"
ENSEMBLES = list(PAPER_ENSEMBLES)
PARAMETERS = {name: settings.ensembles[name] for name in ENSEMBLES}
PAPER_STUDIES = [each for each in studies.values() if stands_for(each.model) in ENSEMBLES]
SIZES, ENGINE, transport = settings.sizes, settings.engine, settings.transport


def folder(name, *more):
    return keyed(name, TRANSPORT_CODE, PARAMETERS, CONFIG["transport"][name], *more)


FAILURES, CASCADES, CENSUS = (folder(name, ENGINE) for name in ("failures", "cascades", "census"))
SPLIT, FIXED = folder("split", SIZES[-1]), folder("fixed_positions", SIZES[-1])
COLD, EQUILIBRATION = folder("cold", ENGINE), folder("equilibration", ENGINE)
ENSEMBLE = {"seed": SEED, "parameters": lambda w: PARAMETERS[w.ensemble], "sources": TRANSPORT_CODE}
# Few Erdős–Rényi networks are connected, so it takes more of them to count those.
COUNTED = {name: transport.census // (1 if name == "erdos_renyi" else 20) for name in ENSEMBLES}


def transport_labels(*ensembles):
    return labels(*TRANSPORT_SECTIONS, *(f"ensembles.{name}" for name in ensembles))


def distribution(ensemble, size=SIZES[-1]):
    """Return the glued P(c_b), which the rules of sampling.smk make."""
    return curve(studies[ensemble, size])


def all_distributions(ensemble):
    """Return those at `sizes`, and at any larger sizes that the rate functions get."""
    return [curve(each) for each in PAPER_STUDIES if each.model == ensemble and each.is_glued]


def failure_parts(ensemble):
    """How many networks each job takes. Fig. 2 shows the small worlds, and the others get half."""
    networks = transport.failures.networks // (1 if ensemble == "small_world" else 2)
    return shared_out(networks, math.ceil(networks / 3000))


def failures_of(ensemble):
    pattern = f"{FAILURES}/{ensemble}-{transport.failures.size}-part{{part}}.npz"
    return results(pattern, part=range(len(failure_parts(ensemble))))


rule fig1:
    """Fig. 1: draw one connected network of each ensemble."""
    input:
        **SETTINGS,
    output:
        figure=report("figures/fig1.pdf", caption="../report/fig1.rst", category=PAPER),
        table="figures/fig1.csv",
    log:
        "results/logs/fig1.log",
    localrule: True
    params:
        function="netres.transport.tables.fig1:table",
        seed=SEED,
        size=transport.drawn_size,
        ensembles=PARAMETERS,
        labels=transport_labels(*ENSEMBLES),
    script:
        "../../scripts/show/table.py"


rule fig2:
    """Fig. 2: set each network's c_b beside its largest rise in load over all failures."""
    input:
        **SETTINGS,
        failures=failures_of("small_world"),
    output:
        figure=report("figures/fig2.pdf", caption="../report/fig2.rst", category=PAPER),
        table="figures/fig2.csv",
    log:
        "results/logs/fig2.log",
    localrule: True
    params:
        function="netres.transport.tables.fig2:table",
        labels=transport_labels("small_world"),
    script:
        "../../scripts/show/table.py"


rule fig3:
    """Fig. 3: count the networks that a cascade breaks, by size and share of backup."""
    input:
        **SETTINGS,
        cascades=results(f"{CASCADES}/small_world-{{size}}.npz", size=transport.cascades.sizes),
    output:
        figure=report("figures/fig3.pdf", caption="../report/fig3.rst", category=PAPER),
        table="figures/fig3.csv",
    log:
        "results/logs/fig3.log",
    localrule: True
    params:
        function="netres.transport.tables.fig3:table",
        labels=transport_labels("small_world"),
    script:
        "../../scripts/show/table.py"


rule fig4:
    """Figs. 4, 6 and 7: show P(c_b) for each size, and fit an exponential to the largest's tail."""
    input:
        **SETTINGS,
        glued=[distribution("small_world", size) for size in SIZES],
    output:
        figure=report("figures/fig4.pdf", caption="../report/fig4.rst", category=PAPER),
        table="figures/fig4.csv",
    log:
        "results/logs/fig4.log",
    localrule: True
    params:
        function="netres.transport.tables.density:table",
        ensemble="small_world",
        parameters=PARAMETERS["small_world"],
        tail_from=transport.tail_from.small_world,
        labels=transport_labels("small_world"),
    script:
        "../../scripts/show/table.py"


rule fig5:
    """Fig. 5: take the small world with the highest c_b that a chain found, and its loads."""
    input:
        **SETTINGS,
        glued=distribution("small_world"),
    output:
        figure=report("figures/fig5.pdf", caption="../report/fig5.rst", category=PAPER),
        table="figures/fig5.csv",
    log:
        "results/logs/fig5.log",
    localrule: True
    params:
        function="netres.transport.tables.fig5:table",
        labels=transport_labels("small_world"),
    script:
        "../../scripts/show/table.py"


use rule fig4 as fig6 with:
    input:
        **SETTINGS,
        glued=[distribution("erdos_renyi", size) for size in SIZES],
    output:
        figure=report("figures/fig6.pdf", caption="../report/fig6.rst", category=PAPER),
        table="figures/fig6.csv",
    log:
        "results/logs/fig6.log",
    params:
        ensemble="erdos_renyi",
        parameters=PARAMETERS["erdos_renyi"],
        tail_from=transport.tail_from.erdos_renyi,
        labels=transport_labels("erdos_renyi"),


use rule fig4 as fig7 with:
    input:
        **SETTINGS,
        glued=[distribution("spatial", size) for size in SIZES],
    output:
        figure=report("figures/fig7.pdf", caption="../report/fig7.rst", category=PAPER),
        table="figures/fig7.csv",
    log:
        "results/logs/fig7.log",
    params:
        ensemble="spatial",
        parameters=PARAMETERS["spatial"],
        tail_from=transport.tail_from.spatial,
        labels=transport_labels("spatial"),


rule fig7_control:
    """Beyond the paper: set the split model, with moving and fixed positions, beside Fig. 7."""
    input:
        **SETTINGS,
        density="figures/fig7.csv",
        climbs=results(f"{SPLIT}/up-{{sweeps}}.npz", sweeps=transport.split.sweeps),
        descent=f"results/{SPLIT}/down-{transport.split.sweeps[-1]}.npz",
        fixed=results(f"{FIXED}/set{{n}}.npz", n=range(1, transport.fixed_positions.sets + 1)),
    output:
        figure=report(
            "figures/fig7_control.pdf", caption="../report/fig7_control.rst", category=PAPER
        ),
        table="figures/fig7_control.csv",
    log:
        "results/logs/fig7_control.log",
    localrule: True
    params:
        function="netres.transport.tables.fig7_control:table",
        labels=transport_labels("spatial"),
    script:
        "../../scripts/show/table.py"


rule fig8:
    """Fig. 8: turn each size's P(c_b) into the rate function −ln P/N, and fit its limit in N."""
    input:
        **SETTINGS,
        glued=all_distributions("small_world"),
    output:
        figure=report("figures/fig8.pdf", caption="../report/fig8.rst", category=PAPER),
        table="figures/fig8.csv",
    log:
        "results/logs/fig8.log",
    localrule: True
    params:
        function="netres.transport.tables.rates:table",
        ensemble="small_world",
        parameters=PARAMETERS["small_world"],
        at=transport.rates.at,
        inset=transport.rates.inset,
        labels=transport_labels("small_world"),
    script:
        "../../scripts/show/table.py"


rule rate_functions:
    """Beyond the paper: extrapolate the rate functions of all three ensembles."""
    input:
        **{name: all_distributions(name) for name in ENSEMBLES},
        **SETTINGS,
    output:
        figure=report(
            "figures/rate_functions.pdf", caption="../report/rate_functions.rst", category=PAPER
        ),
        table="figures/rate_functions.csv",
    log:
        "results/logs/rate_functions.log",
    localrule: True
    params:
        function="netres.transport.tables.rates:joined",
        ensembles=PARAMETERS,
        at=transport.rates.at,
        inset=transport.rates.inset,
        labels=transport_labels(*ENSEMBLES),
    script:
        "../../scripts/show/table.py"


rule exponential_limit:
    """Beyond the paper: test whether the rate functions follow the closed forms, linear in r."""
    input:
        **SETTINGS,
        small_world=all_distributions("small_world"),
        erdos_renyi=all_distributions("erdos_renyi"),
    output:
        figure=report(
            "figures/exponential_limit.pdf",
            caption="../report/exponential_limit.rst",
            category=PAPER,
        ),
        table="figures/exponential_limit.csv",
    log:
        "results/logs/exponential_limit.log",
    localrule: True
    params:
        function="netres.transport.tables.exponential_limit:table",
        ensembles=PARAMETERS,
        at=transport.rates.at,
        labels=transport_labels("erdos_renyi", "small_world"),
    script:
        "../../scripts/show/table.py"


rule fig9:
    """Fig. 9: average c_b over the sampled networks with each number of links."""
    input:
        **SETTINGS,
        erdos_renyi=distribution("erdos_renyi"),
        spatial=distribution("spatial"),
    output:
        figure=report("figures/fig9.pdf", caption="../report/fig9.rst", category=PAPER),
        table="figures/fig9.csv",
    log:
        "results/logs/fig9.log",
    localrule: True
    params:
        function="netres.transport.tables.fig9:table",
        labels=transport_labels("erdos_renyi", "spatial"),
    script:
        "../../scripts/show/table.py"


rule fig10:
    """Fig. 10: average the diameter over the sampled networks in each bin of c_b."""
    input:
        **{name: distribution(name) for name in ENSEMBLES},
        **SETTINGS,
        cold=results(
            f"{COLD}/{{e}}-{{n}}-T{{t}}.npz",
            e=ENSEMBLES,
            n=SIZES[-1],
            t=transport.cold.temperatures,
        ),
    output:
        figure=report("figures/fig10.pdf", caption="../report/fig10.rst", category=PAPER),
        table="figures/fig10.csv",
    log:
        "results/logs/fig10.log",
    localrule: True
    params:
        function="netres.transport.tables.fig10:table",
        labels=transport_labels(*ENSEMBLES),
    script:
        "../../scripts/show/table.py"


rule connected_shares:
    """List results of the transport paper's text, in the table that the rule's function makes."""
    input:
        **SETTINGS,
        counts=results(f"{CENSUS}/{{ensemble}}-{{size}}.npz", ensemble=ENSEMBLES, size=SIZES),
    output:
        table=report("figures/tables/census.csv", **AS_TABLE),
    log:
        "results/logs/census.log",
    localrule: True
    params:
        function="netres.transport.tables.census:table",
        labels=transport_labels(*ENSEMBLES),
    script:
        "../../scripts/show/table.py"


# The statistics of Fig. 2, for all three ensembles.
use rule connected_shares as full_backup with:
    input:
        **{name: failures_of(name) for name in ENSEMBLES},
        **SETTINGS,
    output:
        table=report("figures/tables/full_backup.csv", **AS_TABLE),
    log:
        "results/logs/full_backup.log",
    params:
        function="netres.transport.tables.fig2:summaries",


# Fig. 4's largest size, under a second reading of the rewiring.
use rule connected_shares as either_end with:
    input:
        **SETTINGS,
        glued=[distribution(EITHER_END)],
    output:
        table=report("figures/tables/either_end.csv", **AS_TABLE),
    log:
        "results/logs/either_end.log",
    params:
        function="netres.transport.tables.density:table",
        ensemble=EITHER_END,
        parameters=PARAMETERS["small_world"],
        tail_from=transport.tail_from.small_world,
        labels=transport_labels("small_world"),


# The covariance of the bins that test the exponential limit, at the largest of `sizes`.
use rule connected_shares as offset_covariance with:
    input:
        **SETTINGS,
        small_world=distribution("small_world"),
        erdos_renyi=distribution("erdos_renyi"),
    output:
        table=report("figures/tables/offset_covariance.csv", **AS_TABLE),
    log:
        "results/logs/offset_covariance.log",
    params:
        function="netres.transport.tables.exponential_limit:covariance",
        ensembles=PARAMETERS,
        labels=transport_labels("erdos_renyi", "small_world"),


# Every rung's window, length and effective samples.
use rule connected_shares as rung_statistics with:
    input:
        **SETTINGS,
        glued=[curve(each) for each in PAPER_STUDIES if each.is_glued],
    output:
        table=report("figures/tables/rungs.csv", **AS_TABLE),
    log:
        "results/logs/rungs.log",
    params:
        function="netres.transport.tables.rungs:table",


# The typical c_b in the independent draws, and the power of N with which it grows.
use rule connected_shares as typical_backup with:
    input:
        **SETTINGS,
        draws=[
            f"results/{STUDY}/draws-{part}.npz".format(**each.wildcards)
            for each in PAPER_STUDIES
            if each.model in ENSEMBLES and each.size in SIZES + transport.typical.sizes
            for part in range(len(each.schedule.draws))
        ],
    output:
        table=report("figures/tables/typical.csv", **AS_TABLE),
    log:
        "results/logs/typical.log",
    params:
        function="netres.transport.tables.typical:table",


# The paper's test of equilibration: where does each start end up?
use rule connected_shares as equilibration with:
    input:
        **SETTINGS,
        chains=results(
            f"{EQUILIBRATION}/erdos_renyi-{transport.equilibration.size}-T{{temperature}}.npz",
            temperature=transport.equilibration.temperatures,
        ),
    output:
        table=report("figures/tables/equilibration.csv", **AS_TABLE),
    log:
        "results/logs/equilibration.log",
    params:
        function="netres.transport.tables.equilibration:table",
        labels=transport_labels("erdos_renyi"),


rule failures:
    """Let every link of independent networks fail in turn."""
    output:
        f"results/{FAILURES}/{{ensemble}}-{{size}}-part{{part}}.npz",
    log:
        f"results/logs/{FAILURES}/{{ensemble}}-{{size}}-part{{part}}.log",
    benchmark:
        f"results/benchmarks/{FAILURES}/{{ensemble}}-{{size}}-part{{part}}.tsv"
    resources:
        **limits(lambda w: costs.failures(int(w.size), ENGINE, max(failure_parts(w.ensemble)))),
    params:
        **ENSEMBLE,
        engine=ENGINE,
        networks=lambda w: failure_parts(w.ensemble)[int(w.part)],
    script:
        "../../scripts/failures.py"


rule cascades:
    """Let the highest-loaded link of independent networks fail, and follow the overloads."""
    output:
        f"results/{CASCADES}/{{ensemble}}-{{size}}.npz",
    log:
        f"results/logs/{CASCADES}/{{ensemble}}-{{size}}.log",
    benchmark:
        f"results/benchmarks/{CASCADES}/{{ensemble}}-{{size}}.tsv"
    resources:
        **limits(lambda w: costs.cascades(int(w.size), ENGINE, transport.cascades.networks)),
    params:
        **ENSEMBLE,
        engine=ENGINE,
        networks=transport.cascades.networks,
        shares=transport.cascades.backup_shares,
    script:
        "../../scripts/cascades.py"


rule census:
    """Draw networks with no condition, and count their links and those with a finite c_b."""
    output:
        f"results/{CENSUS}/{{ensemble}}-{{size}}.npz",
    log:
        f"results/logs/{CENSUS}/{{ensemble}}-{{size}}.log",
    benchmark:
        f"results/benchmarks/{CENSUS}/{{ensemble}}-{{size}}.tsv"
    resources:
        **limits(lambda w: costs.census(int(w.size), ENGINE, w.ensemble, COUNTED[w.ensemble])),
    params:
        **ENSEMBLE,
        engine=ENGINE,
        networks=lambda w: COUNTED[w.ensemble],
    script:
        "../../scripts/census.py"


def cold_starts(wildcards):
    """A small world cannot be complete."""
    return ["typical"] if wildcards.ensemble == "small_world" else ["typical", "complete"]


def tempered_cost(w, starts, sweeps, repeats):
    dense = int(w.size) / 40 if "complete" in starts and float(w.temperature) > 0 else 0
    return costs.tempered(int(w.size), ENGINE, repeats * (len(starts) + dense), sweeps)


STARTS, TEST = ["typical", "complete", "bottleneck"], transport.equilibration


rule cold_chains:
    """Run the paper's chains with no window: for Fig. 10, briefly and towards the smallest c_b."""
    output:
        f"results/{COLD}/{{ensemble}}-{{size}}-T{{temperature}}.npz",
    log:
        f"results/logs/{COLD}/{{ensemble}}-{{size}}-T{{temperature}}.log",
    benchmark:
        f"results/benchmarks/{COLD}/{{ensemble}}-{{size}}-T{{temperature}}.tsv"
    resources:
        **limits(lambda w: tempered_cost(w, cold_starts(w), transport.cold.sweeps, 1)),
    params:
        **ENSEMBLE,
        engine=ENGINE,
        temperature=lambda w: float(w.temperature),
        starts=cold_starts,
        repeats=1,
        block=lambda w: min(int(w.size), 100),
        blocks=lambda w: math.ceil(transport.cold.sweeps * max(int(w.size), 100) / 100),
    script:
        "../../scripts/tempered.py"


# The same at a negative temperature, from three kinds of start.
use rule cold_chains as equilibration_chains with:
    output:
        f"results/{EQUILIBRATION}/{{ensemble}}-{{size}}-T{{temperature}}.npz",
    log:
        f"results/logs/{EQUILIBRATION}/{{ensemble}}-{{size}}-T{{temperature}}.log",
    benchmark:
        f"results/benchmarks/{EQUILIBRATION}/{{ensemble}}-{{size}}-T{{temperature}}.tsv"
    resources:
        **limits(lambda w: tempered_cost(w, STARTS, TEST.sweeps, TEST.repeats)),
    params:
        starts=STARTS,
        repeats=TEST.repeats,
        blocks=math.ceil(TEST.sweeps * max(TEST.size, 100) / 100),


rule split_chains:
    """Run the split model, a control for the spatial tail, up or down in the size of a side."""
    output:
        f"results/{SPLIT}/{{direction}}-{{sweeps}}.npz",
    log:
        f"results/logs/{SPLIT}/{{direction}}-{{sweeps}}.log",
    benchmark:
        f"results/benchmarks/{SPLIT}/{{direction}}-{{sweeps}}.tsv"
    resources:
        **limits(lambda w: costs.split(SIZES[-1], int(w.sweeps), transport.split.repeats)),
    params:
        sources=TRANSPORT_CODE,
        seed=SEED,
        size=SIZES[-1],
        parameters=PARAMETERS["spatial"],
        repeats=transport.split.repeats,
    script:
        "../../scripts/split.py"


def fixed_split_cost(wildcards):
    """At N = 400, each sweep of the last stage stands for 0.27 ms of the whole run."""
    runs, scale = transport.fixed_positions, (SIZES[-1] / 400) ** 2
    seconds = costs.START_SECONDS + 2.7e-4 * scale * runs.sweeps * runs.repeats
    return costs.Cost(seconds, 400 + 15 * scale)


rule fixed_split_chains:
    """Run the split model on one fixed set of positions, by parallel tempering."""
    output:
        f"results/{FIXED}/set{{positions}}.npz",
    log:
        f"results/logs/{FIXED}/set{{positions}}.log",
    benchmark:
        f"results/benchmarks/{FIXED}/set{{positions}}.tsv"
    resources:
        **limits(fixed_split_cost),
    params:
        sources=TRANSPORT_CODE,
        seed=SEED,
        size=SIZES[-1],
        parameters=PARAMETERS["spatial"],
        sweeps=transport.fixed_positions.sweeps,
        repeats=transport.fixed_positions.repeats,
    script:
        "../../scripts/split_fixed.py"
