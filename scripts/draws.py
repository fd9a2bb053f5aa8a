"""Simple sampling: independent states, and their records."""

from netres.pipeline.job import Job
from netres.rare import stages


def main(job: Job) -> None:
    with job.checkpoint() as checkpoint:
        params = job.pick("seed", "part", "count")
        job.save(stages.draws(job.model(), **params, checkpoint=checkpoint))
