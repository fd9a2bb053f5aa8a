"""A control that we searched for: growth with strengths that are squares of uniform numbers."""

from collections.abc import Sequence

import pandas as pd

from netres.growth.bootstrap import with_error
from netres.growth.ensembles import ensembles
from netres.growth.tables.fig4 import histogram
from netres.growth.tables.fig5 import branches
from netres.growth.tables.structure import measures
from netres.storage import Stored


def table(networks: Sequence[Stored]) -> pd.DataFrame:
    """Return what Figs. 4 and 5 and the table of structure hold, for these `networks`.

    A row's `series` says which of the three it belongs to.
    """
    (counted,), (measured,) = (
        ensembles(networks, study) for study in ("squared_strengths", "squared_structure")
    )
    parts = [branch.assign(series="strengths") for branch in branches(counted)]
    parts += [
        histogram(ensemble, "exact").assign(
            series="lambda_max",
            **with_error("stable_share", ensemble.stable.share()),
            **with_error("less_stable_median", ensemble.less_stable.median_lambda_max()),
        )
        for ensemble in (counted, measured)
    ]
    table = pd.concat([*parts, measures([measured.stable]).assign(series="structure")])
    return table[["series", *table.columns.drop("series")]]
