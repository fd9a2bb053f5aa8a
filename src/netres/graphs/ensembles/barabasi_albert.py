"""Preferential attachment."""

from dataclasses import dataclass
from typing import Annotated

import igraph as ig
from annotated_types import Gt
from numpy.random import Generator

from netres.graphs.ensembles.base import Ensemble


@dataclass(frozen=True)
class BarabasiAlbert(Ensemble):
    """Each node in turn links to `new_links` earlier ones, chosen in proportion to their degrees.

    The first nodes link to all that came before them.
    """

    name = "barabasi_albert"

    new_links: Annotated[int, Gt(0)] = 1

    def draw(self, rng: Generator) -> ig.Graph:
        # Under replay, igraph's own functions read the same tape as `rng`.
        return ig.Graph.Barabasi(self.size, self.new_links, outpref=True, zero_appeal=0)
