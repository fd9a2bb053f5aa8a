"""Measure the claims of both papers, and write their verdicts."""

from pathlib import Path

import pandas as pd

from netres.pipeline.job import running
from netres.growth import claims as growth
from netres.pipeline.claims import other_readings, verdicts
from netres.pipeline.labels import labelled
from netres.storage import as_written, write_csv
from netres.transport import claims as transport
from netres.transport.paper import PAPER_ENSEMBLES

with running(snakemake) as job:
    names = (Path(path).stem for path in snakemake.input.tables)
    tables = dict(zip(names, job.load("tables"), strict=True))
    rows = transport.measure_claims(tables) if job.params["ensembles"] == PAPER_ENSEMBLES else []
    rows += growth.measure_claims(job.load("networks"), job.load("control"))
    # Verdicts are given on the numbers as the file rounds them.
    columns = ["claim", "reading", "measured", "measured_error"]
    rounded = as_written(pd.DataFrame(rows, columns=columns))
    measured = rounded.fillna({"reading": ""}).to_dict("records")
    for path, judge in zip(snakemake.output, (verdicts, other_readings), strict=True):
        write_csv(Path(path), labelled(as_written(judge(measured)), job.labels))
