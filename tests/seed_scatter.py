"""Print how far the paper's curves scatter between seeds, in units of their stated errors.

Run it as `python tests/seed_scatter.py SIZE SEEDS`. It uses the default config, from seed 2 on.
"""

import math
import sys

import numpy as np

from netres.pipeline.config import config_with
from netres.pipeline.studies import studies_of
from netres.rare.results.glued import Glued
from netres.rare.whole_run import sample_model
from netres.transport.model import paper_model
from netres.transport.paper import PAPER_ENSEMBLES


def scatter(runs, is_upper):
    """Return the root of χ² per degree of freedom, over the bins of one tail that all runs have."""
    shared = sorted(set.intersection(*(set(run.lows[run.is_upper == is_upper]) for run in runs)))
    curves = [(run.log_density, np.searchsorted(run.lows, shared)) for run in runs]
    values = np.array([curve.values[bins] for curve, bins in curves])
    weights = np.array([curve.errors[bins] for curve, bins in curves]) ** -2.0
    squares = weights * (values - np.average(values, axis=0, weights=weights)) ** 2
    return math.sqrt(squares.sum() / (len(runs) - 1) / len(shared))


if __name__ == "__main__":
    size, seeds = map(int, sys.argv[1:])
    studies = studies_of(config_with({"sizes": [size]}))
    for ensemble in PAPER_ENSEMBLES:
        study = studies[ensemble, size]
        model = paper_model(**study.recipe["arguments"])
        runs = [Glued(sample_model(model, study.schedule, 2 + seed)) for seed in range(seeds)]
        marked = sum(
            not run.header[side]["converged"] for run in runs for side in ("lower", "upper")
        )
        print(
            f"{ensemble}: {scatter(runs, True):.2f} in the fragile tail, "
            f"{scatter(runs, False):.2f} in the resilient one; {marked} tails have a dagger",
            flush=True,
        )
