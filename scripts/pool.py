"""Make one curve from the runs of several seeds."""

from netres.pipeline.job import Job
from netres.rare.glued import Glued
from netres.rare.pooling import pool


def main(job: Job) -> None:
    job.save(pool(list(map(Glued, job.load("runs"))), job.params["target_error"]))
