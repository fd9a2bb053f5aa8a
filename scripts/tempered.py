"""The paper's own algorithm: chains at a plain temperature, with no window, from chosen starts."""

from netres.graphs.ensembles import named_ensemble
from netres.pipeline.job import Job
from netres.transport.tempered import tempered_chains


def main(job: Job) -> None:
    ensemble = named_ensemble(job.params["ensemble"], job.params["size"], job.params["parameters"])
    params = job.pick("seed", "engine", "temperature", "starts", "repeats", "blocks", "block")
    with job.checkpoint() as checkpoint:
        job.save(tempered_chains(ensemble, **params, checkpoint=checkpoint))
