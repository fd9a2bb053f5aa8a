"""Grow and measure batches of networks."""

from netres.growth.batches import Batch
from netres.growth.sampling import grow_batches
from netres.pipeline.job import Job
from netres.storage import Stored


def main(job: Job) -> None:
    batches = [Batch.from_json(fields) for fields in job.params["batches"]]
    with job.checkpoint() as checkpoint:
        job.save(Stored({}, grow_batches(batches, job.params["seed"], checkpoint)))
