"""The backup capacity of an ensemble, as a model for chains."""

from functools import partial

import igraph as ig

from netres.graph_chain import GraphModel
from netres.transport.ensembles import Ensemble, ErdosRenyi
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
