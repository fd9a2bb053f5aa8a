"""Measure the claims of both papers in a run's tables, and write their verdicts."""

from pathlib import Path

from netres.pipeline.job import running
from netres.review.judging import judged
from netres.storage import write_csv

with running(snakemake):
    for path, table in zip(
        snakemake.output, judged(map(Path, snakemake.input.tables)), strict=True
    ):
        write_csv(Path(path), table)
