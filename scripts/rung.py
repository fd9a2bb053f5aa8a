"""Run one rung: a temperature in an umbrella window, with a chain from each pilot."""

from netres.pipeline.job import running
from netres.rare import stages
from netres.rare.effort.target import allotted
from netres.rare.rungs.rung import Budget, Pace

with running(snakemake) as job:
    allocation = job.load("allocation") if "allocation" in job.inputs else None
    budget = allotted(Budget(**job.params["budget"]), allocation, **job.pick("side", "index"))
    with job.checkpoint(keep=True) as checkpoint:
        rung = stages.rung(
            job.model(),
            ladder=job.load("ladder"),
            pilots=job.load("pilots"),
            pace=Pace(**job.params["pace"]),
            budget=budget,
            checkpoint=checkpoint,
            **job.pick("seed", "side", "index"),
        )
        job.save(rung)
