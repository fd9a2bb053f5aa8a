"""The backup capacity of an ensemble, as a model for chains."""

import math
from functools import partial

import igraph as ig

from netres.graphs.chain import GraphModel
from netres.graphs.ensembles import Ensemble, ErdosRenyi
from netres.transport.loads import backup_capacity
from netres.transport.starts import bottleneck


def backup_model(ensemble: Ensemble) -> GraphModel:
    """Its records are c_b, the number of links and the diameter."""
    return GraphModel(
        draw=ensemble.draw_connected if isinstance(ensemble, ErdosRenyi) else ensemble.draw,
        move=ensemble.move,
        observe=backup_capacity,
        extreme=partial(bottleneck, ensemble),
        measures=(ig.Graph.ecount, ig.Graph.diameter),
    )


def highest_backup_capacity(size: int) -> float:
    """Just above that of two equal halves which meet in a triangle."""
    return (size - 1) ** 2 // 4 + math.sqrt(2) - 1
