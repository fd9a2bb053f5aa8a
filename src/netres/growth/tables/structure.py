"""Clustering and path lengths of the weighted S₋, against two kinds of random graph."""

from collections.abc import Sequence

import pandas as pd

from netres.growth.bootstrap import ratio, with_error
from netres.growth.ensembles import Ensemble, ensembles
from netres.storage import Stored

DEFINITIONS = {
    "in_clustering": "directed links among a node's k in-neighbours over k(k - 1); 0 if k < 2",
    "undirected_clustering": "the usual local coefficient with directions dropped; 0 if k < 2",
    "undirected_distance": "mean shortest path over connected pairs with directions dropped",
    "directed_distance": "mean shortest directed path over the ordered pairs that have one",
    "reachable_pairs": "share of ordered pairs with a directed path",
}


def table(networks: Sequence[Stored]) -> pd.DataFrame:
    return measures([ensemble.stable for ensemble in ensembles(networks, "structure")])


def measures(stable: Sequence[Ensemble]) -> pd.DataFrame:
    """Return a row for each measure and each of these `stable` subsets."""
    rows = []
    for measure, definition in DEFINITIONS.items():
        for subset in stable:
            grown, rewired, erdos_renyi = subset.mean(measure).T
            row = {
                "measure": measure,
                **subset.label(),
                **with_error("grown", grown),
                **with_error("rewired", rewired),
                **with_error("erdos_renyi", erdos_renyi),
                **with_error("grown_over_rewired", ratio(grown, rewired)),
                **with_error("grown_over_erdos_renyi", ratio(grown, erdos_renyi)),
                "definition": definition,
            }
            rows.append(row)
    return pd.DataFrame(rows)
