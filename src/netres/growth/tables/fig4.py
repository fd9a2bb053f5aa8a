"""Histograms of λmax: ±1 links exactly and by the dense solver, and both weighted readings."""

from collections.abc import Sequence

import pandas as pd

from netres.growth.bins import LAMBDA_EDGES
from netres.growth.bootstrap import with_error
from netres.growth.ensembles import Ensemble, ensembles
from netres.storage import Stored


def histogram(ensemble: Ensemble, solver: str, column: str = "lambda_max") -> pd.DataFrame:
    """Return the histogram of that `column` of the `ensemble`, labelled with its `solver`."""
    columns = {
        **ensemble.label(),
        "solver": solver,
        "lambda_low": LAMBDA_EDGES[:-1],
        "lambda_high": LAMBDA_EDGES[1:],
        **with_error("share", ensemble.lambda_shares(column)),
    }
    return pd.DataFrame(columns)


def table(networks: Sequence[Stored]) -> pd.DataFrame:
    (signed,) = ensembles(networks, "histogram")
    weighted = [histogram(ensemble, "exact") for ensemble in ensembles(networks, "strengths")]
    dense = histogram(signed, "dense", "dense_lambda_max")
    return pd.concat([histogram(signed, "exact"), dense, *weighted])
