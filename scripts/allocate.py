"""Share out the further steps that a target error calls for."""

from netres.pipeline.job import running
from netres.rare.effort.allocation import allocate
from netres.rare.effort.target import Target
from netres.rare.results.glued import Glued

with running(snakemake) as job:
    latest, first = Glued(job.load("latest")), Glued(job.load("first"))
    job.save(allocate(latest, Target(**job.params["target"]), first))
