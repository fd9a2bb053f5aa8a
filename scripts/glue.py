"""Glue the draws and the converged rungs into one distribution."""

from netres.pipeline.job import running
from netres.rare import stages

with running(snakemake) as job:
    rungs = {side: job.load(side) for side in ("upper", "lower")}
    job.save(stages.glue(job.load("draws"), job.load("ladder"), rungs, job.load("ends")))
