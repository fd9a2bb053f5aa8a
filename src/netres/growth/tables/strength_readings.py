"""The exponents of Fig. 5 under every reading of its caption that we could think of."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any

import numpy as np
import pandas as pd

from netres.common.arrays import Floats
from netres.growth.bins import STRENGTH_CENTRES, STRENGTH_EDGES
from netres.growth.bootstrap import with_error
from netres.growth.ensembles import Ensemble, ensembles
from netres.growth.fits import log_log_line
from netres.storage import Stored

COUNTED = {"all links": "strengths", "links on cycles": "cycle_strengths"}
WEAKEST = (0.001, 0.01, 0.1)


def curves(density: Floats) -> dict[str, tuple[Floats, Floats]]:
    """What may have been plotted, against what."""
    counts = density * np.diff(STRENGTH_EDGES)
    return {
        "density": (STRENGTH_CENTRES, density),
        "count per bin": (STRENGTH_CENTRES, counts),
        "share of stronger links": (STRENGTH_EDGES[:-1], counts[..., ::-1].cumsum(-1)[..., ::-1]),
        "density of the square": (STRENGTH_CENTRES**2, counts / np.diff(STRENGTH_EDGES**2)),
    }


def readings(name: str, subset: Ensemble) -> Iterator[dict[str, Any]]:
    for counted, column in COUNTED.items():
        plots = curves(subset.strength_density(column))
        for (plotted, (x, y)), weakest in product(plots.items(), WEAKEST):
            inside = weakest < STRENGTH_CENTRES
            yield {
                **subset.label(),
                "subset": name,
                "counted": counted,
                "plotted": plotted,
                "weakest_fitted": weakest,
                **with_error("delta_positive", log_log_line(x[inside], y[:, 1, inside])[0]),
                **with_error("delta_negative", log_log_line(x[inside], y[:, 0, inside])[0]),
                **with_error("mean_strength_of_all_links", subset.mean("mean_strength")),
            }


def table(networks: Sequence[Stored]) -> pd.DataFrame:
    rows = [
        row
        for ensemble in ensembles(networks, "strengths")
        for name, subset in ensemble.subsets()
        for row in readings(name, subset)
    ]
    return pd.DataFrame(rows)
