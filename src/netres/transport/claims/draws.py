"""Claims about typical networks, which independent draws can test: Secs. 2 to 4, and the peaks."""

import math
from functools import partial

from netres.transport.claims.lookup import (
    FIGURES,
    LARGEST,
    SIZES,
    Measure,
    Quantities,
    Tables,
    first,
    least_ratio,
    ratio,
    rows_with,
)

LARGEST_DRAWN = 1600


def peak(name: str, tables: Tables, size: int = LARGEST) -> Measure:
    """Return the likeliest c_b in the ensemble of that `name` and `size`, from the `tables`."""
    return first(rows_with(tables["typical"], ensemble=name, size=size), "peak")


def _shares(column: str) -> Quantities:
    wanted = {f"erdos_renyi_{size}": ("erdos_renyi", [size]) for size in SIZES}
    wanted |= {name: (name, SIZES) for name in ("small_world", "spatial")}
    return {f"connected_{key}": partial(_least_share, column, *own) for key, own in wanted.items()}


def _least_share(column: str, name: str, sizes: list[int], tables: Tables) -> Measure:
    rows = rows_with(tables["census"], ensemble=name, size=sizes)
    return min(first(own, column) for _, own in rows.groupby("size"))


def _spatial_mean_degree(size: int, tables: Tables) -> Measure:
    return first(rows_with(tables["census"], ensemble="spatial", size=size), "mean_degree")


def _full(column: str, tables: Tables) -> Measure:
    return first(rows_with(tables["fig2"], size=100), column)


def _full_correlation(name: str, tables: Tables) -> Measure:
    return first(rows_with(tables["full_backup"], size=100, ensemble=name), "correlation")


def _cascade_below_backup(tables: Tables) -> Measure:
    rows = rows_with(tables["fig3"], size=[20, 50, 100], backup_share=[0, 0.25, 0.5, 0.75, 0.99])
    return first(rows.sort_values("probability", kind="stable"), "probability")


def _cascade_falls(tables: Tables) -> Measure:
    rows = rows_with(tables["fig3"], size=100, backup_share=[1, 2.5])
    return rows["probability"].diff().iloc[1], math.hypot(*rows["probability_error"])


def _growth_exponent(name: str, tables: Tables) -> Measure:
    rows = rows_with(tables["typical"], ensemble=name, size=[SIZES[0], LARGEST_DRAWN])
    return first(rows, "growth_exponent")


def _late_growth_exponent(name: str, tables: Tables) -> Measure:
    factor, error = ratio(peak(name, tables, LARGEST_DRAWN), peak(name, tables))
    span = math.log(LARGEST_DRAWN / LARGEST)
    return math.log(factor) / span, error / factor / span


QUANTITIES: Quantities = {
    **_shares("finite_share"),
    "spatial_mean_degree": partial(_spatial_mean_degree, 100),
    "full_correlation": partial(_full, "correlation"),
    "full_equal_share": partial(_full, "equal_share"),
    "full_within_twice": partial(_full, "within_twice"),
    "full_similar_erdos_renyi": partial(_full_correlation, "erdos_renyi"),
    "full_similar_spatial": partial(_full_correlation, "spatial"),
    "cascade_below_backup": _cascade_below_backup,
    "cascade_falls": _cascade_falls,
    "typical_order": lambda tables: least_ratio([peak(name, tables) for name in FIGURES]),
    **{f"{name}_typical": partial(peak, name) for name in FIGURES},
    **{f"{name}_typical_is_linear": partial(_growth_exponent, name) for name in FIGURES},
}
OTHER_READINGS: dict[str, Quantities] = {
    "connected, whatever c_b is": _shares("connected_share"),
    "N = 400": {"spatial_mean_degree": partial(_spatial_mean_degree, LARGEST)},
    "N = 400 to 1600": {
        f"{name}_typical_is_linear": partial(_late_growth_exponent, name) for name in FIGURES
    },
}
