"""Share out the further steps that a target error calls for."""

from netres.pipeline.job import running
from netres.rare.allocation import allocate
from netres.rare.glued import Glued
from netres.rare.target import Target

with running(snakemake) as job:
    latest, first = Glued(job.load("latest")), Glued(job.load("first"))
    job.save(allocate(latest, Target(**job.params["target"]), first))
