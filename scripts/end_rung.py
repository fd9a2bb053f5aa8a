"""Finish one tail, if its ladder has stopped short."""

from netres.pipeline.job import running
from netres.rare import stages
from netres.rare.effort.target import allotted
from netres.rare.rungs.rung import Budget, Pace

with running(snakemake) as job:
    inputs = {name: job.load(name) for name in ("draws", "ladder", "rungs")}
    pace, budget = Pace(**job.params["pace"]), Budget(**job.params["budget"])
    allocation = job.load("allocation") if "allocation" in job.inputs else None
    budget = allotted(budget, allocation, job.params["side"])
    with job.checkpoint(keep=True) as checkpoint:
        params = {"pace": pace, "budget": budget, **job.pick("seed", "side")}
        job.save(stages.end_rung(job.model(), **inputs, **params, checkpoint=checkpoint))
