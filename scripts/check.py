"""Test a model's move against its draws."""

from netres.pipeline.job import Job
from netres.rare import stages


def main(job: Job) -> None:
    with job.checkpoint() as checkpoint:
        job.save(stages.check(job.model(), job.params["seed"], checkpoint))
