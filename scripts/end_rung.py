"""Finish one tail, if its ladder has stopped short."""

from netres.pipeline.job import running
from netres.rare import stages
from netres.rare.effort.lengths import Budget, Pace

with running(snakemake) as job:
    side, is_further_round = job.params["side"], "allocation" in job.inputs
    allotted = stages.allotted_to(job.load("allocation"), side) if is_further_round else 0
    if is_further_round and not allotted:
        job.save(job.load("earlier"))
    else:
        with job.checkpoint(keep=True) as checkpoint:
            end = stages.end_rung(
                job.model(),
                job.params["seed"],
                **{name: job.load(name) for name in ("draws", "ladder", "rungs")},
                side=side,
                pace=Pace(**job.params["pace"]),
                budget=Budget(**job.params["budget"]),
                allotted=allotted,
                checkpoint=checkpoint,
            )
            job.save(end)
