"""In-degrees under Eq. (2), under other rules of acceptance, and without growth."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from netres.growth.bootstrap import with_error
from netres.growth.ensembles import Ensemble, ensembles, no_growth_ensembles
from netres.growth.fits import degree_line, gap_to_eq_4, likelihood_ratio
from netres.growth.model import Rule
from netres.storage import Stored

RULES: dict[Rule, str] = {
    "metropolis": "growth under Eq. (2) at beta = {beta:g}",
    "cutoff": "growth under a sharp cut-off at {cutoff:g}",
    "acyclic": "growth that refuses every cycle",
    "unselected": "growth without selection",
}


def described(name: str, ensemble: Ensemble) -> dict[str, Any]:
    shares, degrees = ensemble.degree_shares(), np.arange(ensemble.model.size)
    row = {
        "control": name.format(beta=ensemble.model.beta, cutoff=ensemble.model.cutoff),
        "size": ensemble.model.size,
        "networks": ensemble.count,
        "commonest_degree": shares[0].argmax(),
        **with_error("share_of_degrees_2_to_5", shares[:, 2:6].sum(axis=1)),
        **with_error("lead_over_poisson", likelihood_ratio(shares, 2, len(degrees), "poisson")),
        **with_error("degree_variance", shares @ degrees**2 - (shares @ degrees) ** 2),
        **with_error("largest_degree", ensemble.largest_in_degree()),
    }
    for column in ("lambda_max", "proposals", "restarts"):
        if column in ensemble.columns:
            row |= with_error(f"mean_{column}", ensemble.mean(column))
    return row


def fitted(ensemble: Ensemble, lowest: int, highest: int) -> dict[str, Any]:
    shares = ensemble.degree_shares()
    return {
        "fit_lowest": lowest,
        "fit_highest": highest,
        **with_error("exponent", degree_line(shares, lowest, highest)[0]),
        **with_error("log_likelihood_ratio", likelihood_ratio(shares, lowest, highest)),
        **with_error("gap_to_eq4", gap_to_eq_4(shares, lowest, highest)),
    }


def table(networks: Sequence[Stored], control: Stored, fit_degrees: Sequence[int]) -> pd.DataFrame:
    grown = {ensemble.model.rule: ensemble for ensemble in ensembles(networks, "degrees")}
    rows = [
        described(name, grown[rule]) | fitted(grown[rule], *fit_degrees)
        for rule, name in RULES.items()
    ]
    start, late = no_growth_ensembles(control)
    rows.append(described("no growth: random networks", start))
    rows.append(described("no growth: second half of the run at beta = {beta:g}", late))
    return pd.DataFrame(rows)
