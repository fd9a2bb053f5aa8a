"""Degree distributions, their power-law fits, and how the exponent depends on the fit's range."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from netres.growth.bootstrap import with_error
from netres.growth.ensembles import Ensemble, ensembles, having
from netres.growth.fits import degree_line, eq_4
from netres.growth.tables import published
from netres.storage import Stored


def distribution(ensemble: Ensemble, direction: str, lowest: int, highest: int) -> pd.DataFrame:
    shares = ensemble.degree_shares(direction)
    degrees = np.arange(np.flatnonzero(shares[0])[-1] + 1)
    exponent, prefactor = degree_line(shares, lowest, highest)
    fitted = np.where((lowest <= degrees) & (degrees <= highest), degrees, np.nan)
    running = np.column_stack([degree_line(shares, lowest, last)[0] for last in degrees])
    columns = {
        "rule": ensemble.model.rule,
        **ensemble.label(),
        "direction": direction,
        "degree": degrees,
        **with_error("share", shares[:, degrees]),
        "eq4_share": eq_4(degrees),
        "fitted_share": prefactor[0] * fitted ** -exponent[0],
        "published_share": published.degree_shares(degrees, shares[0], lowest, highest),
        "fit_lowest": lowest,
        "fit_highest": highest,
        **with_error("exponent", exponent),
        **with_error("exponent_up_to_degree", running),
    }
    return pd.DataFrame(columns)


def table(networks: Sequence[Stored], fit_degrees: Sequence[int]) -> pd.DataFrame:
    grown = ensembles(networks, "degrees")
    (selected,), (unselected,) = having(grown, rule="metropolis"), having(grown, rule="unselected")
    curves = [(selected, "in"), (selected, "out"), (unselected, "in")]
    return pd.concat(distribution(*curve, *fit_degrees) for curve in curves)
