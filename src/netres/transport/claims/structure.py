"""Claims about what makes a network fragile or resilient: Figs. 5, 9 and 10."""

import math
from functools import partial

import numpy as np
import pandas as pd

from netres.transport.claims.draws import peak
from netres.transport.claims.lookup import (
    FIGURES,
    LARGEST,
    TOP,
    Measure,
    Quantities,
    Tables,
    ratio,
    rows_with,
)
from netres.transport.claims.tails import depth

FREE_LINKS = ("erdos_renyi", "spatial")
"""The ensembles whose number of links varies."""


def _weakest(column: str, unit: float, tables: Tables) -> Measure:
    depth("small_world", tables)  # a ladder that ends early says nothing against the paper
    return rows_with(tables["fig5"], size=LARGEST)[column].iloc[0] / unit, math.nan


def _rank_correlation(rows: pd.DataFrame, one: str, other: str) -> Measure:
    """Its error is that of unrelated columns, since the claims are about its sign."""
    return rows[one].corr(rows[other], "spearman"), 1 / math.sqrt(max(len(rows) - 1, 1))


def _means(figure: str, name: str, tables: Tables, series: str = "pooled") -> pd.DataFrame:
    return rows_with(tables[figure], size=LARGEST, ensemble=name, series=series)


def _links_drop(series: str, tables: Tables) -> Measure:
    def steepest(rows: pd.DataFrame) -> Measure:
        links, cb, errors = rows[["links", "cb", "cb_error"]].to_numpy().T
        later = np.searchsorted(links, 1.1 * links, "right") - 1
        start = (cb / cb[later]).argmax()
        return ratio(*((cb[at], errors[at]) for at in (start, later[start])))

    return min(steepest(_means("fig9", name, tables, series)) for name in FREE_LINKS)


def _links_help(series: str, tables: Tables) -> Measure:
    curves = (_means("fig9", name, tables, series) for name in FREE_LINKS)
    return max(_rank_correlation(rows, "cb", "links") for rows in curves)


def _links_drop_order(tables: Tables) -> Measure:
    """Its error is the width of a bin."""
    curves = [_means("fig9", name, tables) for name in FREE_LINKS]
    random, spatial = (rows["links"][rows["cb"] < 0.1 * TOP].min() for rows in curves)
    return spatial - random, curves[0]["links"].diff().min()


def _up_to_the_peak(name: str, tables: Tables) -> pd.DataFrame:
    rows = _means("fig10", name, tables)
    return rows[rows["cb"] <= peak(name, tables)[0]]


def _diameter_rises(tables: Tables) -> Measure:
    curves = (_up_to_the_peak(name, tables) for name in FIGURES)
    return min(_rank_correlation(rows, "diameter", "cb") for rows in curves)


def _diameter_excess(tables: Tables) -> Measure:
    """Neighbouring bins share their chains, so the error is that of a single bin."""

    def excess(name: str) -> Measure:
        both = _up_to_the_peak("small_world", tables).merge(_means("fig10", name, tables), on="cb")
        errors = np.hypot(both["diameter_error_x"], both["diameter_error_y"])
        return (both["diameter_x"] - both["diameter_y"]).mean(), errors.mean()

    return min(map(excess, FREE_LINKS))


def _diameter_of_fragile(tables: Tables) -> Measure:
    rows = rows_with(tables["fig10"], size=LARGEST, series="single")
    return _rank_correlation(rows, "diameter", "cb")


def _least_diameter(state: str, starts: list[str], tables: Tables) -> Measure:
    series = [f"{state} from {start}" for start in starts]
    rows = rows_with(tables["fig10"], size=LARGEST, ensemble="erdos_renyi", series=series)
    return rows.sort_values("cb", kind="stable")["diameter"].iloc[0], math.nan


def _lowest_backup_ratio(tables: Tables) -> Measure:
    rows = rows_with(tables["fig10"], size=LARGEST).query("series != 'stayed complete'")
    lowest = rows.groupby("ensemble")["cb"].min()
    return lowest["small_world"] / np.max(lowest.drop("small_world").to_numpy()), math.nan


QUANTITIES: Quantities = {
    "weakest_backup": partial(_weakest, "cb", TOP),
    "weakest_halves": partial(_weakest, "smaller_side", LARGEST),
    "weakest_core": partial(_weakest, "cut_links", 1),
    "links_help": partial(_links_help, "pooled"),
    "links_drop": partial(_links_drop, "pooled"),
    "links_drop_order": _links_drop_order,
    "diameter_rises": _diameter_rises,
    "diameter_of_fragile": _diameter_of_fragile,
    "diameter_of_most_resilient": partial(_least_diameter, "lowest", ["typical", "complete"]),
    "small_world_diameter_larger": _diameter_excess,
    "small_world_never_most_resilient": _lowest_backup_ratio,
}
OTHER_READINGS: dict[str, Quantities] = {
    "unbiased ensemble": {
        "links_help": partial(_links_help, "reweighted"),
        "links_drop": partial(_links_drop, "reweighted"),
    },
    "typical starts only": {
        "diameter_of_most_resilient": partial(_least_diameter, "lowest", ["typical"])
    },
    "the chains' late means": {
        "diameter_of_most_resilient": partial(_least_diameter, "cold", ["typical", "complete"])
    },
}
