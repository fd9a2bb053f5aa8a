"""For Fig. 3: whether a cascade breaks each of many independent networks, for each f_b."""

from netres.graphs.ensembles import named_ensemble
from netres.pipeline.job import Job
from netres.transport.experiments import breakdowns


def main(job: Job) -> None:
    ensemble = named_ensemble(job.params["ensemble"], job.params["size"], job.params["parameters"])
    with job.checkpoint() as checkpoint:
        job.save(breakdowns(ensemble, **job.pick("seed", "count", "shares"), checkpoint=checkpoint))
