"""Explore both tails, from below or from above."""

from netres.pipeline.job import running
from netres.rare import stages

with running(snakemake) as job, job.checkpoint() as checkpoint:
    params, checks = job.pick("seed", "origin", "depths", "steps"), job.load("checks")
    job.save(stages.pilot(job.model(), **params, checks=checks, checkpoint=checkpoint))
