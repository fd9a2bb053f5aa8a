"""The quantity behind each of the growth paper's claims. workflow/claims.yaml defines them."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, get_args

import numpy as np
import pandas as pd

from netres.common.arrays import Floats
from netres.growth.batches import Study
from netres.growth.bins import LAMBDA_CENTRES, STRENGTH_CENTRES
from netres.growth.bootstrap import ratio, with_error
from netres.growth.ensembles import Ensemble, ensembles, having, no_growth_ensembles
from netres.growth.fits import (
    degree_line,
    entropy,
    gap_to_eq_4,
    likelihood_ratio,
    log_log_line,
)
from netres.growth.model import LAMBDA_C, LARGEST_SIZE
from netres.storage import Stored

LOWEST_DEGREE, HIGHEST_DEGREE = 2, 15
"""The range is part of each claim, so the config's range for figures does not change it."""
GROWN, REWIRED, ERDOS_RENYI = range(3)
ROUNDED_BETAS = 10, 50
"""Of the single-precision control. The second is the one β that the paper names at N = 50."""


class NotRunError(LookupError):
    """The run has no ensemble with the parameters that a claim is about."""


@dataclass(frozen=True)
class Reading:
    """What the paper leaves open. The defaults are our choices."""

    attachment: str = "distinct"
    exponents_up_to: int = HIGHEST_DEGREE
    likelihoods_up_to: int = HIGHEST_DEGREE
    squared: bool = False
    clustering: str = "in_clustering"
    distance: str = "undirected_distance"


OTHER_READINGS = {
    "2-cycles allowed": Reading(attachment="paired"),
    "fit up to degree 10": Reading(exponents_up_to=10),
    "fit up to degree 20": Reading(exponents_up_to=20),
    "cut-off included": Reading(likelihoods_up_to=LARGEST_SIZE),
    "directions dropped": Reading(clustering="undirected_clustering"),
    "directed paths": Reading(distance="directed_distance"),
    "squared strengths (searched for)": Reading(squared=True),
}


def table(networks: Sequence[Stored], control: Stored) -> pd.DataFrame:
    """Return a row for each claim, and one for each other reading that changes its number.

    `networks` are the results of all growth jobs, and `control` is the run without growth. A claim
    that they cannot test has no number.
    """
    studies = {study: ensembles(networks, study) for study in get_args(Study)}
    wanted = quantities(studies, Reading())
    wanted["no_growth_peaked"] = lambda: _lead_without_growth(control)
    ours = _measured(wanted)
    readings = {"": {name: ours.get(name, {}) for name in wanted}}
    for words, reading in OTHER_READINGS.items():
        regrown = reading.attachment != Reading().attachment
        other = _measured(quantities(studies, reading))
        readings[words] = {
            name: row for name, row in other.items() if regrown or row != ours.get(name)
        }
    for solver in ("plain", "permuting"):
        words = f"{solver} single-precision solver, β = {ROUNDED_BETAS[1]} (searched for)"
        readings[words] = _measured(_by_rounding(studies[f"{solver}_solver"]))
    rows = [
        {"claim": f"growth_{name}", "reading": words, **row}
        for words, measured in readings.items()
        for name, row in measured.items()
    ]
    return pd.DataFrame(rows, columns=["claim", "reading", "measured", "measured_error"])


def _by_rounding(grown: list[Ensemble]) -> dict[str, Callable[[], Floats]]:
    """These ensembles are too small for a fullest bin, so the median of S₊ stands for its peak."""

    def peak(beta: float) -> Floats:
        for ensemble in having(grown, size=50, beta=beta, attachment="distinct", start_size=4):
            return ensemble.less_stable.median_lambda_max()
        raise NotRunError

    low, high = ROUNDED_BETAS
    return {"second_peak": lambda: peak(high), "second_peak_moves": lambda: peak(low) - peak(high)}


def _measured(quantities: Mapping[str, Callable[[], Floats]]) -> dict[str, dict[str, float]]:
    rows = {}
    for name, quantity in quantities.items():
        with suppress(NotRunError):
            row = with_error("measured", quantity())
            if np.isfinite(list(row.values())).all():
                rows[name] = row
    return rows


def quantities(
    all_studies: Mapping[Study, list[Ensemble]], reading: Reading
) -> dict[str, Callable[[], Floats]]:
    if reading.squared:
        all_studies = {study: [] for study in all_studies} | {
            "strengths": all_studies["squared_strengths"],
            "structure": all_studies["squared_structure"],
        }
    studies = {
        study: having(found, attachment=reading.attachment, start_size=4)
        for study, found in all_studies.items()
    }

    def gamma(ensemble: Ensemble, direction: str = "in") -> Floats:
        shares = ensemble.degree_shares(direction)
        return degree_line(shares, LOWEST_DEGREE, reading.exponents_up_to)[0]

    def power_law_lead(ensemble: Ensemble) -> Floats:
        return likelihood_ratio(ensemble.degree_shares(), LOWEST_DEGREE, reading.likelihoods_up_to)

    def one(study: Study, **fields: Any) -> Ensemble:
        for ensemble in having(studies[study], **{"rule": "metropolis", **fields}):
            return ensemble
        raise NotRunError

    def fig2() -> Ensemble:
        return one("degrees", size=100, beta=100)

    def fig3(beta: float, links: str = "signed") -> Ensemble:
        return one("sweep", size=50, beta=beta, links=links)

    def fig4() -> Ensemble:
        return one("histogram", size=50)

    def fig5() -> Ensemble:
        return one("strengths", size=50, beta=50)

    def weighted(size: int = 100, beta: float = 50) -> Ensemble:
        return one("structure", size=size, beta=beta).stable

    def clustering(graph: int = GROWN, size: int = 100, beta: float = 50) -> Floats:
        return weighted(size, beta).mean(reading.clustering)[:, graph]

    def excess(size: int) -> Floats:
        return ratio(clustering(GROWN, size), clustering(REWIRED, size))

    def distance(graph: int) -> Floats:
        return weighted().mean(reading.distance)[:, graph]

    return {
        "unselected_degrees": lambda: _gap(one("degrees", size=100, rule="unselected")),
        "gamma_in": lambda: gamma(fig2()),
        "gamma_out": lambda: gamma(fig2(), "out"),
        "scale_free": lambda: power_law_lead(fig2()),
        "cutoff_is_finite_size": lambda: _hub_growth(studies["scaling"]),
        "entropy_falls": lambda: (
            entropy(fig3(0).degree_shares()) - entropy(fig3(100).degree_shares())
        ),
        "small_beta_exponential": lambda: _gap(fig3(0)),
        "first_peak": lambda: _peak(fig4().stable),
        "second_peak": lambda: _peak(fig4().less_stable),
        "stable_share_rises": lambda: fig3(100).stable.share() - fig3(0).stable.share(),
        "second_peak_moves": lambda: (
            fig3(0).less_stable.mean("lambda_max") - fig4().less_stable.mean("lambda_max")
        ),
        "stable_subset_scale_free": lambda: power_law_lead(fig4().stable),
        "less_stable_not_scale_free": lambda: power_law_lead(fig4().less_stable),
        "subsets_differ": lambda: (
            power_law_lead(fig4().stable) - power_law_lead(fig4().less_stable)
        ),
        "sharp_cutoff": lambda: gamma(one("degrees", size=100, rule="cutoff")) - gamma(fig2()),
        "weighted_bimodal": lambda: peak_to_dip(fig5()),
        "weighted_gamma_in": lambda: gamma(weighted()),
        "weighted_gamma_out": lambda: gamma(weighted(), "out"),
        "weighted_small_beta_exponential": lambda: _gap(fig3(0, "weighted").less_stable),
        "delta_positive": lambda: _delta(fig5().stable, sign=1),
        "delta_negative": lambda: _delta(fig5().stable, sign=0),
        "stable_links_stronger": lambda: (
            fig5().stable.mean("mean_strength") - fig5().less_stable.mean("mean_strength")
        ),
        "clustering": clustering,
        "clustering_rewired": lambda: clustering(REWIRED),
        "clustering_erdos_renyi": lambda: clustering(ERDOS_RENYI),
        "more_cliquish": lambda: excess(100),
        "clustering_ratio_grows": lambda: excess(100) - excess(50),
        "clustering_beta": lambda: ratio(clustering(beta=100), clustering()),
        "path_length": lambda: ratio(distance(GROWN), distance(ERDOS_RENYI)),
    }


def peak_to_dip(ensemble: Ensemble) -> Floats:
    """The lower of the peaks of S₋ and S₊ over the lowest bin between them; 1 without a dip."""
    split, ratios = int(np.searchsorted(LAMBDA_CENTRES, LAMBDA_C)), []
    for shares in ensemble.lambda_shares():
        left, right = shares[:split].argmax(), split + shares[split:].argmax()
        dip = max(shares[left : right + 1].min(), 1 / ensemble.count)  # an empty bin counts as one
        ratios.append(min(shares[left], shares[right]) / dip)
    both_sampled = np.isfinite(_peak(ensemble.stable) + _peak(ensemble.less_stable))
    return np.where(both_sampled, ratios, np.nan)


def _gap(ensemble: Ensemble) -> Floats:
    return gap_to_eq_4(ensemble.degree_shares(), LOWEST_DEGREE, HIGHEST_DEGREE)


def _peak(ensemble: Ensemble) -> Floats:
    shares = ensemble.lambda_shares()
    return np.where(np.isnan(shares[:, 0]), np.nan, LAMBDA_CENTRES[shares.argmax(axis=1)])


def _delta(ensemble: Ensemble, sign: int) -> Floats:
    return log_log_line(STRENGTH_CENTRES, ensemble.strength_density()[:, sign])[0]


def _hub_growth(scaling: list[Ensemble]) -> Floats:
    grown = [e for e in having(scaling, rule="metropolis", beta=100) if e.model.size >= 100]
    sizes = np.array([ensemble.model.size for ensemble in grown])
    if 100 not in sizes or sizes.max() < 1600:
        raise NotRunError
    return -log_log_line(sizes, np.column_stack([e.largest_in_degree() for e in grown]))[0]


def _lead_without_growth(control: Stored) -> Floats:
    params = control.header["params"]
    if params["size"] != 20 or params["steps"] < 10**7:
        raise NotRunError
    shares = no_growth_ensembles(control)[1].degree_shares()
    return likelihood_ratio(shares, LOWEST_DEGREE, LARGEST_SIZE, "poisson")
