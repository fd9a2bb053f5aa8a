"""The suite's cases under the plain Wang–Landau loop of `netres bench sampler`."""

import inspect
from bisect import bisect_right

import numpy as np

from netres.graphs.ensembles import SameDegrees, named_ensemble
from netres.studies.bench import wang_landau


def squared_errors(case, result, answer, seconds, seed):
    """Return the mean squared errors of netres and of the loop, which gets the same `seconds`.

    Only bins that both have found count, which flatters the loop where it misses some. The answer
    is None for a case that has no plain move, or whose observable is random.
    """
    keywords, table = case.keywords, result.table
    ensemble = keywords.get("ensemble")
    if isinstance(ensemble, str):
        ensemble = named_ensemble(ensemble, keywords["size"], keywords["parameters"])
    elif ensemble is not None:
        ensemble = SameDegrees(ensemble)
    if not (ensemble and ensemble.has_move) or "rng" in inspect.signature(case.observe).parameters:
        return None

    edges = np.union1d(table["low"], table["high"]).tolist()
    theirs = wang_landau(
        ensemble,
        lambda graph: bisect_right(edges, case.observe(graph)),
        1,
        len(edges) - 1,
        seconds,
        np.random.default_rng(seed),
    )
    bins = np.searchsorted(edges, table["low"], "right")
    exact = np.bincount(np.searchsorted(edges, answer.values, "right"), answer.chances, len(edges))
    curves = np.array([table["log10_probability"], theirs.reindex(bins)])
    counts = np.isfinite(curves[1]) & (table["high"] > answer.known_from)
    return ((curves[:, counts] - np.log10(exact[bins][counts])) ** 2).mean(axis=1)
