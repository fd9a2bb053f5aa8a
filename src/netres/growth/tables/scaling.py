"""In-degrees of ever larger networks: shares, maximum-likelihood fits, and the largest degree."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import pandas as pd

from netres.common.arrays import Floats
from netres.growth.bootstrap import with_error
from netres.growth.ensembles import Ensemble, ensembles
from netres.growth.fits import Law, likelihood_ratio, maximum_likelihood
from netres.growth.tables import published
from netres.storage import Stored

LAWS: tuple[Law, ...] = ("power_law", "exponential", "power_law_with_cutoff")
TAIL_STARTS = (2, 4, 6, 8, 10, 12)


def rows(ensemble: Ensemble, fit_degrees: Sequence[int]) -> Iterator[dict[str, Any]]:
    """`degree` is that of a share, or the lowest of a fit. Fits run up to N − 1.

    The published law is scaled to the `ensemble` over `fit_degrees`, as in Fig. 2.
    """

    def row(quantity: str, estimate: Floats, **where: Any) -> dict[str, Any]:
        about = {"rule": ensemble.model.rule, **ensemble.label(), "quantity": quantity}
        return {**about, "law": None, "degree": None, **where, **with_error("value", estimate)}

    yield row("largest_degree", ensemble.largest_in_degree())
    if ensemble.model.rule != "metropolis":
        return
    shares, highest, lowest = ensemble.degree_shares(), ensemble.model.size - 1, TAIL_STARTS[0]
    degrees = range(lowest, np.flatnonzero(shares[0])[-1] + 1)
    yield from (row("share", shares[:, degree], degree=degree) for degree in degrees)
    line = published.degree_shares(np.array(degrees), shares[0], *fit_degrees)
    for degree, share in zip(degrees, line, strict=True):
        yield row("published_share", np.full(len(shares), share), degree=degree) | {
            "value_error": np.nan
        }
    for start in TAIL_STARTS:
        yield row("log_likelihood_ratio", likelihood_ratio(shares, start, highest), degree=start)
    for law in LAWS:
        fit = maximum_likelihood(shares, law, lowest, highest)
        for name in ("exponent", "rate", "log_likelihood"):
            yield row(name, getattr(fit, name), law=law, degree=lowest)
        for degree in degrees:
            yield row("fitted_share", fit.shares[:, degree - lowest], law=law, degree=degree)


def table(networks: Sequence[Stored], fit_degrees: Sequence[int]) -> pd.DataFrame:
    grown = ensembles(networks, "scaling")
    return pd.DataFrame(row for ensemble in grown for row in rows(ensemble, fit_degrees))
