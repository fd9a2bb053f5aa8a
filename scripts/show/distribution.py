"""Copy a glued distribution to a name that users can ask for."""

from pathlib import Path

from netres.pipeline.job import running
from netres.storage import whole_file

with running(snakemake) as job, whole_file(job.path) as file:
    file.write(Path(snakemake.input.glued).read_bytes())
