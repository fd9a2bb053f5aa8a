"""Choose each rung's window and first temperature from what the pilots found."""

from netres.pipeline.job import Job
from netres.rare import stages


def main(job: Job) -> None:
    job.save(stages.ladder(job.load("draws"), job.load("pilots"), job.params["rungs"]))
