"""Histograms of λmax: ±1 links exactly and by the dense solver, and both weighted readings."""

from collections.abc import Sequence

import pandas as pd

from netres.growth.bins import LAMBDA_EDGES
from netres.growth.bootstrap import with_error
from netres.growth.ensembles import Ensemble, ensembles
from netres.storage import Stored

COLUMNS = {"exact": "lambda_max", "dense": "dense_lambda_max"}


def histogram(ensemble: Ensemble, solver: str) -> pd.DataFrame:
    columns = {
        **ensemble.label(),
        "solver": solver,
        "lambda_low": LAMBDA_EDGES[:-1],
        "lambda_high": LAMBDA_EDGES[1:],
        **with_error("share", ensemble.lambda_shares(COLUMNS[solver])),
    }
    return pd.DataFrame(columns)


def table(networks: Sequence[Stored]) -> pd.DataFrame:
    (signed,) = ensembles(networks, "histogram")
    weighted = [histogram(ensemble, "exact") for ensemble in ensembles(networks, "strengths")]
    return pd.concat([histogram(signed, "exact"), histogram(signed, "dense"), *weighted])
