"""For Fig. 2: the loss of every link in turn, in independent networks."""

from netres.pipeline.job import running
from netres.graphs.ensembles import named_ensemble
from netres.transport.experiments import every_failure

with running(snakemake) as job, job.checkpoint() as checkpoint:
    ensemble = named_ensemble(job.params["ensemble"], job.params["size"], job.params["parameters"])
    seed, part, count = job.pick("seed", "part", "networks").values()
    job.save(every_failure(ensemble, seed, part, count, checkpoint, job.params["engine"]))
