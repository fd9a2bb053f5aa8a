"""The entropy of the degrees against β, with the share of S₋ that marks out the regimes."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from netres.growth.bootstrap import with_error
from netres.growth.ensembles import ensembles, having
from netres.growth.fits import entropy, eq_4
from netres.storage import Stored

PURE = 0.95
"""The share of one subset beyond which an ensemble no longer counts as mixed."""


def regime(stable_share: float) -> str:
    return "S-" if stable_share > PURE else "S+" if stable_share < 1 - PURE else "mixed"


def table(networks: Sequence[Stored]) -> pd.DataFrame:
    signed = having(ensembles(networks, "sweep"), links="signed")
    (unselected,) = having(signed, rule="unselected")
    rows = [
        {
            **ensemble.label(),
            **with_error("in_entropy", entropy(ensemble.degree_shares("in"))),
            **with_error("out_entropy", entropy(ensemble.degree_shares("out"))),
            "eq4_entropy": entropy(eq_4(np.arange(200))),
            **with_error("unselected_entropy", entropy(unselected.degree_shares("in"))),
            **with_error("stable_share", ensemble.stable.share()),
            "regime": regime(ensemble.stable.share()[0]),
        }
        for ensemble in having(signed, rule="metropolis")
    ]
    return pd.DataFrame(rows)
