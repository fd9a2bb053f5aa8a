"""For Fig. 3: whether a cascade breaks each of many independent networks, for each f_b."""

from netres.pipeline.job import running
from netres.graphs.ensembles import named_ensemble
from netres.transport.experiments import breakdowns

with running(snakemake) as job, job.checkpoint() as checkpoint:
    ensemble = named_ensemble(job.params["ensemble"], job.params["size"], job.params["parameters"])
    seed, count, shares = job.pick("seed", "networks", "shares").values()
    job.save(breakdowns(ensemble, seed, count, shares, checkpoint, job.params["engine"]))
