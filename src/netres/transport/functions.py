"""The backup capacity of an ensemble, as the functions that a chain on graphs is made of."""

from functools import partial

import igraph as ig

from netres.graphs.chain import GraphFunctions
from netres.graphs.ensembles import Ensemble, reversible
from netres.transport.loads import backup_capacity
from netres.transport.starts import bottleneck


def backup_functions(ensemble: Ensemble) -> GraphFunctions:
    """Its records are c_b, the number of links and the diameter."""
    return GraphFunctions(
        draw=ensemble.draw_connected,
        propose=partial(reversible, ensemble.move),
        observe=backup_capacity,
        extreme=partial(bottleneck, ensemble) if ensemble.compiled else None,
        measures=(ig.Graph.ecount, ig.Graph.diameter),
    )
