"""Draw networks with no condition, and count their links and the connected ones."""

from netres.pipeline.job import running
from netres.graphs.ensembles import named_ensemble
from netres.transport.experiments import census

with running(snakemake) as job:
    ensemble = named_ensemble(job.params["ensemble"], job.params["size"], job.params["parameters"])
    job.save(census(ensemble, *job.pick("seed", "networks", "engine").values()))
