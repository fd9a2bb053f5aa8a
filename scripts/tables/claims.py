"""Every claim of both papers, with what this run measured and the verdict."""

import math

import pandas as pd

from netres.pipeline.claims import claims
from netres.pipeline.job import Job, run


def main(job: Job) -> None:
    found = {
        row["claim"]: (row["measured"], row["measured_error"])
        for table in job.tables("measured")
        for row in table.to_dict("records")
    }
    rows = []
    for name, claim in claims().items():
        measured, error = found.get(name, (math.nan, math.nan))
        low, high = claim.bounds
        rows.append(
            {
                "claim": name,
                "published": claim.published,
                "measured": measured,
                "measured_error": error,
                "verdict": claim.verdict(measured, error),
                "accepted_from": low,
                "accepted_to": high,
                **claim.model_dump(include={"paper", "where", "statement", "quantity"}),
            }
        )
    job.save_table(pd.DataFrame(rows))


if __name__ == "__main__":
    run(main)
