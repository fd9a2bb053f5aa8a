"""The rate functions of all three ensembles."""

import pandas as pd

from netres.pipeline.job import Job, run


def main(job: Job) -> None:
    job.save_table(pd.concat(job.tables("rates")))


if __name__ == "__main__":
    run(main)
