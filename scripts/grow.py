"""Grow and measure batches of networks."""

import os

# Growth Fig. 4 shows the dense solver's rounding errors, so all x86-64 processors get one solver.
os.environ["OPENBLAS_CORETYPE"] = "Nehalem"

from netres.pipeline.job import running
from netres.growth.batches import Batch
from netres.growth.sampling import grow_batches
from netres.storage import Stored

with running(snakemake) as job, job.checkpoint() as checkpoint:
    batches = [Batch.from_json(fields) for fields in job.params["batches"]]
    job.save(Stored({}, grow_batches(batches, job.params["seed"], checkpoint)))
