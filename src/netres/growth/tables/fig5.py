"""The density of link strengths in S₋, and the power law fitted to each sign."""

from collections.abc import Iterator, Sequence

import pandas as pd

from netres.growth.bins import STRENGTH_CENTRES, STRENGTH_EDGES
from netres.growth.bootstrap import with_error
from netres.growth.ensembles import Ensemble, ensembles
from netres.growth.fits import log_log_line
from netres.growth.tables import published
from netres.storage import Stored


def branches(ensemble: Ensemble) -> Iterator[pd.DataFrame]:
    """Yield the densities of the negative and of the positive links in the `ensemble`'s S₋."""
    densities = ensemble.stable.strength_density()
    for index, sign in enumerate((-1, 1)):
        exponent, prefactor = log_log_line(STRENGTH_CENTRES, densities[:, index])
        columns = {
            **ensemble.stable.label(),
            "sign": sign,
            "strength_low": STRENGTH_EDGES[:-1],
            "strength_high": STRENGTH_EDGES[1:],
            "strength": STRENGTH_CENTRES,
            **with_error("density", densities[:, index]),
            "fitted_density": prefactor[0] * STRENGTH_CENTRES ** -exponent[0],
            "published_density": published.strength_density(STRENGTH_CENTRES, sign),
            **with_error("exponent", exponent),
        }
        yield pd.DataFrame(columns)


def table(networks: Sequence[Stored]) -> pd.DataFrame:
    grown = ensembles(networks, "strengths")
    return pd.concat(branch for ensemble in grown for branch in branches(ensemble))
