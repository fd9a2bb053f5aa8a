"""Run the growth paper's control, in which links move and no node is added."""

from netres.growth.no_growth import control_and_random
from netres.pipeline.job import Job
from netres.storage import Stored


def main(job: Job) -> None:
    params = job.pick("seed", "size", "beta", "steps")
    with job.checkpoint() as checkpoint:
        job.save(Stored({}, control_and_random(**params, checkpoint=checkpoint)))
