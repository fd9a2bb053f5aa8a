"""Fig. 3: the share of networks that a cascade breaks, with its 68% Wilson interval."""

import pandas as pd
from scipy.stats import binomtest

from netres.pipeline.claims import as_published
from netres.pipeline.job import Job, run


def main(job: Job) -> None:
    rows = []
    for stored in job.load("cascades"):
        params, outcomes = stored.header["params"], stored.arrays["records"]
        for share, broken in zip(params["shares"], outcomes.sum(axis=0), strict=True):
            low, high = binomtest(int(broken), len(outcomes)).proportion_ci(0.6827, "wilson")
            rows.append(
                {
                    "size": params["model"]["size"],
                    "backup_share": share,
                    "networks": len(outcomes),
                    "probability": broken / len(outcomes),
                    "probability_error": (high - low) / 2,
                    "probability_low": low,
                    "probability_high": high,
                    "as_published": as_published(params["model"]),
                }
            )
    job.save_table(pd.DataFrame(rows))


if __name__ == "__main__":
    run(main)
