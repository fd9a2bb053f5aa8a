"""Glue the draws and the converged rungs into one distribution."""

from netres.pipeline.job import Job
from netres.rare import stages


def main(job: Job) -> None:
    rungs = {side: job.load(side) for side in ("upper", "lower")}
    job.save(stages.glue(job.load("draws"), job.load("ladder"), rungs, job.load("ends")))
