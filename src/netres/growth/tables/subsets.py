"""The shares and degree fits of S₋ and S₊ per β, for ±1 and weighted links."""

from collections.abc import Sequence
from typing import Any

import pandas as pd

from netres.growth.bootstrap import with_error
from netres.growth.ensembles import Ensemble, ensembles, having
from netres.growth.fits import degree_line, gap_to_eq_4, likelihood_ratio
from netres.storage import Stored


def described(name: str, subset: Ensemble, lowest: int, highest: int) -> dict[str, Any]:
    inward, outward = subset.degree_shares("in"), subset.degree_shares("out")
    return {
        **subset.label(),
        "subset": name,
        **with_error("share", subset.share()),
        **with_error("mean_lambda_max", subset.mean("lambda_max")),
        "restarts": subset.columns["restarts"][subset.chosen].sum(),
        "fit_lowest": lowest,
        "fit_highest": highest,
        **with_error("in_exponent", degree_line(inward, lowest, highest)[0]),
        **with_error("out_exponent", degree_line(outward, lowest, highest)[0]),
        **with_error("log_likelihood_ratio", likelihood_ratio(inward, lowest, highest)),
        **with_error("gap_to_eq4", gap_to_eq_4(inward, lowest, highest)),
    }


def table(networks: Sequence[Stored], fit_degrees: Sequence[int]) -> pd.DataFrame:
    rows = [
        described(name, subset, *fit_degrees)
        for ensemble in having(ensembles(networks, "sweep"), rule="metropolis")
        for name, subset in ensemble.subsets()
    ]
    return pd.DataFrame(rows).sort_values("links", kind="stable")
