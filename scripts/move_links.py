"""Run the growth paper's control, in which links move and no node is added."""

from netres.pipeline.job import running
from netres.growth.no_growth import control_and_random
from netres.storage import Stored

with running(snakemake) as job, job.checkpoint() as checkpoint:
    params = job.pick("seed", "size", "beta", "steps")
    job.save(Stored({}, control_and_random(**params, checkpoint=checkpoint)))
