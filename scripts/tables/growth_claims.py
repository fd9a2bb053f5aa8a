"""The measured value of each claim of the growth paper that this run can test."""

import pandas as pd

from netres.growth.claims import measure_claims
from netres.pipeline.job import Job, run


def main(job: Job) -> None:
    rows = measure_claims(job.load("networks"), *job.load("control"))
    job.save_table(pd.DataFrame(rows, columns=["claim", "measured", "measured_error"]))


if __name__ == "__main__":
    run(main)
