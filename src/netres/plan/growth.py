"""The jobs behind the growth paper's figures and tables."""

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import asdict, replace
from functools import partial
from itertools import pairwise
from typing import get_args

from netres.growth.batches import Batch, Study
from netres.growth.model import Attachment, Model
from netres.growth.settings import GrowthSettings
from netres.pipeline.config import Config
from netres.plan.graph import Plan
from netres.plan.growth_costs import START_SECONDS, batch_megabytes, batch_seconds, control_seconds

BASE_MEGABYTES = 400
MOST_JOBS = 500
"""Per ensemble. A larger one gets longer jobs."""


def plan_growth(plan: Plan, config: Config) -> str:
    """Add them to the plan, and return the path of the table of measured claims."""
    growth = config.growth
    wanted = list(_ensembles(growth))
    grown = _plan_jobs(plan, config.seed, wanted, growth.job_seconds)
    control = plan.add(
        "move_links",
        f"no_growth-n{growth.no_growth.size}",
        {"seed": config.seed, **growth.no_growth.model_dump()},
        seconds=START_SECONDS + control_seconds(growth.no_growth),
    )
    fit = {"fit_degrees": [growth.fit_degrees.lowest, growth.fit_degrees.highest]}

    def table(name: str, *studies: Study, fits: bool = False, with_control: bool = False) -> str:
        inputs = {"networks": sorted({path for study in studies for path in grown[study]})}
        if with_control:
            inputs["control"] = [control]
        megabytes = BASE_MEGABYTES + 2 * sum(batch_megabytes(batch) for batch in wanted)
        return plan.add(
            "table",
            name,
            fit if fits else {},
            inputs,
            script=f"tables/{name}.py",
            seconds=2 + megabytes / 200,
            megabytes=megabytes,
        )

    step = {
        "seed": config.seed,
        "model": asdict(_model(growth, growth.step.size, growth.step.beta)),
    }
    plan.figure("growth_fig1", plan.table("growth_fig1", {}, step))
    plan.figure("growth_fig2", table("growth_fig2", "degrees", fits=True))
    plan.figure("growth_fig3", table("growth_fig3", "sweep"))
    plan.figure("growth_fig4", table("growth_fig4", "histogram", "strengths"))
    plan.figure("growth_fig5", table("growth_fig5", "strengths"))
    plan.figure("growth_scaling", table("growth_scaling", "scaling"))
    controls = table("growth_controls", "degrees", fits=True, with_control=True)
    plan.export("growth_controls", controls)
    plan.export("growth_subsets", table("growth_subsets", "sweep", fits=True))
    plan.export("growth_structure", table("growth_structure", "structure"))
    plan.export("growth_strength_readings", table("growth_strength_readings", "strengths"))
    return table("growth_claims", *get_args(Study), with_control=True)


def _model(growth: GrowthSettings, size: int, beta: float) -> Model:
    return Model(
        size,
        beta,
        attachment=growth.attachment,
        start_size=growth.start_size,
        patience=growth.patience,
    )


def _ensembles(growth: GrowthSettings) -> Iterator[Batch]:
    """Each ensemble as one batch."""
    signed = partial(_model, growth)

    def weighted(size: int, beta: float) -> Model:
        return replace(signed(size, beta), links="weighted")

    def with_null_rules(size: int, beta: float) -> list[Model]:
        free = signed(size, 0.0)
        return [signed(size, beta), replace(free, rule="acyclic"), replace(free, rule="unselected")]

    degrees = growth.degrees
    cutoff = replace(signed(degrees.size, 0.0), rule="cutoff", cutoff=degrees.cutoff)
    for model in (*with_null_rules(degrees.size, degrees.beta), cutoff):
        yield Batch("degrees", model, 0, degrees.networks)

    sweep = growth.sweep
    for make, betas in ((signed, sweep.betas), (weighted, sweep.weighted_betas)):
        yield from (Batch("sweep", make(sweep.size, beta), 0, sweep.networks) for beta in betas)

    histogram = growth.histogram
    yield Batch("histogram", signed(histogram.size, histogram.beta), 0, histogram.networks)

    strengths = growth.strengths
    model = weighted(strengths.size, strengths.beta)
    other: Attachment = "paired" if growth.attachment == "distinct" else "distinct"
    yield Batch("strengths", model, 0, strengths.networks)
    yield Batch(
        "strengths", replace(model, attachment=other), 0, strengths.other_attachment_networks
    )

    structure = growth.structure
    points = {(structure.size, beta) for beta in (structure.beta, *structure.betas)}
    points |= {(size, structure.beta) for size in structure.sizes}
    for size, beta in sorted(points):
        yield Batch("structure", weighted(size, beta), 0, structure.networks)

    scaling = growth.scaling
    for size in scaling.sizes:
        for model in with_null_rules(size, scaling.beta):
            yield Batch("scaling", model, 0, max(2, math.ceil(scaling.nodes / size)))


def _plan_jobs(
    plan: Plan, seed: int, ensembles: list[Batch], job_seconds: float
) -> dict[Study, set[str]]:
    """Returns the results that hold each study's networks."""
    grown: dict[Study, set[str]] = defaultdict(set)
    for batches in _packed(ensembles, job_seconds):
        first, model = batches[0], batches[0].model
        label = f"{first.study}-{model.links}-n{model.size}-beta{model.beta:g}-from{first.first}"
        path = plan.add(
            "grow",
            label if len(batches) == 1 else f"{label}-and{len(batches) - 1}more",
            {"seed": seed, "batches": [asdict(batch) for batch in batches]},
            seconds=START_SECONDS + sum(map(batch_seconds, batches)),
            megabytes=BASE_MEGABYTES + 4 * sum(map(batch_megabytes, batches)),
        )
        for batch in batches:
            grown[batch.study].add(path)
    return grown


def _packed(ensembles: list[Batch], job_seconds: float) -> Iterator[list[Batch]]:
    """Cut long ensembles into jobs, and pool those that would not be worth a cluster slot."""
    pool: list[Batch] = []
    for whole in ensembles:
        if jobs := min(round(batch_seconds(whole) / job_seconds), whole.count, MOST_JOBS):
            cuts = [whole.count * job // jobs for job in range(jobs + 1)]
            yield from ([replace(whole, first=a, count=b - a)] for a, b in pairwise(cuts))
            continue
        pool.append(whole)
        if sum(map(batch_seconds, pool)) >= job_seconds:
            yield pool
            pool = []
    if pool:
        yield pool
