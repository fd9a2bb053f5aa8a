"""Explore both tails, from below or from above."""

from netres.pipeline.job import Job
from netres.rare import stages


def main(job: Job) -> None:
    with job.checkpoint() as checkpoint:
        params, checks = job.pick("seed", "origin", "depths", "block"), job.load("checks")
        job.save(stages.pilot(job.model(), **params, checks=checks, checkpoint=checkpoint))
