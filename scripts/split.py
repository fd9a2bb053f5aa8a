"""Chains of the split model, the control beside Fig. 7."""

from netres.graphs.ensembles import Spatial
from netres.pipeline.job import Job
from netres.transport.split_model import split_chains


def main(job: Job) -> None:
    ensemble = Spatial(job.params["size"], **job.params["parameters"])
    params = job.pick("seed", "direction", "sweeps", "repeats")
    with job.checkpoint() as checkpoint:
        job.save(split_chains(ensemble, **params, checkpoint=checkpoint))
