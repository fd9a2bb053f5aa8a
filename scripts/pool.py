"""Make one curve from the runs of several seeds."""

from netres.pipeline.job import running
from netres.rare.results.glued import Glued
from netres.rare.results.pooling import pool

with running(snakemake) as job:
    job.save(pool(list(map(Glued, job.load("runs"))), job.params["target_error"]))
