"""Cascades of overloads after the loss of the highest-loaded link (Sec. 4)."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache

import igraph as ig
import numpy as np

from netres.common.arrays import Floats
from netres.transport.loads import TIE, Failure, link_loads


@dataclass(frozen=True)
class Cascade:
    breaks_down: bool
    """Whether the network falls apart."""
    rounds: tuple[tuple[int, ...], ...]
    """The links that fail together, in turn, until it does or settles. The first fails alone."""

    @property
    def failed_links(self) -> int:
        return sum(map(len, self.rounds))


def cascades(
    graph: ig.Graph,
    loads: Floats,
    failure: Failure,
    backup_shares: Iterable[float],
    loads_of: Callable[[ig.Graph], Floats] = link_loads,
) -> list[Cascade]:
    """What follows `failure`, for each f_b.

    A link's capacity is its first load plus f_b·c_b, except on the worst-hit link, which gets just
    too little and so fails next. All overloaded links fail at once.
    """
    rounding = TIE * loads.max()

    @cache
    def loads_without(failed: frozenset[int]) -> Floats | None:
        damaged = graph.copy()
        damaged.delete_edges(failed)
        if not damaged.is_connected():
            return None
        result = np.full(len(loads), -math.inf)
        result[np.delete(np.arange(len(loads)), list(failed))] = loads_of(damaged)
        return result

    def follow(share: float) -> Cascade:
        failed = frozenset({failure.link})
        rounds: list[tuple[int, ...]] = [(failure.link,)]
        while (now := loads_without(failed)) is not None:
            capacities = loads + share * failure.increase + rounding
            capacities[failure.worst_hit] = loads[failure.worst_hit] + failure.increase - rounding
            overloaded = np.flatnonzero(now > capacities).tolist()
            if not overloaded:
                return Cascade(False, tuple(rounds))
            failed = failed.union(overloaded)
            rounds.append(tuple(overloaded))
        return Cascade(True, tuple(rounds))

    return [follow(share) for share in backup_shares]
