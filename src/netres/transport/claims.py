"""The quantity behind each of the transport paper's claims. workflow/claims.yaml defines them."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from itertools import pairwise
from typing import Any

import numpy as np
import pandas as pd

Tables = Mapping[str, pd.DataFrame]
Measure = tuple[float, float]
"""A value and its standard error, which is NaN for a single network or an extreme."""

SIZES = [50, 100, 200, 400]
LARGEST = SIZES[-1]
TOP = LARGEST**2 / 4
FIGURES = {"erdos_renyi": "fig6", "spatial": "fig7", "small_world": "fig4"}
"""From the most resilient ensemble to the least, as the paper orders them."""
FITS_FROM = {"erdos_renyi": 5000, "spatial": 10000, "small_world": 20000}


class NotRunError(LookupError):
    """The run has no result with the parameters that a claim is about."""


Quantity = Callable[[Tables], Measure]


def measure_claims(tables: Tables) -> list[dict[str, Any]]:
    """A row for each claim that these tables can test, and for each other reading of it."""
    rows = []
    for reading, quantities in {"": _quantities(), **_other_readings()}.items():
        for name, quantity in quantities.items():
            with suppress(NotRunError):
                value, error = quantity(tables)
                measured = {"measured": value, "measured_error": error}
                rows.append({"claim": name, "reading": reading, **measured})
    return rows


def _other_readings() -> dict[str, dict[str, Quantity]]:
    def on_either_end(quantity: Quantity, tables: Tables) -> Measure:
        return quantity({**tables, "fig4": tables["either_end"]})

    of_the_tail = ("decay", "amplitude", "height", "depth", "is_exponential")
    return {
        "connected, whatever c_b is": _shares("connected_share"),
        "either end rewired": {
            name: partial(on_either_end, _quantities()[name])
            for name in (f"small_world_{what}" for what in of_the_tail)
        },
        "unbiased ensemble": {
            "links_help": partial(_links_help, "reweighted"),
            "links_drop": partial(_links_drop, "reweighted"),
        },
        "typical starts only": {
            "diameter_of_most_resilient": partial(_least_diameter, ["lowest from typical"])
        },
        "the chains' late means": {
            "diameter_of_most_resilient": partial(
                _least_diameter, ["cold from typical", "cold from complete"]
            )
        },
        "N = 400": {"spatial_mean_degree": partial(_spatial_mean_degree, LARGEST)},
        "N = 400 to 1600": {
            f"{name}_typical_is_linear": partial(_late_growth_exponent, name) for name in FIGURES
        },
    }


def _shares(column: str) -> dict[str, Quantity]:
    wanted = {f"erdos_renyi_{size}": ("erdos_renyi", [size]) for size in SIZES}
    wanted |= {name: (name, SIZES) for name in ("small_world", "spatial")}
    return {f"connected_{key}": partial(_least_share, column, *own) for key, own in wanted.items()}


def _quantities() -> dict[str, Quantity]:
    quantities: dict[str, Quantity] = {
        **_shares("finite_share"),
        "full_similar_erdos_renyi": partial(_full_correlation, "erdos_renyi"),
        "full_similar_spatial": partial(_full_correlation, "spatial"),
        "small_world_height": partial(_fit, "log10_middle", "small_world"),
        "spatial_mean_degree": partial(_spatial_mean_degree, 100),
        "full_similar_within_twice": _least_within_twice,
        "full_never_lower": _lowest_full_ratio,
        "cascade_below_backup": _cascade_below_backup,
        "cascade_falls": _cascade_falls,
        "equilibration_test_passes": partial(_largest_gap, "complete"),
        "equilibrated": partial(_largest_gap, "bottleneck"),
        "resilient_depth": _resilient_depth,
        "typical_order": lambda tables: _least_ratio([_peak(name, tables) for name in FIGURES]),
        "decay_order": lambda t: _least_ratio([_fit("decay", name, t) for name in FIGURES]),
        "weakest_backup": partial(_weakest, "cb", TOP),
        "weakest_halves": partial(_weakest, "smaller_side", LARGEST),
        "weakest_core": partial(_weakest, "cut_links", 1),
        "rate_limit": partial(_rate, "rate", series="power limit", r=0.4),
        "rate_correction_amplitude": partial(_rate, "amplitude", series="power limit", r=0.4),
        "rate_correction_exponent": partial(_rate, "shape", series="power limit", r=0.4),
        "rate_alpha": partial(_rate, "amplitude", series="power law"),
        "rate_beta": partial(_rate, "shape", series="power law"),
        "links_help": partial(_links_help, "pooled"),
        "links_drop": partial(_links_drop, "pooled"),
        "links_drop_order": _links_drop_order,
        "diameter_rises": _diameter_rises,
        "diameter_of_fragile": _diameter_of_fragile,
        "diameter_of_most_resilient": partial(
            _least_diameter, ["lowest from typical", "lowest from complete"]
        ),
        "small_world_diameter_larger": _diameter_excess,
        "small_world_never_most_resilient": _lowest_backup_ratio,
    }
    for column in ("correlation", "equal_share", "within_twice"):
        quantities[f"full_{column}"] = partial(_full, column)
    for name in FIGURES:
        quantities |= {
            f"{name}_decay": partial(_fit, "decay", name),
            f"{name}_amplitude": partial(_fit, "log10_amplitude", name),
            f"{name}_depth": partial(_depth, name),
            f"{name}_typical": partial(_peak, name),
            f"{name}_typical_is_linear": partial(_growth_exponent, name),
            f"{name}_is_exponential": partial(_fit, "misfit", name),
        }
    return quantities


def _rows(table: pd.DataFrame, **wanted: Any) -> pd.DataFrame:
    """Those with one of the wanted values in each column; every value has to occur."""
    for column, value in wanted.items():
        values = value if isinstance(value, list) else [value]
        table = table[table[column].isin(values)]
        if set(table[column]) != set(values):
            raise NotRunError
    return table


def _told(row: "pd.Series[Any]", column: str) -> Measure:
    return row[column], row[f"{column}_error"]


def _least_share(column: str, name: str, sizes: list[int], tables: Tables) -> Measure:
    rows = _rows(tables["census"], ensemble=name, size=sizes)
    return _told(rows.sort_values(column, kind="stable").iloc[0], column)


def _spatial_mean_degree(size: int, tables: Tables) -> Measure:
    return _told(_rows(tables["census"], ensemble="spatial", size=size).iloc[0], "mean_degree")


def _full(column: str, tables: Tables) -> Measure:
    return _told(_rows(tables["fig2"], size=100).iloc[0], column)


def _full_correlation(name: str, tables: Tables) -> Measure:
    return _told(_rows(tables["full_backup"], size=100, ensemble=name).iloc[0], "correlation")


def _least_within_twice(tables: Tables) -> Measure:
    rows = _rows(tables["full_backup"], size=100, ensemble=["erdos_renyi", "spatial"])
    return min(_told(row, "within_twice") for _, row in rows.iterrows())


def _lowest_full_ratio(tables: Tables) -> Measure:
    rows = _rows(tables["fig2"], size=100)
    return (rows["cb_full"] / rows["cb"]).min(), math.nan


def _cascade_below_backup(tables: Tables) -> Measure:
    rows = _rows(tables["fig3"], size=[20, 50, 100], backup_share=[0, 0.25, 0.5, 0.75, 0.99])
    return _told(rows.sort_values("probability", kind="stable").iloc[0], "probability")


def _cascade_falls(tables: Tables) -> Measure:
    rows = _rows(tables["fig3"], size=100, backup_share=[1, 2.5])
    return rows["probability"].diff().iloc[1], math.hypot(*rows["probability_error"])


def _largest_gap(start: str, tables: Tables) -> Measure:
    rows = _rows(tables["equilibration"], size=100, sweeps=200).set_index("temperature")
    typical, other = _rows(rows, start="typical"), _rows(rows, start=start)
    gaps = (other["r"] - typical["r"]).abs()
    errors = np.hypot(typical["r_error"].to_numpy(), other["r_error"].to_numpy())
    return gaps.max(), errors[gaps.argmax()]


def _curve(name: str, tables: Tables) -> pd.DataFrame:
    return _rows(tables[FIGURES[name]], size=LARGEST)


def _fitted(name: str, tables: Tables) -> pd.DataFrame:
    return _rows(_curve(name, tables), fitted=True, fit_from=FITS_FROM[name])


def _fit(column: str, name: str, tables: Tables) -> Measure:
    return _told(_fitted(name, tables).iloc[0], column)


def _density(row: "pd.Series[Any]") -> Measure:
    return row["log10_density"], row["log10_error"]


def _depth(name: str, tables: Tables) -> Measure:
    last = _curve(name, tables).iloc[-1]
    if last["cb_high"] < 0.95 * TOP:
        raise NotRunError
    return _density(last)


def _resilient_depth(tables: Tables) -> Measure:
    return _density(_rows(_curve("small_world", tables), lower_converged=True).iloc[0])


def _peak(name: str, tables: Tables) -> Measure:
    return _told(_rows(tables["typical"], ensemble=name, size=LARGEST).iloc[0], "peak")


def _growth_exponent(name: str, tables: Tables) -> Measure:
    rows = _rows(tables["typical"], ensemble=name, size=[SIZES[0], 1600])
    return _told(rows.iloc[0], "growth_exponent")


def _late_growth_exponent(name: str, tables: Tables) -> Measure:
    rows = _rows(tables["typical"], ensemble=name, size=[LARGEST, 1600]).sort_values("size")
    ratio, error = _least_ratio([_told(row, "peak") for _, row in rows.iterrows()])
    span = math.log(1600 / LARGEST)
    return math.log(ratio) / span, error / ratio / span


def _rank_correlation(rows: pd.DataFrame, one: str, other: str) -> Measure:
    """Its error is that of unrelated columns, since the claims are about its sign."""
    return rows[one].corr(rows[other], "spearman"), 1 / math.sqrt(max(len(rows) - 1, 1))


def _least_ratio(measures: Sequence[Measure]) -> Measure:
    return min(
        (high / low, high / low * math.hypot(low_error / low, high_error / high))
        for (low, low_error), (high, high_error) in pairwise(measures)
    )


def _weakest(column: str, unit: float, tables: Tables) -> Measure:
    _depth("small_world", tables)  # a ladder that ends early says nothing against the paper
    return _rows(tables["fig5"], size=LARGEST)[column].iloc[0] / unit, math.nan


def _rate(column: str, tables: Tables, **wanted: Any) -> Measure:
    _rows(tables["fig8"], series="point", size=SIZES)
    return _told(_rows(tables["fig8"], **wanted).iloc[0], column)


def _means(
    figure: str, names: Sequence[str], tables: Tables, series: str = "pooled"
) -> Iterator[pd.DataFrame]:
    for name in names:
        yield _rows(tables[figure], size=LARGEST, ensemble=name, series=series)


def _links_drop(series: str, tables: Tables) -> Measure:
    def steepest(rows: pd.DataFrame) -> Measure:
        links, cb, errors = rows[["links", "cb", "cb_error"]].to_numpy().T
        later = np.searchsorted(links, 1.1 * links, "right") - 1
        first = (cb / cb[later]).argmax()
        return _least_ratio([(cb[at], errors[at]) for at in (later[first], first)])

    return min(map(steepest, _means("fig9", ["erdos_renyi", "spatial"], tables, series)))


def _links_help(series: str, tables: Tables) -> Measure:
    curves = _means("fig9", ["erdos_renyi", "spatial"], tables, series)
    return max(_rank_correlation(rows, "cb", "links") for rows in curves)


def _links_drop_order(tables: Tables) -> Measure:
    """Its error is the width of a bin."""
    curves = list(_means("fig9", ["erdos_renyi", "spatial"], tables))
    random, spatial = (rows["links"][rows["cb"] < 0.1 * TOP].min() for rows in curves)
    return spatial - random, curves[0]["links"].diff().min()


def _diameters(tables: Tables) -> dict[str, pd.DataFrame]:
    return dict(zip(FIGURES, _means("fig10", list(FIGURES), tables), strict=True))


def _up_to_the_peak(name: str, tables: Tables) -> pd.DataFrame:
    rows = _diameters(tables)[name]
    return rows[rows["cb"] <= _peak(name, tables)[0]]


def _diameter_rises(tables: Tables) -> Measure:
    curves = (_up_to_the_peak(name, tables) for name in FIGURES)
    return min(_rank_correlation(rows, "diameter", "cb") for rows in curves)


def _diameter_excess(tables: Tables) -> Measure:
    """Neighbouring bins share their chains, so the error is that of a single bin."""

    def excess(name: str) -> Measure:
        both = _up_to_the_peak("small_world", tables).merge(_diameters(tables)[name], on="cb")
        errors = np.hypot(both["diameter_error_x"], both["diameter_error_y"])
        return (both["diameter_x"] - both["diameter_y"]).mean(), errors.mean()

    return min(map(excess, ["erdos_renyi", "spatial"]))


def _diameter_of_fragile(tables: Tables) -> Measure:
    rows = _rows(tables["fig10"], size=LARGEST, series="single")
    return _rank_correlation(rows, "diameter", "cb")


def _least_diameter(series: list[str], tables: Tables) -> Measure:
    rows = _rows(tables["fig10"], size=LARGEST, ensemble="erdos_renyi", series=series)
    return rows.sort_values("cb", kind="stable")["diameter"].iloc[0], math.nan


def _lowest_backup_ratio(tables: Tables) -> Measure:
    rows = _rows(tables["fig10"], size=LARGEST).query("series != 'stayed complete'")
    lowest = rows.groupby("ensemble")["cb"].min()
    return lowest["small_world"] / np.max(lowest.drop("small_world").to_numpy()), math.nan
