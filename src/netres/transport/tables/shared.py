"""Pieces that several of the transport paper's tables share."""

import math
from collections.abc import Callable

import igraph as ig
import numpy as np
import pandas as pd

from netres.common.arrays import Floats
from netres.common.seeds import generator

RESAMPLES = 200


def link_table(graph: ig.Graph, positions: Floats) -> pd.DataFrame:
    """A row for each link, with the places of its ends."""
    links = np.array(graph.get_edgelist())
    places = positions[links].reshape(-1, 4)
    table = pd.DataFrame(places, columns=["source_x", "source_y", "target_x", "target_y"])
    return pd.DataFrame(links, columns=["source", "target"]).join(table)


def bootstrap(statistic: Callable[[Floats], float], samples: Floats, name: str) -> Floats:
    """The statistic of independent samples, followed by those of resamples."""
    rng, count = generator(0, "bootstrap", name), len(samples)
    resampled = (samples[rng.integers(count, size=count)] for _ in range(RESAMPLES))
    return np.array([statistic(samples), *map(statistic, resampled)])


def mean_and_error(samples: Floats) -> tuple[float, float]:
    """Of independent samples."""
    return float(samples.mean()), float(samples.std(ddof=1)) / math.sqrt(len(samples))
