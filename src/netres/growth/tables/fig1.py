"""The links of a small grown network, with those of its last node marked."""

from collections.abc import Mapping
from typing import Any

import pandas as pd

from netres.common.seeds import generator
from netres.growth import plain
from netres.growth.model import Model
from netres.growth.spectrum import lambda_max


def table(seed: int, grown: Mapping[str, Any]) -> pd.DataFrame:
    model = Model(**grown)
    network = plain.grow(model, generator(seed, "growth", "step"))
    tails, heads, weights = network.links()
    columns = {
        "from_node": tails + 1,
        "to_node": heads + 1,
        "weight": weights,
        "new": (tails == model.size - 1) | (heads == model.size - 1),
        "size": model.size,
        "beta": model.beta,
        "lambda_before": lambda_max(network.matrix()[:-1, :-1]),
        "lambda_after": network.lambda_max,
    }
    return pd.DataFrame(columns)
