"""Grow and measure batches of networks."""

from netres.common.checkpoint import checkpointed
from netres.growth.batches import Batch
from netres.growth.sampling import grow_batches
from netres.pipeline.job import Job, run


def main(job: Job) -> None:
    batches = [Batch.from_json(fields) for fields in job.params["batches"]]
    with checkpointed(job.output.parents[1] / "checkpoints" / job.output.name) as checkpoint:
        job.save(grow_batches(batches, job.params["seed"], checkpoint))
        checkpoint.path.unlink(missing_ok=True)


if __name__ == "__main__":
    run(main)
