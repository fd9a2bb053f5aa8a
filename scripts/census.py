"""Draw networks with no condition, and count their links and the connected ones."""

from netres.graphs.ensembles import named_ensemble
from netres.pipeline.job import Job
from netres.transport.experiments import census


def main(job: Job) -> None:
    ensemble = named_ensemble(job.params["ensemble"], job.params["size"], job.params["parameters"])
    job.save(census(ensemble, **job.pick("seed", "count")))
