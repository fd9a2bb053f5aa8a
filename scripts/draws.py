"""Simple sampling: independent states, and their records."""

from netres.pipeline.job import running
from netres.rare import stages

with running(snakemake) as job, job.checkpoint() as checkpoint:
    seed, part, count = job.pick("seed", "part", "networks").values()
    job.save(stages.draws(job.model(), seed, part, count, checkpoint))
