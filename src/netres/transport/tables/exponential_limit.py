"""Beyond the paper: is the limiting distribution exponential? A test with no extrapolation in N.

If φ is the limit of the rate function, the offset −ln P − Nφ(r) holds only the prefactor of P. Its
change with r then stays of order 1, while under a wrong φ it grows like N. The closed forms are
very nearly linear in r, so an offset that is flat in r means an exponential limit.

All fits are plain least squares over the bins in `TESTED`. Their errors come from the bins' full
covariance, since neighbouring bins of a glued curve share most of their error.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Self

import numpy as np
import pandas as pd
from scipy.stats import chi2

from netres.common.arrays import Flags, Floats
from netres.common.seeds import generator
from netres.rare.fitting.extrapolation import REPLICAS, rate_replicas, with_error
from netres.rare.fitting.fits import fit_power, replicas
from netres.rare.gluing.mbar import Estimate
from netres.rare.results.glued import Glued
from netres.storage import Stored
from netres.transport.tables.rates import CLOSED_FORMS

TESTED = 0.3, 0.9
"""In r. Below, networks with no narrow cut still count, and above, the support comes to its end."""
LOWEST_SHOWN = 0.05
GROUPS = 6
"""χ² is taken over the means of so many groups of bins, whose covariance the batches determine."""
COLUMNS = [
    *("ensemble", "size", "series", "r", "tested", "offset", "offset_error", "relative_error"),
    *("r_from", "r_to", "slope", "slope_error", "closed_slope", "drift", "drift_error"),
    *("exponent", "exponent_error", "closed_exponent", "chi_square", "p_value"),
    *("rate", "rate_error", "closed_rate"),
]
Form = Callable[[Floats], Floats]
Row = dict[str, Any]


@dataclass(frozen=True)
class Offsets:
    """−ln P − Nφ in the bins of one curve."""

    size: int
    r: Floats
    closed_rate: Floats
    estimate: Estimate

    @classmethod
    def of(cls, curve: Glued, form: Form) -> Self:
        """Return the offsets of the `curve` from the closed `form`, which is averaged over bins."""
        size, density = curve.size, curve.log_density
        shown = curve.lows >= LOWEST_SHOWN * size**2 / 4
        lows, r, highs = np.array([curve.lows, curve.centres, curve.highs])[:, shown] * 4 / size**2
        half_falls = size * (form(highs) - form(lows)) / 2
        values = np.log(np.sinh(half_falls) / half_falls) - size * form(r) - density.values[shown]
        return cls(size, r, form(r), Estimate(values, -density.deviations[:, shown]))

    @property
    def tested(self) -> Flags:
        return np.asarray((TESTED[0] <= self.r) & (self.r <= TESTED[1]))


def bin_rows(offsets: Offsets) -> list[Row]:
    """Return the `offsets`, each also with its error relative to the mean of the tested ones."""
    estimate, tested = offsets.estimate, offsets.tested
    shared = estimate.deviations @ (tested / max(tested.sum(), 1))
    columns = {
        "r": offsets.r,
        "tested": tested,
        "offset": estimate.values,
        "offset_error": estimate.errors,
        "relative_error": np.linalg.norm(estimate.deviations - shared[:, None], axis=0),
    }
    rows = zip(*columns.values(), strict=True)
    return [{"series": "bin", **dict(zip(columns, row, strict=True))} for row in rows]


def flatness(offsets: Offsets) -> Row:
    """Return the test of these `offsets`, which has no numbers if too few bins are tested.

    `slope` is that of the measured rate function in r, and `drift` is the share by which it exceeds
    the closed form's. `exponent` is the β of a constant plus α·r^β, which owes the closed form
    nothing but the correction for the bins' widths.
    """
    size, tested = offsets.size, offsets.tested
    if tested.sum() < GROUPS:
        return {"series": "test"}
    r, closed = offsets.r[tested], offsets.closed_rate[tested]
    own = Estimate(offsets.estimate.values[tested], offsets.estimate.deviations[:, tested])

    def weighted_sum(name: str, weights: Floats, constant: float = 0) -> Row:
        error = np.linalg.norm(own.deviations @ weights)
        return {name: constant + own.values @ weights, f"{name}_error": error}

    to_slope = (r - r.mean()) / ((r - r.mean()) ** 2).sum()
    closed_slope = float(closed @ to_slope)
    rates = closed + replicas(own, REPLICAS, generator(0, "offsets", size)) / size
    law = fit_power(r, np.vstack([rates, closed]), np.ones(len(r)), (0.1, 3), constant=True)
    return {
        "series": "test",
        "r_from": r[0],
        "r_to": r[-1],
        **weighted_sum("offset", np.full(len(r), 1 / len(r))),
        **weighted_sum("slope", to_slope / size, closed_slope),
        "closed_slope": closed_slope,
        **weighted_sum("drift", to_slope / size / closed_slope),
        **with_error("exponent", law.exponent[:-1] if law.inside[0] else None),
        "closed_exponent": law.exponent[-1],
        **_against_a_constant(own),
    }


def _against_a_constant(offsets: Estimate) -> Row:
    """Test exact flatness, which any dependence of the prefactor on r fails in a precise run."""
    groups = np.array_split(np.eye(len(offsets.values)), GROUPS)
    contrasts = np.diff([group.mean(axis=0) for group in groups], axis=0).T
    steps, deviations = offsets.values @ contrasts, offsets.deviations @ contrasts
    chi_square = steps @ np.linalg.pinv(deviations.T @ deviations) @ steps
    return {"chi_square": chi_square, "p_value": chi2.sf(chi_square, GROUPS - 1)}


def size_rows(curves: Sequence[Glued], form: Form, at: Sequence[float]) -> Iterator[Row]:
    """Yield the offsets of the `curves` from the closed `form` `at` each r, and a limit there.

    That limit is the φ∞ + (a ln N + b)/N through the three largest sizes. Beside Fig. 8's fit to
    all sizes, it shows what the smaller ones do to that fit.
    """
    rates = {curve.size: rate_replicas(curve, curve.size**2 / 4, at) for curve in curves}
    for r, closed in zip(at, form(np.array(at)), strict=True):
        covered = {size: rates[size][r] for size in sorted(rates) if r in rates[size]}
        for size, rate in covered.items():
            offset = with_error("offset", size * (rate - closed))
            yield {"series": "point", "size": size, "r": r, **offset}
        if len(sizes := np.array(list(covered)[-3:])) == 3:
            design = np.column_stack([np.ones(3), 1 / sizes, np.log(sizes) / sizes])
            limit = with_error("rate", np.linalg.solve(design, [covered[n] for n in sizes])[0])
            yield {"series": "limit", "size": sizes[-1], "r": r, **limit, "closed_rate": closed}


def table(
    ensembles: Mapping[str, Mapping[str, float]], at: Sequence[float], **glued: Sequence[Stored]
) -> pd.DataFrame:
    """Return the offsets and their tests, for the curves that are `glued` under each name.

    `ensembles` has the parameters of each, and `at` the values of r at which sizes are compared.
    """
    rows = []
    for name, closed_form in CLOSED_FORMS.items():
        curves, form = list(map(Glued, glued[name])), partial(closed_form, **ensembles[name])
        for offsets in (Offsets.of(curve, form) for curve in curves):
            about = {"ensemble": name, "size": offsets.size}
            rows += [about | row for row in [*bin_rows(offsets), flatness(offsets)]]
        rows += [{"ensemble": name, **row} for row in size_rows(curves, form, at)]
    return pd.DataFrame(rows).reindex(columns=COLUMNS)


def covariance(ensembles: Mapping[str, Mapping[str, float]], **glued: Stored) -> pd.DataFrame:
    """Return the covariance of the tested offsets, for the one curve `glued` under each name.

    `ensembles` has the parameters of each. A pair of bins has one row, with r ≤ `other_r`.
    """
    tables = []
    for name, closed_form in CLOSED_FORMS.items():
        offsets = Offsets.of(Glued(glued[name]), partial(closed_form, **ensembles[name]))
        r, deviations = offsets.r[offsets.tested], offsets.estimate.deviations[:, offsets.tested]
        one, other = np.triu_indices(len(r))
        pairs = {"r": r[one], "other_r": r[other]}
        values = (deviations.T @ deviations)[one, other]
        about = {"ensemble": name, "size": offsets.size}
        tables.append(pd.DataFrame({**about, **pairs, "covariance": values}))
    return pd.concat(tables)
