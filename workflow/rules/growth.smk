# The growth paper: its simulations, and the table behind each of its figures.

from netres.pipeline import growth_costs
from netres.pipeline.growth_jobs import growth_jobs, other_attachment_jobs, step_model

growth = settings.growth
FIT_DEGREES = [growth.fit_degrees.lowest, growth.fit_degrees.highest]
RULES_OF_GROWTH = ["growth.start_size", "growth.attachment", "growth.patience"]
# Growth Fig. 4 shows the dense solver's rounding errors, so all x86-64 processors get one solver.
ONE_LAPACK = "OPENBLAS_CORETYPE=Nehalem "
try:
    SHOWN = growth_jobs(growth)  # each job's batches of networks, by its name
    BATCHES = SHOWN | other_attachment_jobs(growth)
    STEP = asdict(step_model(growth))
except NetresError as error:
    sys.exit(f"error: {error}")


def grown(*sections):
    """The jobs that grow the networks of those sections of the config."""
    jobs = [job for job in SHOWN if any(batch.study in sections for batch in SHOWN[job])]
    return result_of(rules.grow, batch=jobs)


def growth_table(module, *sections, **params):
    uses = [*RULES_OF_GROWTH, *(f"growth.{name}" for name in (*sections, *params))]
    return table(f"netres.growth.tables.{module}:table", uses=uses, **params)


rule grow:
    """Grow networks node by node, selecting for stability, and measure each."""
    output:
        "results/growth/grown-{batch}-{key}.npz",
    log:
        "results/logs/grow-{batch}-{key}.log",
    resources:
        mem_mb=memory,
        runtime=minutes,
    params:
        job=call(
            "grow.py",
            seed=SEED,
            batches=lambda w: [asdict(batch) for batch in BATCHES[w.batch]],
            cost=lambda w: growth_costs.grow(BATCHES[w.batch]),
        ),
    shell:
        ONE_LAPACK + RUN


rule move_links:
    """Run the control in which links move under the same selection, and no node is added."""
    output:
        "results/growth/no_growth-{key}.npz",
    log:
        "results/logs/move_links-{key}.log",
    resources:
        mem_mb=memory,
        runtime=minutes,
    params:
        job=call(
            "move_links.py",
            seed=SEED,
            **growth.no_growth.model_dump(),
            uses=["growth.no_growth"],
            cost=growth_costs.control(growth.no_growth),
        ),
    shell:
        RUN


rule growth_step:
    """Growth Fig. 1: grow one small network, and mark the links of its last node."""
    output:
        "results/tables/growth_step-{key}.npz",
    log:
        "results/logs/growth_step-{key}.log",
    localrule: True
    params:
        job=table(
            "netres.growth.tables.fig1:table",
            seed=SEED,
            grown=STEP,
            uses=[*RULES_OF_GROWTH, "growth.step"],
        ),
    shell:
        RUN


rule degree_distribution:
    """Growth Fig. 2: count the degrees, and fit power laws to them."""
    input:
        networks=grown("degrees"),
    output:
        "results/tables/degree_distribution-{key}.npz",
    log:
        "results/logs/degree_distribution-{key}.log",
    localrule: True
    params:
        job=growth_table("fig2", "degrees", fit_degrees=FIT_DEGREES),
    shell:
        RUN


rule degree_entropy:
    """Growth Fig. 3: take the entropy of the degrees at each β."""
    input:
        networks=grown("sweep"),
    output:
        "results/tables/degree_entropy-{key}.npz",
    log:
        "results/logs/degree_entropy-{key}.log",
    localrule: True
    params:
        job=growth_table("fig3", "sweep"),
    shell:
        RUN


rule eigenvalue_histogram:
    """Growth Fig. 4: bin the largest eigenvalue, for ±1 and for weighted links."""
    input:
        networks=grown("histogram", "strengths"),
    output:
        "results/tables/eigenvalue_histogram-{key}.npz",
    log:
        "results/logs/eigenvalue_histogram-{key}.log",
    localrule: True
    params:
        job=growth_table("fig4", "histogram", "strengths"),
    shell:
        RUN


rule link_strengths:
    """Growth Fig. 5: bin the link strengths of stable networks, and fit a power law to each sign."""
    input:
        networks=grown("strengths"),
    output:
        "results/tables/link_strengths-{key}.npz",
    log:
        "results/logs/link_strengths-{key}.log",
    localrule: True
    params:
        job=growth_table("fig5", "strengths"),
    shell:
        RUN


rule growth_scaling:
    """Beyond the paper: test on ever larger networks whether the degrees are scale-free."""
    input:
        networks=grown("scaling"),
    output:
        "results/tables/growth_scaling-{key}.npz",
    log:
        "results/logs/growth_scaling-{key}.log",
    localrule: True
    params:
        job=growth_table("scaling", "scaling"),
    shell:
        RUN


rule growth_controls:
    """Compare the degrees with those under other rules of acceptance, and without growth."""
    input:
        networks=grown("degrees"),
        control=result_of(rules.move_links),
    output:
        "results/tables/growth_controls-{key}.npz",
    log:
        "results/logs/growth_controls-{key}.log",
    localrule: True
    params:
        job=growth_table("controls", "degrees", fit_degrees=FIT_DEGREES),
    shell:
        RUN


rule growth_subsets:
    """List the shares and degree fits of the stable and the unstable networks at each β."""
    input:
        networks=grown("sweep"),
    output:
        "results/tables/growth_subsets-{key}.npz",
    log:
        "results/logs/growth_subsets-{key}.log",
    localrule: True
    params:
        job=growth_table("subsets", "sweep", fit_degrees=FIT_DEGREES),
    shell:
        RUN


rule growth_structure:
    """Compare clustering and path lengths with those of two kinds of random graph."""
    input:
        networks=grown("structure"),
    output:
        "results/tables/growth_structure-{key}.npz",
    log:
        "results/logs/growth_structure-{key}.log",
    localrule: True
    params:
        job=growth_table("structure", "structure"),
    shell:
        RUN


rule growth_strength_readings:
    """Fit the exponents of growth Fig. 5 under each reading of its caption."""
    input:
        networks=grown("strengths"),
    output:
        "results/tables/growth_strength_readings-{key}.npz",
    log:
        "results/logs/growth_strength_readings-{key}.log",
    localrule: True
    params:
        job=growth_table("strength_readings", "strengths"),
    shell:
        RUN


rule growth_claims:
    """Measure each claim of the growth paper, under each reading of its text."""
    input:
        networks=result_of(rules.grow, batch=list(BATCHES)),
        control=result_of(rules.move_links),
    output:
        "results/tables/growth_claims-{key}.npz",
    log:
        "results/logs/growth_claims-{key}.log",
    localrule: True
    params:
        job=growth_table(
            "claims", "degrees", "sweep", "histogram", "strengths", "structure", "scaling"
        ),
    shell:
        RUN


FIGURES |= {
    "growth_fig1": (result_of(rules.growth_step), "growth_fig1"),
    "growth_fig2": (result_of(rules.degree_distribution), "growth_fig2"),
    "growth_fig3": (result_of(rules.degree_entropy), "growth_fig3"),
    "growth_fig4": (result_of(rules.eigenvalue_histogram), "growth_fig4"),
    "growth_fig5": (result_of(rules.link_strengths), "growth_fig5"),
    "growth_scaling": (result_of(rules.growth_scaling), "growth_scaling"),
}
TABLES |= {
    "tables/growth_controls": result_of(rules.growth_controls),
    "tables/growth_subsets": result_of(rules.growth_subsets),
    "tables/growth_structure": result_of(rules.growth_structure),
    "tables/growth_strength_readings": result_of(rules.growth_strength_readings),
}
