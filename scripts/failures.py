"""For Fig. 2: the loss of every link in turn, in independent networks."""

from netres.graphs.ensembles import named_ensemble
from netres.pipeline.job import Job
from netres.transport.experiments import every_failure


def main(job: Job) -> None:
    ensemble = named_ensemble(job.params["ensemble"], job.params["size"], job.params["parameters"])
    with job.checkpoint() as checkpoint:
        job.save(
            every_failure(ensemble, **job.pick("seed", "part", "count"), checkpoint=checkpoint)
        )
