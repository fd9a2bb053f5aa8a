"""Run one rung: a temperature in an umbrella window, with a chain from each pilot."""

from netres.pipeline.job import running
from netres.rare import stages
from netres.rare.effort.lengths import Budget, Pace

with running(snakemake) as job:
    place, is_further_round = job.pick("side", "index"), "allocation" in job.inputs
    allotted = stages.allotted_to(job.load("allocation"), **place) if is_further_round else 0
    if is_further_round and not allotted:
        job.save(job.load("earlier"))
    else:
        with job.checkpoint(keep=True) as checkpoint:
            rung = stages.rung(
                job.model(),
                job.params["seed"],
                ladder=job.load("ladder"),
                pilots=job.load("pilots"),
                **place,
                pace=Pace(**job.params["pace"]),
                budget=Budget(**job.params["budget"]),
                allotted=allotted,
                checkpoint=checkpoint,
            )
            job.save(rung)
