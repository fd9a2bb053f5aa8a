"""One ensemble's rate function per size, its limit for large N at each r, and a power of r.

Every fit is repeated on replicas of the glued curves, which carries the chains' errors through.
A row's `series` says what it is. A fit that the data don't determine has empty numbers.
"""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd

from netres.common.arrays import Floats
from netres.common.seeds import generator
from netres.pipeline.claims import as_published
from netres.pipeline.job import Job, run
from netres.rare.fits import fit_exponential, replicas, scatter
from netres.rare.glued import Glued
from netres.rare.gluing import Estimate
from netres.rare.rates import power_limit, power_of_r, prefactor_limit
from netres.transport.closed_form import erdos_renyi_rate, small_world_rate

REPLICAS = 400
NEAREST, WIDER = 3, 5
"""φ at r comes from a line through so many bins. The gap to the wider reading adds to its error."""
FORMS = {"power": power_limit, "prefactor": prefactor_limit}
CLOSED_FORMS: dict[str, Any] = {"small_world": small_world_rate, "erdos_renyi": erdos_renyi_rate}
Row = dict[str, Any]


def main(job: Job) -> None:
    curves = [Glued(stored) for stored in job.load("glued")]
    name, parameters, at = (job.params[key] for key in ("ensemble", "parameters", "at"))
    rates = {curve.size: rate_replicas(curve, at) for curve in curves}
    rows = [row for curve in curves for row in curve_rows(curve)]
    for size, by_r in rates.items():
        rows += [{"series": "point", "size": size, "r": r, **told("rate", by_r[r])} for r in by_r]
    for form in FORMS:
        rows += limit_rows(form, rates, at)
    if name in CLOSED_FORMS:
        grid = np.sin(np.linspace(0.05, math.pi / 2, 40)) ** 2
        values = CLOSED_FORMS[name](grid, **parameters)
        rows += [
            {"series": "closed form", "r": r, "rate": v} for r, v in zip(grid, values, strict=True)
        ]
    table = pd.DataFrame(rows)
    limits = table.pivot_table("rate", "r", "series", dropna=False).reindex(
        columns=[f"{form} limit" for form in FORMS]
    )
    gaps = (limits["power limit"] - limits["prefactor limit"]).abs()
    table["systematic_error"] = table["r"].map(gaps).where(table["series"].str.endswith("limit"))
    job.save_table(
        table.assign(
            ensemble=name,
            inset=table["r"] == job.params["inset"],
            as_published=as_published(job.params),
        )
    )


def told(name: str, values: Floats | None) -> Row:
    if values is None:
        return {name: math.nan, f"{name}_error": math.nan}
    return {name: values[0], f"{name}_error": scatter(values)}


def curve_rows(curve: Glued) -> Iterator[Row]:
    density, r = curve.log_density, curve.centres / (curve.size**2 / 4)
    for place, value, error in zip(r, density.values, density.errors, strict=True):
        rate = {"rate": -value / curve.size, "rate_error": error / curve.size}
        yield {"series": "curve", "size": curve.size, "r": place, **rate}


def rate_replicas(curve: Glued, at: list[float]) -> dict[float, Floats]:
    """At each r that the curve covers. One set of replicas serves all r, which share errors."""
    found = {}
    for index, r in enumerate(at):
        place = r * curve.size**2 / 4
        ranks = abs(curve.centres - place).argsort().argsort()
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


def limit_rows(form: str, rates: dict[int, dict[float, Floats]], at: list[float]) -> Iterator[Row]:
    limits = {}
    for r in at:
        sizes = [size for size in rates if r in rates[size]]
        limit = FORMS[form](np.array(sizes, float), np.array([rates[n][r] for n in sizes]).T)
        if limit:
            limits[r] = limit.rate
        parts = ("rate", "amplitude", "shape")
        numbers = [told(part, getattr(limit, part, None)) for part in parts]
        yield {"series": f"{form} limit", "r": r, **numbers[0], **numbers[1], **numbers[2]}
    law = power_of_r(np.array(list(limits)), np.array(list(limits.values())).T)
    alpha, beta, misfit = law or (None, None, math.nan)
    yield {
        "series": f"{form} law",
        **told("amplitude", alpha),
        **told("shape", beta),
        "misfit": misfit,
    }


if __name__ == "__main__":
    run(main)
