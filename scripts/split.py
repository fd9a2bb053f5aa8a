"""Chains of the split model, the control beside Fig. 7."""

from netres.pipeline.job import running
from netres.graphs.ensembles import Spatial
from netres.transport.split_model import split_chains

with running(snakemake) as job:
    ensemble = Spatial(job.params["size"], **job.params["parameters"])
    params = job.pick("seed", "direction", "sweeps", "repeats")
    with job.checkpoint() as checkpoint:
        job.save(split_chains(ensemble, **params, checkpoint=checkpoint))
