"""Test a model's move against its draws."""

from netres.pipeline.job import running
from netres.rare import stages

with running(snakemake) as job, job.checkpoint() as checkpoint:
    job.save(stages.check(job.model(), job.params["seed"], checkpoint))
