"""The ensembles that the config's `growth` section asks for, cut into jobs of a similar cost."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import get_args

from netres.growth.batches import Batch, Control
from netres.growth.model import Attachment, Model
from netres.growth.settings import GrowthSettings, OneEnsemble
from netres.pipeline.growth_costs import batch_seconds

MOST_JOBS = 500
"""Per ensemble. A larger one gets longer jobs."""


def growth_jobs(growth: GrowthSettings) -> dict[str, list[Batch]]:
    """Each job's batches, by a name that describes the first of them."""
    return _named_jobs(list(_ensembles(growth)), growth.job_seconds)


def other_attachment_jobs(growth: GrowthSettings) -> dict[str, list[Batch]]:
    """What the claims need of the attachment that the figures do not show.

    That is not the whole sweep, and no scaling: with 2-cycles, 1,600 nodes take too long.
    """
    sweep, structure = growth.sweep, growth.structure
    changes = {
        "attachment": _other(growth.attachment),
        "histogram": growth.histogram.model_copy(
            update={"beta": growth.histogram.other_attachment_beta}
        ),
        "sweep": sweep.model_copy(
            update={
                "betas": sorted({sweep.betas[0], sweep.betas[-1]}),
                "weighted_betas": sweep.weighted_betas[:1],
            }
        ),
        "structure": structure.model_copy(
            update={
                "sizes": [size for size in structure.sizes if size < structure.size],
                "betas": structure.betas[-1:],
            }
        ),
    }
    ensembles = _ensembles(growth.model_copy(update=changes))
    left_out = ("strengths", "scaling", *get_args(Control))
    wanted = [batch for batch in ensembles if batch.study not in left_out]
    return _named_jobs(wanted, growth.job_seconds)


def _other(attachment: Attachment) -> Attachment:
    return "paired" if attachment == "distinct" else "distinct"


def _named_jobs(ensembles: list[Batch], job_seconds: float) -> dict[str, list[Batch]]:
    jobs = {}
    for batches in _packed(ensembles, job_seconds):
        first, model = batches[0], batches[0].model
        kind = f"{first.study}-{model.links}-{model.attachment}-{model.rule}"
        jobs[f"{kind}-N{model.size}-beta{model.beta}-from{first.first}"] = batches
    return jobs


def step_model(growth: GrowthSettings) -> Model:
    return _model(growth, growth.step.size, growth.step.beta)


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
    yield Batch("sweep", replace(signed(sweep.size, 0.0), rule="unselected"), 0, sweep.networks)

    histogram = growth.histogram
    yield Batch("histogram", signed(histogram.size, histogram.beta), 0, histogram.networks)

    strengths = growth.strengths
    model = weighted(strengths.size, strengths.beta)
    other = replace(model, attachment=_other(growth.attachment))
    yield Batch("strengths", model, 0, strengths.networks)
    yield Batch("strengths", other, 0, strengths.other_attachment_networks)

    structure = growth.structure
    points = {(structure.size, beta) for beta in (structure.beta, *structure.betas)}
    points |= {(size, structure.beta) for size in structure.sizes}
    for size, beta in sorted(points):
        yield Batch("structure", weighted(size, beta), 0, structure.networks)

    scaling = growth.scaling
    for size in scaling.sizes:
        for model in with_null_rules(size, scaling.beta):
            yield Batch("scaling", model, 0, max(2, math.ceil(scaling.nodes / size)))

    rounded = growth.single_precision
    for model in (signed(histogram.size, beta) for beta in rounded.betas):
        yield Batch("plain_solver", model, 0, rounded.plain_networks)
        yield Batch("permuting_solver", model, 0, rounded.permuting_networks)

    def squared(section: OneEnsemble) -> Model:
        return replace(signed(section.size, section.beta), links="squared")

    yield Batch("squared_strengths", squared(strengths), 0, growth.squared.networks)
    yield Batch("squared_structure", squared(structure), 0, growth.squared.structure_networks)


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
