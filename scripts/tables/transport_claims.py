"""The measured value of each claim of the transport paper that this run can test."""

import pandas as pd

from netres.pipeline.claims import PAPER_ENSEMBLES
from netres.pipeline.job import Job, run
from netres.transport.claims import measure_claims


def main(job: Job) -> None:
    tables = {name: job.tables(name)[0] for name in job.inputs}
    rows = measure_claims(tables) if job.params["ensembles"] == PAPER_ENSEMBLES else []
    job.save_table(pd.DataFrame(rows, columns=["claim", "measured", "measured_error"]))


if __name__ == "__main__":
    run(main)
