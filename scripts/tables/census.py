"""The connected share and the mean degree of each ensemble, before any condition."""

import pandas as pd

from netres.pipeline.job import Job, run
from netres.transport.tables import mean_and_error


def main(job: Job) -> None:
    rows = []
    for stored in job.load("counts"):
        params, (connected, links) = stored.header["params"], stored.arrays["records"].T
        shares, degrees = mean_and_error(connected), mean_and_error(2 * links / params["size"])
        rows.append([params["ensemble"], params["size"], len(links), *shares, *degrees])
    measures = ["connected_share", "connected_share_error", "mean_degree", "mean_degree_error"]
    job.save_table(pd.DataFrame(rows, columns=["ensemble", "size", "networks", *measures]))


if __name__ == "__main__":
    run(main)
