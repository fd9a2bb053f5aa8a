"""Fig. 8 and its companion: the rate functions of c_b, and their limits for large N."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

import pandas as pd

from netres.common.arrays import Floats
from netres.rare.fitting.extrapolation import extrapolate
from netres.rare.results.glued import Glued
from netres.storage import Stored
from netres.transport.closed_form import erdos_renyi_rate, small_world_rate
from netres.transport.paper import PAPER_ENSEMBLES, as_published
from netres.transport.tables import published

CLOSED_FORMS: dict[str, Callable[..., Floats]] = {
    "small_world": small_world_rate,
    "erdos_renyi": erdos_renyi_rate,
}


def table(
    glued: Sequence[Stored],
    ensemble: str,
    parameters: Mapping[str, float],
    at: Sequence[float],
    inset: float,
) -> pd.DataFrame:
    form = partial(CLOSED_FORMS[ensemble], **parameters) if ensemble in CLOSED_FORMS else None
    rates = extrapolate(list(map(Glued, glued)), lambda size: size**2 / 4, at, form)
    has_fit = ensemble == "small_world" and as_published(ensemble, parameters)
    in_inset = (rates["series"] == "point") & (rates["r"] == published.INSET_R) & has_fit
    return rates.assign(
        published_rate=rates["size"].where(in_inset).map(published.inset_rate),
        ensemble=ensemble,
        inset=rates["r"] == inset,
        as_published=as_published(ensemble, parameters),
    )


def joined(
    ensembles: Mapping[str, Mapping[str, float]],
    at: Sequence[float],
    inset: float,
    **glued: Sequence[Stored],
) -> pd.DataFrame:
    """The same for all the paper's ensembles, whose curves are given under their names."""
    return pd.concat(
        table(glued[name], name, ensembles[name], at, inset) for name in PAPER_ENSEMBLES
    )
