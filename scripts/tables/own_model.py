"""The distribution of a user's observable, for each size."""

import pandas as pd

from netres.own.text import as_cell
from netres.pipeline.job import Job, run
from netres.rare.glued import Glued


def main(job: Job) -> None:
    curves = [Glued(stored) for stored in job.load("glued")]
    table = pd.concat([curve.table("low", "high") for curve in curves])
    header = curves[0].header
    job.save_table(table.assign(integer=header["integer"], label=as_cell(header["label"])))


if __name__ == "__main__":
    run(main)
