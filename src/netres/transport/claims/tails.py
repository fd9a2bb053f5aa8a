"""Claims about the tails of P(c_b) and their limit for large N: Figs. 4 and 6 to 8."""

import math
from functools import partial
from typing import Any

import pandas as pd

from netres.transport.claims.lookup import (
    FIGURES,
    LARGEST,
    SIZES,
    TOP,
    Measure,
    NotRunError,
    Quantities,
    Tables,
    first,
    least_ratio,
    rows_with,
)

FITS_FROM = {"erdos_renyi": 5000, "spatial": 10000, "small_world": 20000}
LAST_TESTED = 0.87
"""The r that the test of the limit has to reach: its range's end, less the width of a bin."""


def depth(name: str, tables: Tables) -> Measure:
    """Return log10 P at the end of the support, for the ensemble of that `name` in the `tables`."""
    last = _curve(name, tables).iloc[-1]
    if last["cb_high"] < 0.95 * TOP:
        raise NotRunError
    return last["log10_density"], last["log10_error"]


def _curve(name: str, tables: Tables) -> pd.DataFrame:
    return rows_with(tables[FIGURES[name]], size=LARGEST)


def _fit(column: str, name: str, tables: Tables) -> Measure:
    return first(rows_with(_curve(name, tables), fitted=True, fit_from=FITS_FROM[name]), column)


def _resilient_depth(tables: Tables) -> Measure:
    lowest = rows_with(_curve("small_world", tables), lower_converged=True).iloc[0]
    return lowest["log10_density"], lowest["log10_error"]


def _rate(column: str, tables: Tables, **wanted: Any) -> Measure:
    rows_with(tables["fig8"], series="point", size=SIZES)
    return first(rows_with(tables["fig8"], **wanted), column)


def _inset_density(size: int, tables: Tables) -> Measure:
    rate, error = first(rows_with(tables["fig8"], series="point", size=size, r=0.4), "rate")
    return -size * rate / math.log(10), size * error / math.log(10)


def _limit_test(column: str, name: str, tables: Tables) -> Measure:
    rows = rows_with(tables["exponential_limit"], series="test", ensemble=name, size=LARGEST)
    return first(rows[rows["r_to"] >= LAST_TESTED], column)


def _on_either_end(claim: str, tables: Tables) -> Measure:
    return QUANTITIES[claim](Tables(fig4=tables["either_end"]))


QUANTITIES: Quantities = {
    **{f"{name}_decay": partial(_fit, "decay", name) for name in FIGURES},
    **{f"{name}_amplitude": partial(_fit, "log10_amplitude", name) for name in FIGURES},
    **{f"{name}_is_exponential": partial(_fit, "misfit", name) for name in FIGURES},
    **{f"{name}_depth": partial(depth, name) for name in FIGURES},
    "small_world_height": partial(_fit, "log10_middle", "small_world"),
    "resilient_depth": _resilient_depth,
    "decay_order": lambda tables: least_ratio([_fit("decay", name, tables) for name in FIGURES]),
    "rate_limit": partial(_rate, "rate", series="power limit", r=0.4),
    "rate_correction_amplitude": partial(_rate, "amplitude", series="power limit", r=0.4),
    "rate_correction_exponent": partial(_rate, "shape", series="power limit", r=0.4),
    "rate_alpha": partial(_rate, "amplitude", series="power law"),
    "rate_beta": partial(_rate, "shape", series="power law"),
    **{f"rate_fit_{size}": partial(_inset_density, size) for size in SIZES},
    "limit_is_exponential": partial(_limit_test, "exponent", "small_world"),
    "erdos_renyi_limit_is_exponential": partial(_limit_test, "exponent", "erdos_renyi"),
    "small_world_closed_form": partial(_limit_test, "drift", "small_world"),
    "erdos_renyi_closed_form": partial(_limit_test, "drift", "erdos_renyi"),
}
OTHER_READINGS: dict[str, Quantities] = {
    "either end rewired": {
        f"small_world_{what}": partial(_on_either_end, f"small_world_{what}")
        for what in ("decay", "amplitude", "height", "depth", "is_exponential")
    },
}
