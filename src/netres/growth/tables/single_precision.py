"""A control that we searched for: λmax where a single-precision solver decides on each node."""

from collections.abc import Sequence

import pandas as pd

from netres.growth.batches import Study
from netres.growth.bootstrap import with_error
from netres.growth.ensembles import Ensemble, ensembles, having
from netres.growth.fits import degree_line
from netres.growth.model import LAMBDA_C
from netres.growth.tables.fig4 import histogram
from netres.storage import Stored

SOLVERS: dict[Study, str] = {
    "plain_solver": "plain",
    "permuting_solver": "permuting",
    "sweep": "exact",
}


def described(ensemble: Ensemble, solver: str, fit_degrees: Sequence[int]) -> pd.DataFrame:
    """Return the histogram of λmax as that `solver` gives it, and a summary of the `ensemble`.

    The degree exponent is fitted over `fit_degrees`.
    """
    exact = ensemble.columns.get("exact_lambda_max", ensemble.columns["lambda_max"])
    return histogram(ensemble, solver).assign(
        **with_error("stable_share", ensemble.stable.share()),
        **with_error("truly_stable_share", ensemble.mean(exact < LAMBDA_C)),
        **with_error("less_stable_median", ensemble.less_stable.median_lambda_max()),
        **with_error("in_exponent", degree_line(ensemble.degree_shares(), *fit_degrees)[0]),
    )


def table(networks: Sequence[Stored], fit_degrees: Sequence[int]) -> pd.DataFrame:
    """Return that for each solver and β among the `networks`, with these `fit_degrees`."""
    return pd.concat(
        described(ensemble, solver, fit_degrees)
        for study, solver in SOLVERS.items()
        for ensemble in having(ensembles(networks, study), links="signed", rule="metropolis")
    )
