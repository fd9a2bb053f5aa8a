"""The paper's own algorithm: chains at a plain temperature, with no window, from chosen starts."""

from netres.pipeline.job import running
from netres.graphs.ensembles import named_ensemble
from netres.transport.tempered import tempered_chains

with running(snakemake) as job, job.checkpoint() as checkpoint:
    ensemble = named_ensemble(job.params["ensemble"], job.params["size"], job.params["parameters"])
    params = job.pick("seed", "engine", "temperature", "starts", "repeats", "blocks", "block")
    job.save(tempered_chains(ensemble, **params, checkpoint=checkpoint))
