"""A model's rate function per size, its limit for large N at each r, and a power of r.

Every fit is repeated on replicas of the glued curves, which carries the chains' errors through.
A row's `series` says what it is. A fit that the data don't determine has empty numbers.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np
import pandas as pd

from netres.common.arrays import Floats
from netres.common.seeds import generator
from netres.rare.fitting.fits import fit_exponential, replicas, scatter
from netres.rare.fitting.rates import power_limit, power_of_r, prefactor_limit
from netres.rare.gluing.mbar import Estimate
from netres.rare.results.glued import Glued

REPLICAS = 400
"""So many give an error to about 5%."""
NEAREST, WIDER = 3, 5
"""φ at r comes from a line through so many bins. The gap to the wider reading adds to its error."""
FORMS = {"power": power_limit, "prefactor": prefactor_limit}
Row = dict[str, Any]


def extrapolate(
    curves: Sequence[Glued],
    scale: Callable[[int], float],
    at: Sequence[float],
    closed_form: Callable[[Floats], Floats] | None = None,
) -> pd.DataFrame:
    """At these values of r, which is the observable over the `scale` of its size."""
    rates = {curve.size: rate_replicas(curve, scale(curve.size), at) for curve in curves}
    rows = [row for curve in curves for row in curve_rows(curve, scale(curve.size))]
    for size, by_r in rates.items():
        rows += [
            {"series": "point", "size": size, "r": r, **with_error("rate", by_r[r])} for r in by_r
        ]
    for form in FORMS:
        rows += limit_rows(form, rates, at)
    if closed_form:
        grid = np.sin(np.linspace(0.05, math.pi / 2, 40)) ** 2  # dense where it bends, at both ends
        pairs = zip(grid, closed_form(grid), strict=True)
        rows += [{"series": "closed form", "r": r, "rate": rate} for r, rate in pairs]
    table = pd.DataFrame(rows)
    limits = table.pivot_table("rate", "r", "series", dropna=False).reindex(
        columns=[f"{form} limit" for form in FORMS]
    )
    gaps = (limits["power limit"] - limits["prefactor limit"]).abs()
    table["systematic_error"] = table["r"].map(gaps).where(table["series"].str.endswith("limit"))
    return table


def with_error(name: str, values: Floats | None) -> Row:
    if values is None:
        return {name: math.nan, f"{name}_error": math.nan}
    return {name: values[0], f"{name}_error": scatter(values)}


def curve_rows(curve: Glued, scale: float) -> Iterator[Row]:
    density, r = curve.log_density, curve.centres / scale
    for place, value, error in zip(r, density.values, density.errors, strict=True):
        rate = {"rate": -value / curve.size, "rate_error": error / curve.size}
        yield {"series": "curve", "size": curve.size, "r": place, **rate}


def rate_replicas(curve: Glued, scale: float, at: Sequence[float]) -> dict[float, Floats]:
    """At each r that the curve covers. One set of replicas serves all r, which share errors."""
    found = {}
    for index, r in enumerate(at):
        place = r * scale
        ranks = abs(curve.centres - place).argsort(kind="stable").argsort()
        line, wider = (
            fit_exponential(curve.lows, curve.highs, curve.log_density, ranks < count, at=place)
            for count in (NEAREST, WIDER)
        )
        if line and wider and ((curve.lows <= place) & (place < curve.highs)).any():
            reading = (np.arange(len(at)) == index) * (wider.values[0] - line.values[0])
            deviations = np.append(line.deviations[:, 0], reading)[:, None]
            rate = Estimate(-line.values[:1] / curve.size, deviations / curve.size)
            found[r] = replicas(rate, REPLICAS, generator(0, "replicas", curve.size))[:, 0]
    return found


def limit_rows(
    form: str, rates: dict[int, dict[float, Floats]], at: Sequence[float]
) -> Iterator[Row]:
    limits = {}
    for r in at:
        sizes = [size for size in sorted(rates) if r in rates[size]]
        limit = FORMS[form](np.array(sizes, float), np.array([rates[n][r] for n in sizes]).T)
        if limit:
            limits[r] = limit.rate
        parts = ("rate", "amplitude", "shape")
        numbers = [with_error(part, getattr(limit, part, None)) for part in parts]
        yield {"series": f"{form} limit", "r": r, **numbers[0], **numbers[1], **numbers[2]}
    law = power_of_r(np.array(list(limits)), np.array(list(limits.values())).T)
    alpha, beta, misfit = law or (None, None, math.nan)
    yield {
        "series": f"{form} law",
        **with_error("amplitude", alpha),
        **with_error("shape", beta),
        "misfit": misfit,
    }
