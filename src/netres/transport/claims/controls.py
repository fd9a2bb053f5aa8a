"""What the controls say of the sampling: the paper's test of equilibration, and the split model."""

import math
from functools import partial

import numpy as np
import pandas as pd

from netres.transport.claims.lookup import (
    LARGEST,
    Measure,
    NotRunError,
    Quantities,
    Tables,
    first,
    ratio,
    rows_with,
)
from netres.transport.tables.published import TAILS
from netres.transport.tables.shared import mean_and_error

FEWEST_SETS = 5
"""Of positions, for their scatter to mean something."""


def _largest_gap(start: str, tables: Tables) -> Measure:
    rows = rows_with(tables["equilibration"], size=100, sweeps=200).set_index("temperature")
    typical, other = rows_with(rows, start="typical"), rows_with(rows, start=start)
    gaps = (other["r"] - typical["r"]).abs()
    errors = np.hypot(typical["r_error"].to_numpy(), other["r_error"].to_numpy())
    return gaps.max(), errors[gaps.argmax()]


def _curves(series: str, tables: Tables) -> pd.DataFrame:
    return rows_with(tables["fig7_control"], size=LARGEST, series=series)


def _moving_over_networks(tables: Tables) -> Measure:
    """A climb and a descent bracket the equilibrium, so the error reaches both."""
    (up, up_error), (down, down_error) = (
        first(_curves(f"split {way}", tables).sort_values("sweeps", ascending=False), "decay")
        for way in ("up", "down")
    )
    error = max(math.hypot(up_error, down_error), abs(up - down)) / 2
    return ratio(((up + down) / 2, error), first(_curves("networks", tables), "decay"))


def _last_stages(count: int, tables: Tables) -> pd.DataFrame:
    """Return c̃ by set of positions, with a column for each of the last `count` stages."""
    decays = _curves("split fixed", tables).pivot_table("decay", "positions", "sweeps")
    if (decays := decays.iloc[:, -count:].dropna()).shape[1] < count or len(decays) < FEWEST_SETS:
        raise NotRunError
    return decays


def _fixed_decay(tables: Tables) -> Measure:
    return mean_and_error(_last_stages(1, tables).to_numpy()[:, 0])


def _last_doubling(tables: Tables) -> Measure:
    shorter, longer = _last_stages(2, tables).to_numpy().T
    return mean_and_error(longer / shorter)


def _paper_among_sets(tables: Tables) -> Measure:
    """Its error is that of a standard score in a normal sample."""
    decays = _last_stages(1, tables).to_numpy()[:, 0]
    score = (TAILS["spatial"][1] - decays.mean()) / decays.std(ddof=1)
    return score, math.sqrt(1 / len(decays) + score**2 / (2 * len(decays) - 2))


QUANTITIES: Quantities = {
    "equilibration_test_passes": partial(_largest_gap, "complete"),
    "equilibrated": partial(_largest_gap, "bottleneck"),
    "split_matches_networks": _moving_over_networks,
    "fixed_positions_converged": _last_doubling,
    "fixed_positions_explain": _paper_among_sets,
}
OTHER_READINGS: dict[str, Quantities] = {
    "fixed positions, mean over sets in the split model": {"spatial_decay": _fixed_decay},
}
