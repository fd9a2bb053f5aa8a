"""Runs of the split model on one fixed set of positions, a control beside Fig. 7."""

from netres.pipeline.job import running
from netres.graphs.ensembles import Spatial
from netres.transport.split_fixed import fixed_chains

with running(snakemake) as job, job.checkpoint() as checkpoint:
    ensemble = Spatial(job.params["size"], **job.params["parameters"])
    given = job.pick("seed", "positions", "sweeps", "repeats")
    job.save(fixed_chains(ensemble, **given, checkpoint=checkpoint))
