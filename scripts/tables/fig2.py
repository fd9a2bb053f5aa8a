"""Fig. 2: each network's c_b and full backup capacity, and how closely they go together."""

import numpy as np
import pandas as pd

from netres.pipeline.claims import as_published
from netres.pipeline.job import Job, run
from netres.rare.fits import scatter
from netres.transport.tables import bootstrap, records_by_model

ROUNDING = 1 + 1e-7
STATISTICS = {
    "correlation": lambda pairs: np.corrcoef(pairs.T)[0, 1],
    "equal_share": lambda pairs: np.mean(pairs[:, 1] <= ROUNDING * pairs[:, 0]),
    "within_twice": lambda pairs: np.mean(pairs[:, 1] <= ROUNDING * 2 * pairs[:, 0]),
}


def main(job: Job) -> None:
    results = job.load("failures")
    (((_, size), pairs),) = records_by_model(results).items()
    table = pd.DataFrame({"size": size, "cb": pairs[:, 0], "cb_full": pairs[:, 1]})
    # A bridge makes the full backup capacity infinite, and the paper disregards such networks.
    finite = pairs[np.isfinite(pairs[:, 1])]
    for name, statistic in STATISTICS.items():
        values = bootstrap(statistic, finite, "fig2")
        table[name], table[f"{name}_error"] = values[0], scatter(values)
    job.save_table(table.assign(as_published=as_published(results[0].header["params"]["model"])))


if __name__ == "__main__":
    run(main)
