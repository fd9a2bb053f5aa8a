"""Finish one tail, if its ladder has stopped short."""

from netres.pipeline.job import Job
from netres.rare import stages
from netres.rare.rung import Budget, Pace


def main(job: Job) -> None:
    inputs = {name: job.load(name) for name in ("draws", "ladder", "rungs")}
    pace, budget = Pace(**job.params["pace"]), Budget(**job.params["budget"])
    with job.checkpoint() as checkpoint:
        params = {"pace": pace, "budget": budget, **job.pick("seed", "side")}
        job.save(stages.end_rung(job.model(), **inputs, **params, checkpoint=checkpoint))
