"""Choose each rung's window and first temperature from what the pilots found."""

from netres.pipeline.job import running
from netres.rare import stages

with running(snakemake) as job:
    inputs = {name: job.load(name) for name in ("draws", "pilots")}
    job.save(stages.ladder(**inputs, **job.pick("rungs", "at_most")))
