"""The ensembles of random graphs, with their moves, on igraph.

A new ensemble is a subclass of `Ensemble` with a `name`. Its fields after `size` are parameters,
which the config lists under that name. Positions and the like travel with a graph, as attributes.
"""

from netres.graphs.ensembles.barabasi_albert import BarabasiAlbert
from netres.graphs.ensembles.base import (
    ENSEMBLES,
    Ensemble,
    IndependentPairs,
    named_ensemble,
    reversible,
)
from netres.graphs.ensembles.degrees import Configuration, SameDegrees
from netres.graphs.ensembles.erdos_renyi import BlockModel, ErdosRenyi, GivenLinks
from netres.graphs.ensembles.small_world import EitherEndSmallWorld, SmallWorld
from netres.graphs.ensembles.spatial import Geometric, Spatial

__all__ = [
    "ENSEMBLES",
    "BarabasiAlbert",
    "BlockModel",
    "Configuration",
    "EitherEndSmallWorld",
    "Ensemble",
    "ErdosRenyi",
    "Geometric",
    "GivenLinks",
    "IndependentPairs",
    "SameDegrees",
    "SmallWorld",
    "Spatial",
    "named_ensemble",
    "reversible",
]
