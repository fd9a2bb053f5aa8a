# The growth paper: its simulations, its figures and its tables.

from netres.common.sources import digest
from netres.pipeline import growth_costs
from netres.pipeline.growth_jobs import growth_jobs, other_attachment_jobs, step_model

GROWTH_FIGURES = expand("growth_fig{n}", n=range(1, 6))
GROWTH_FIGURES += ["growth_scaling", "growth_single_precision", "growth_squared"]
GROWTH_TABLES = expand("growth_{name}", name="controls subsets structure strength_readings".split())
GROWTH_TABLES += ["growth_measures"]
GROWTH, growth = "Growth paper", settings.growth
FIT_DEGREES = [growth.fit_degrees.lowest, growth.fit_degrees.highest]
GROWN = keyed("growth", GROWTH_CODE)
NO_GROWTH = keyed("no_growth", GROWTH_CODE, growth.no_growth.model_dump())


def with_keys(jobs):
    """Return each job's batches of networks, by a name that ends in a hash of them."""
    return {f"{name}-{digest([*map(asdict, job)])}": job for name, job in jobs.items()}


with one_line_errors():
    SHOWN = with_keys(growth_jobs(growth))
    BATCHES = SHOWN | with_keys(other_attachment_jobs(growth))
    STEP = asdict(step_model(growth))


def grown(*sections):
    """Return the results that hold the networks of those sections of the config."""
    jobs = [job for job in SHOWN if any(batch.study in sections for batch in SHOWN[job])]
    return results(f"{GROWN}/{{batch}}.npz", batch=jobs)


rule grow:
    """Grow networks node by node, selecting for stability, and measure each."""
    output:
        f"results/{GROWN}/{{batch}}.npz",
    log:
        f"results/logs/{GROWN}/{{batch}}.log",
    benchmark:
        f"results/benchmarks/{GROWN}/{{batch}}.tsv"
    resources:
        **limits(lambda w: growth_costs.grow(BATCHES[w.batch])),
    params:
        sources=GROWTH_CODE,
        seed=SEED,
        batches=lambda w: [asdict(batch) for batch in BATCHES[w.batch]],
    script:
        "../../scripts/grow.py"


rule move_links:
    """Run the control in which links move under the same selection, and no node is added."""
    output:
        f"results/{NO_GROWTH}/control.npz",
    log:
        f"results/logs/{NO_GROWTH}/control.log",
    benchmark:
        f"results/benchmarks/{NO_GROWTH}/control.tsv"
    resources:
        **limits(lambda w: growth_costs.control(growth.no_growth)),
    params:
        **growth.no_growth.model_dump(),
        sources=GROWTH_CODE,
        seed=SEED,
    script:
        "../../scripts/move_links.py"


rule growth_fig1:
    """Growth Fig. 1: grow one small network, and mark the links of its last node."""
    input:
        **SETTINGS,
    output:
        figure=report(
            "figures/growth_fig1.pdf", caption="../report/growth_fig1.rst", category=GROWTH
        ),
        table="figures/growth_fig1.csv",
    log:
        "results/logs/growth_fig1.log",
    localrule: True
    params:
        function="netres.growth.tables.fig1:table",
        seed=SEED,
        grown=STEP,
        labels=labels("growth"),
    script:
        "../../scripts/show/table.py"


rule growth_fig2:
    """Growth Fig. 2: count the degrees, and fit power laws to them."""
    input:
        **SETTINGS,
        networks=grown("degrees"),
    output:
        figure=report(
            "figures/growth_fig2.pdf", caption="../report/growth_fig2.rst", category=GROWTH
        ),
        table="figures/growth_fig2.csv",
    log:
        "results/logs/growth_fig2.log",
    localrule: True
    params:
        function="netres.growth.tables.fig2:table",
        fit_degrees=FIT_DEGREES,
        labels=labels("growth"),
    script:
        "../../scripts/show/table.py"


rule growth_fig3:
    """Growth Fig. 3: take the entropy of the degrees at each β."""
    input:
        **SETTINGS,
        networks=grown("sweep"),
    output:
        figure=report(
            "figures/growth_fig3.pdf", caption="../report/growth_fig3.rst", category=GROWTH
        ),
        table="figures/growth_fig3.csv",
    log:
        "results/logs/growth_fig3.log",
    localrule: True
    params:
        function="netres.growth.tables.fig3:table",
        labels=labels("growth"),
    script:
        "../../scripts/show/table.py"


rule growth_fig4:
    """Growth Fig. 4: bin the largest eigenvalue, for ±1 and for weighted links."""
    input:
        **SETTINGS,
        networks=grown("histogram", "strengths"),
    output:
        figure=report(
            "figures/growth_fig4.pdf", caption="../report/growth_fig4.rst", category=GROWTH
        ),
        table="figures/growth_fig4.csv",
    log:
        "results/logs/growth_fig4.log",
    localrule: True
    params:
        function="netres.growth.tables.fig4:table",
        labels=labels("growth"),
    script:
        "../../scripts/show/table.py"


rule growth_fig5:
    """Growth Fig. 5: bin the stable networks' link strengths, and fit a power law to each sign."""
    input:
        **SETTINGS,
        networks=grown("strengths"),
    output:
        figure=report(
            "figures/growth_fig5.pdf", caption="../report/growth_fig5.rst", category=GROWTH
        ),
        table="figures/growth_fig5.csv",
    log:
        "results/logs/growth_fig5.log",
    localrule: True
    params:
        function="netres.growth.tables.fig5:table",
        labels=labels("growth"),
    script:
        "../../scripts/show/table.py"


rule growth_scaling:
    """Beyond the paper: test on ever larger networks whether the degrees are scale-free."""
    input:
        **SETTINGS,
        networks=grown("scaling"),
    output:
        figure=report(
            "figures/growth_scaling.pdf", caption="../report/growth_scaling.rst", category=GROWTH
        ),
        table="figures/growth_scaling.csv",
    log:
        "results/logs/growth_scaling.log",
    localrule: True
    params:
        function="netres.growth.tables.scaling:table",
        fit_degrees=FIT_DEGREES,
        labels=labels("growth"),
    script:
        "../../scripts/show/table.py"


rule growth_single_precision:
    """A reading that we searched for: let a single-precision solver decide on each new node."""
    input:
        **SETTINGS,
        networks=grown("plain_solver", "permuting_solver", "sweep"),
    output:
        figure=report(
            "figures/growth_single_precision.pdf",
            caption="../report/growth_single_precision.rst",
            category=GROWTH,
        ),
        table="figures/growth_single_precision.csv",
    log:
        "results/logs/growth_single_precision.log",
    localrule: True
    params:
        function="netres.growth.tables.single_precision:table",
        fit_degrees=FIT_DEGREES,
        labels=labels("growth"),
    script:
        "../../scripts/show/table.py"


rule growth_squared:
    """A reading that we searched for: draw each strength as the square of a uniform number."""
    input:
        **SETTINGS,
        networks=grown("squared_strengths", "squared_structure"),
    output:
        figure=report(
            "figures/growth_squared.pdf", caption="../report/growth_squared.rst", category=GROWTH
        ),
        table="figures/growth_squared.csv",
    log:
        "results/logs/growth_squared.log",
    localrule: True
    params:
        function="netres.growth.tables.squared:table",
        labels=labels("growth"),
    script:
        "../../scripts/show/table.py"


rule growth_structure:
    """List results of the growth paper's text, in the table that the rule's function makes."""
    input:
        **SETTINGS,
        networks=grown("structure"),
    output:
        table=report("figures/tables/growth_structure.csv", **AS_TABLE),
    log:
        "results/logs/growth_structure.log",
    localrule: True
    params:
        function="netres.growth.tables.structure:table",
        labels=labels("growth"),
    script:
        "../../scripts/show/table.py"


# The degrees under other rules of acceptance, and without growth.
use rule growth_structure as growth_controls with:
    input:
        **SETTINGS,
        networks=grown("degrees"),
        control=f"results/{NO_GROWTH}/control.npz",
    output:
        table=report("figures/tables/growth_controls.csv", **AS_TABLE),
    log:
        "results/logs/growth_controls.log",
    params:
        function="netres.growth.tables.controls:table",
        fit_degrees=FIT_DEGREES,


# The shares and degree fits of the stable and the unstable networks at each β.
use rule growth_structure as growth_subsets with:
    input:
        **SETTINGS,
        networks=grown("sweep"),
    output:
        table=report("figures/tables/growth_subsets.csv", **AS_TABLE),
    log:
        "results/logs/growth_subsets.log",
    params:
        function="netres.growth.tables.subsets:table",
        fit_degrees=FIT_DEGREES,


# The exponents of growth Fig. 5 under each reading of its caption.
use rule growth_structure as growth_strength_readings with:
    input:
        **SETTINGS,
        networks=grown("strengths"),
    output:
        table=report("figures/tables/growth_strength_readings.csv", **AS_TABLE),
    log:
        "results/logs/growth_strength_readings.log",
    params:
        function="netres.growth.tables.strength_readings:table",


# The number behind each claim of the growth paper, under each reading.
use rule growth_structure as growth_measures with:
    input:
        **SETTINGS,
        networks=results(f"{GROWN}/{{batch}}.npz", batch=BATCHES),
        control=f"results/{NO_GROWTH}/control.npz",
    output:
        table=report("figures/tables/growth_measures.csv", **AS_TABLE),
    log:
        "results/logs/growth_measures.log",
    params:
        function="netres.growth.claims:table",
