# The transport paper: its other simulations, and the table behind each of its figures.

import math

from netres.rare.schedule import shared_out
from netres.transport.paper import EITHER_END, PAPER_ENSEMBLES, stands_for

ENSEMBLES = list(PAPER_ENSEMBLES)
PARAMETERS = {name: settings.ensembles[name] for name in ENSEMBLES}
SIZES = settings.sizes
transport = settings.transport
NETWORKS = "results/{ensemble}/N{size}/"
NETWORKS_LOG = "results/logs/{ensemble}-{size}-"
# Few Erdős–Rényi networks are connected, so it takes more of them to count those.
CENSUS = {name: transport.census // (1 if name == "erdos_renyi" else 20) for name in ENSEMBLES}


def failure_parts(ensemble):
    """How many networks each job takes. Fig. 2 shows the small worlds, and the others get half."""
    networks = transport.failures.networks // (1 if ensemble == "small_world" else 2)
    return shared_out(networks, math.ceil(networks / 250))


def failures_of(ensemble):
    parts = range(len(failure_parts(ensemble)))
    return result_of(rules.failures, ensemble=ensemble, size=transport.failures.size, part=parts)


def distribution(ensemble, size):
    """The glued P(c_b)."""
    return result_of(rules.glue, model=ensemble, size=size, seed=SEED)


def glued_sizes(wildcards):
    """`sizes`, and any larger ones that the rate functions get."""
    own = (each for each in studies.values() if each.model == wildcards.ensemble)
    return [each.size for each in own if each.is_glued]


def on_ensemble(script, uses, **params):
    return call(
        script,
        seed=SEED,
        parameters=lambda w: PARAMETERS[w.ensemble],
        reads=lambda w: [ensemble_code(w.ensemble)],
        uses=["ensembles.{ensemble}", *uses],
        **params,
    )


def tempered(uses, starts, sweeps, repeats):
    """Chains of the paper's algorithm, which are recorded every sweep or 100 steps."""

    def block(wildcards):
        return min(int(wildcards.size), 100)

    def cost(w):
        dense = int(w.size) / 40 if "complete" in starts(w) and float(w.temperature) > 0 else 0
        return costs.tempered(
            int(w.size), settings.engine, repeats * (len(starts(w)) + dense), sweeps
        )

    return on_ensemble(
        "tempered.py",
        ["engine", uses],
        engine=settings.engine,
        temperature=lambda w: float(w.temperature),
        starts=starts,
        repeats=repeats,
        block=block,
        blocks=lambda w: math.ceil(sweeps * int(w.size) / block(w)),
        cost=cost,
    )


def cold_starts(wildcards):
    """A small world cannot be complete."""
    return ["typical"] if wildcards.ensemble == "small_world" else ["typical", "complete"]


def all_draws(wildcards):
    return [
        result(rules.draws, model=name, size=size, seed=SEED, part=part)
        for (name, size), study in studies.items()
        if name in ENSEMBLES and size in [*SIZES, *transport.typical.sizes]
        for part in range(len(study.schedule.draws))
    ]


rule failures:
    """Let every link of independent networks fail in turn."""
    output:
        NETWORKS + "failures-{part}-{key}.npz",
    log:
        NETWORKS_LOG + "failures-{part}-{key}.log",
    resources:
        mem_mb=memory,
        runtime=minutes,
    params:
        job=on_ensemble(
            "failures.py",
            ["transport.failures"],
            count=lambda w: failure_parts(w.ensemble)[int(w.part)],
            cost=lambda w: costs.failures(int(w.size), failure_parts(w.ensemble)[int(w.part)]),
        ),
    shell:
        RUN


rule cascades:
    """Let the highest-loaded link of independent networks fail, and follow the overloads."""
    output:
        NETWORKS + "cascades-{key}.npz",
    log:
        NETWORKS_LOG + "cascades-{key}.log",
    resources:
        mem_mb=memory,
        runtime=minutes,
    params:
        job=on_ensemble(
            "cascades.py",
            ["transport.cascades"],
            count=transport.cascades.networks,
            shares=transport.cascades.backup_shares,
            cost=lambda w: costs.cascades(int(w.size), transport.cascades.networks),
        ),
    shell:
        RUN


rule census:
    """Draw networks with no condition, and count their links and those with a finite c_b."""
    output:
        NETWORKS + "census-{key}.npz",
    log:
        NETWORKS_LOG + "census-{key}.log",
    resources:
        mem_mb=memory,
        runtime=minutes,
    params:
        job=on_ensemble(
            "census.py",
            ["transport.census"],
            count=lambda w: CENSUS[w.ensemble],
            cost=lambda w: costs.census(int(w.size), w.ensemble, CENSUS[w.ensemble]),
        ),
    shell:
        RUN


rule cold_chains:
    """Run short chains with no window at a positive temperature, towards the smallest c_b."""
    output:
        NETWORKS + "cold_chains-T{temperature}-{key}.npz",
    log:
        NETWORKS_LOG + "cold_chains-T{temperature}-{key}.log",
    resources:
        mem_mb=memory,
        runtime=minutes,
    params:
        job=tempered("transport.cold", cold_starts, transport.cold.sweeps, repeats=1),
    shell:
        RUN


rule equilibration_chains:
    """Run chains with no window at a negative temperature, from three kinds of start."""
    output:
        NETWORKS + "equilibration_chains-T{temperature}-{key}.npz",
    log:
        NETWORKS_LOG + "equilibration_chains-T{temperature}-{key}.log",
    resources:
        mem_mb=memory,
        runtime=minutes,
    params:
        job=tempered(
            "transport.equilibration",
            lambda w: ["typical", "complete", "bottleneck"],
            transport.equilibration.sweeps,
            transport.equilibration.repeats,
        ),
    shell:
        RUN


rule split_chains:
    """Run the split model, a control for the spatial tail, up or down in the size of a side."""
    output:
        NETWORKS + "split_chains-{direction}{sweeps}-{key}.npz",
    log:
        NETWORKS_LOG + "split_chains-{direction}{sweeps}-{key}.log",
    wildcard_constraints:
        direction="up|down",
    resources:
        mem_mb=memory,
        runtime=minutes,
    params:
        job=on_ensemble(
            "split.py",
            ["transport.split"],
            repeats=transport.split.repeats,
            cost=lambda w: costs.split(int(w.size), int(w.sweeps), transport.split.repeats),
        ),
    shell:
        RUN


def split_chains(direction, sweeps):
    return result_of(
        rules.split_chains, ensemble="spatial", size=SIZES[-1], direction=direction, sweeps=sweeps
    )


rule example_networks:
    """Fig. 1: draw one connected network of each ensemble."""
    output:
        "results/tables/example_networks-{key}.npz",
    log:
        "results/logs/example_networks-{key}.log",
    localrule: True
    params:
        job=table(
            "netres.transport.tables.fig1:table",
            seed=SEED,
            size=transport.drawn_size,
            ensembles=PARAMETERS,
            reads=map(ensemble_code, ENSEMBLES),
            uses=["transport.drawn_size", *expand("ensembles.{name}", name=ENSEMBLES)],
        ),
    shell:
        RUN


rule full_backup:
    """Fig. 2: set each network's c_b beside its largest rise in load over all failures."""
    input:
        failures=failures_of("small_world"),
    output:
        "results/tables/full_backup-{key}.npz",
    log:
        "results/logs/full_backup-{key}.log",
    localrule: True
    params:
        job=table("netres.transport.tables.fig2:table"),
    shell:
        RUN


rule full_backup_by_ensemble:
    """List the statistics of Fig. 2 for all three ensembles."""
    input:
        **{name: failures_of(name) for name in ENSEMBLES},
    output:
        "results/tables/full_backup_by_ensemble-{key}.npz",
    log:
        "results/logs/full_backup_by_ensemble-{key}.log",
    localrule: True
    params:
        job=table("netres.transport.tables.fig2:summaries"),
    shell:
        RUN


rule cascade_probability:
    """Fig. 3: count the networks that a cascade breaks, by size and share of backup."""
    input:
        cascades=result_of(rules.cascades, ensemble="small_world", size=transport.cascades.sizes),
    output:
        "results/tables/cascade_probability-{key}.npz",
    log:
        "results/logs/cascade_probability-{key}.log",
    localrule: True
    params:
        job=table("netres.transport.tables.fig3:table"),
    shell:
        RUN


rule density:
    """Figs. 4, 6 and 7: list P(c_b) for each size, and fit an exponential to the largest one's tail."""
    input:
        glued=distribution(
            lambda w: w.ensemble, lambda w: SIZES[-1:] if w.ensemble == EITHER_END else SIZES
        ),
    output:
        "results/tables/density-{ensemble}-{key}.npz",
    log:
        "results/logs/density-{ensemble}-{key}.log",
    localrule: True
    params:
        job=table(
            "netres.transport.tables.density:table",
            parameters=lambda w: PARAMETERS[stands_for(w.ensemble)],
            tail_from=lambda w: getattr(transport.tail_from, stands_for(w.ensemble)),
            uses=lambda w: ["sizes", f"transport.tail_from.{stands_for(w.ensemble)}"],
        ),
    shell:
        RUN


rule spatial_control:
    """Beyond the paper: set the split model's long and short chains beside Fig. 7's tail."""
    input:
        density=result_of(rules.density, ensemble="spatial"),
        climbs=split_chains("up", transport.split.sweeps),
        descent=split_chains("down", transport.split.sweeps[-1]),
    output:
        "results/tables/spatial_control-{key}.npz",
    log:
        "results/logs/spatial_control-{key}.log",
    localrule: True
    params:
        job=table("netres.transport.tables.fig7_control:table"),
    shell:
        RUN


rule least_resilient:
    """Fig. 5: take the small world with the highest c_b that a chain found, and its loads."""
    input:
        glued=distribution("small_world", SIZES[-1]),
    output:
        "results/tables/least_resilient-{key}.npz",
    log:
        "results/logs/least_resilient-{key}.log",
    localrule: True
    params:
        job=table("netres.transport.tables.fig5:table", uses=["sizes"]),
    shell:
        RUN


rule extrapolate:
    """Fig. 8: turn each size's P(c_b) into the rate function −ln P/N, and fit its limit for large N."""
    input:
        glued=distribution(lambda w: w.ensemble, glued_sizes),
    output:
        "results/tables/extrapolate-{ensemble}-{key}.npz",
    log:
        "results/logs/extrapolate-{ensemble}-{key}.log",
    localrule: True
    params:
        job=table(
            "netres.transport.tables.rates:table",
            parameters=lambda w: PARAMETERS[w.ensemble],
            at=transport.rates.at,
            inset=transport.rates.inset,
            uses=["sizes", "transport.rates"],
        ),
    shell:
        RUN


rule rate_functions:
    """Beyond the paper: join the rate functions of all three ensembles."""
    input:
        rates=result_of(rules.extrapolate, ensemble=ENSEMBLES),
    output:
        "results/tables/rate_functions-{key}.npz",
    log:
        "results/logs/rate_functions-{key}.log",
    localrule: True
    params:
        job=table("netres.transport.tables.rates:joined"),
    shell:
        RUN


rule backup_by_links:
    """Fig. 9: average c_b over the sampled networks with each number of links."""
    input:
        erdos_renyi=distribution("erdos_renyi", SIZES[-1]),
        spatial=distribution("spatial", SIZES[-1]),
    output:
        "results/tables/backup_by_links-{key}.npz",
    log:
        "results/logs/backup_by_links-{key}.log",
    localrule: True
    params:
        job=table("netres.transport.tables.fig9:table", uses=["sizes"]),
    shell:
        RUN


rule diameter_by_backup:
    """Fig. 10: average the diameter over the sampled networks in each bin of c_b."""
    input:
        small_world=distribution("small_world", SIZES[-1]),
        erdos_renyi=distribution("erdos_renyi", SIZES[-1]),
        spatial=distribution("spatial", SIZES[-1]),
        cold=result_of(
            rules.cold_chains,
            ensemble=ENSEMBLES,
            size=SIZES[-1],
            temperature=transport.cold.temperatures,
        ),
    output:
        "results/tables/diameter_by_backup-{key}.npz",
    log:
        "results/logs/diameter_by_backup-{key}.log",
    localrule: True
    params:
        job=table("netres.transport.tables.fig10:table", uses=["sizes"]),
    shell:
        RUN


rule connected_shares:
    """List the connected share and the mean degree of each ensemble and size."""
    input:
        counts=result_of(rules.census, ensemble=ENSEMBLES, size=SIZES),
    output:
        "results/tables/connected_shares-{key}.npz",
    log:
        "results/logs/connected_shares-{key}.log",
    localrule: True
    params:
        job=table("netres.transport.tables.census:table", uses=["sizes"]),
    shell:
        RUN


rule typical_backup:
    """Find the typical c_b in the independent draws, and the power of N with which it grows."""
    input:
        draws=all_draws,
    output:
        "results/tables/typical_backup-{key}.npz",
    log:
        "results/logs/typical_backup-{key}.log",
    localrule: True
    params:
        job=table(
            "netres.transport.tables.typical:table",
            uses=["sizes", "sampling.draws", "transport.typical"],
        ),
    shell:
        RUN


rule rung_statistics:
    """List every rung's window, length and effective samples."""
    input:
        glued=lambda w: [
            result(rules.glue, model=name, size=size, seed=SEED)
            for (name, size), each in studies.items()
            if stands_for(name) in ENSEMBLES and each.is_glued
        ],
    output:
        "results/tables/rung_statistics-{key}.npz",
    log:
        "results/logs/rung_statistics-{key}.log",
    localrule: True
    params:
        job=table("netres.transport.tables.rungs:table", uses=["sizes"]),
    shell:
        RUN


rule equilibration:
    """Repeat the paper's test of equilibration: where does each start end up?"""
    input:
        chains=result_of(
            rules.equilibration_chains,
            ensemble="erdos_renyi",
            size=transport.equilibration.size,
            temperature=transport.equilibration.temperatures,
        ),
    output:
        "results/tables/equilibration-{key}.npz",
    log:
        "results/logs/equilibration-{key}.log",
    localrule: True
    params:
        job=table("netres.transport.tables.equilibration:table"),
    shell:
        RUN


FIGURES |= {
    "fig1": (result_of(rules.example_networks), "fig1"),
    "fig2": (result_of(rules.full_backup), "fig2"),
    "fig3": (result_of(rules.cascade_probability), "fig3"),
    "fig4": (result_of(rules.density, ensemble="small_world"), "density"),
    "fig5": (result_of(rules.least_resilient), "fig5"),
    "fig6": (result_of(rules.density, ensemble="erdos_renyi"), "density"),
    "fig7": (result_of(rules.density, ensemble="spatial"), "density"),
    "fig7_control": (result_of(rules.spatial_control), "fig7_control"),
    "fig8": (result_of(rules.extrapolate, ensemble="small_world"), "fig8"),
    "fig9": (result_of(rules.backup_by_links), "fig9"),
    "fig10": (result_of(rules.diameter_by_backup), "fig10"),
    "rate_functions": (result_of(rules.rate_functions), "rate_functions"),
}
TABLES |= {
    "tables/census": result_of(rules.connected_shares),
    "tables/full_backup": result_of(rules.full_backup_by_ensemble),
    "tables/either_end": result_of(rules.density, ensemble=EITHER_END),
    "tables/rungs": result_of(rules.rung_statistics),
    "tables/typical": result_of(rules.typical_backup),
    "tables/equilibration": result_of(rules.equilibration),
}


rule transport_claims:
    """Measure each claim of the transport paper, in the tables of its figures and its text."""
    input:
        **{name: shown for name, (shown, _) in FIGURES.items()},
        **{name.removeprefix("tables/"): shown for name, shown in TABLES.items()},
    output:
        "results/tables/transport_claims-{key}.npz",
    log:
        "results/logs/transport_claims-{key}.log",
    localrule: True
    params:
        job=table("netres.transport.tables.claims:table", ensembles=PARAMETERS),
    shell:
        RUN
