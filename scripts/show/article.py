"""Typeset the article from the run's tables and drawn figures."""

from pathlib import Path

from netres.pipeline.job import running
from netres.review.article import typeset
from netres.review.narrative.evidence import Evidence
from netres.storage import whole_file

with running(snakemake) as job, whole_file(job.path) as file:
    evidence = Evidence(job.path.parent, map(Path, job.inputs["tables"]), job.params["provenance"])
    file.write(typeset(evidence, map(Path, job.inputs["figures"])))
