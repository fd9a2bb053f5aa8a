"""`netres.assess`: an assessment as pandas tables, for programs."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import igraph as ig
import pandas as pd

from netres.transport.assessment import Assessment
from netres.transport.loads import Length, with_lengths

_FAILURE_COLUMNS = ["link", "from", "to", "load", "increase", "worst_hit_from", "worst_hit_to"]


@dataclass(frozen=True, eq=False)
class Resilience:
    """How a network bears the loss of a link. Nodes go by their `name`, or else by their index.

    Each table of links is indexed by the link's index in the graph.
    """

    backup_capacity: float
    failures: pd.DataFrame | None
    """The N−1 table of the links that are no bridges, worst first. It is None without a scan."""
    bridges: pd.DataFrame
    """The links whose loss splits the network, highest load first."""
    cascades: pd.DataFrame
    """For each f_b, whether the network breaks down, and the links that fail in each round."""


def assess(
    graph: ig.Graph,
    *,
    length: Length = None,
    fb: Iterable[float] = (0.5, 1, 1.5, 2, 2.5, 3),
    scan: bool = True,
    cores: int = 1,
    progress: bool = False,
) -> Resilience:
    """Return a network's backup capacity, N−1 table, bridges and cascades, as `netres assess` does.

    Args:
        graph: A simple, undirected, connected graph with links. Any other raises ValueError.
        length: The links' attribute by which paths are shortest, as in `backup_capacity`.
        fb: The values of f_b for which the cascade is followed. Each link then has a spare
            capacity of f_b times the backup capacity.
        scan: Whether to fail every link in turn, for the N−1 table. This takes longest.
        cores: How many cores the scan may use. With more than one, a script must make this call
            under `if __name__ == "__main__":`.
        progress: Whether long steps show a progress bar on stderr.
    """
    shares = [float(share) for share in fb]
    if not all(0 <= share < math.inf for share in shares):
        raise ValueError(f"fb takes numbers from 0 up, not {shares}")
    if graph.is_directed():
        raise ValueError("an assessment needs an undirected graph: try graph.as_undirected()")
    measured = with_lengths(graph, length)
    assessment = Assessment(
        graph if measured is None else measured,
        cores=cores,
        progress=progress,
        by_length=measured is not None,
    )
    names = graph.vs["name"] if "name" in graph.vertex_attributes() else range(graph.vcount())
    ends = [(names[one], names[other]) for one, other in graph.get_edgelist()]
    loads = assessment.loads.tolist()

    failures = None
    if scan:
        rows = []
        for failure in assessment.failures:
            link, hit = failure.link, failure.worst_hit
            worst_hit = (None, None) if hit is None else ends[hit]
            rows.append((link, *ends[link], loads[link], failure.increase, *worst_hit))
        failures = _link_table(rows, _FAILURE_COLUMNS)
    bridges = [(link, *ends[link], loads[link]) for link in assessment.bridges]
    cascades = [
        (share, end.breaks_down, end.failed_links, [[ends[x] for x in now] for now in end.rounds])
        for share, end in zip(shares, assessment.cascades(shares), strict=True)
    ]
    return Resilience(
        assessment.top_failure.increase,
        failures,
        _link_table(bridges, _FAILURE_COLUMNS[:4]),
        pd.DataFrame(cascades, columns=["f_b", "breaks_down", "failed_links", "rounds"]),
    )


def _link_table(rows: list[Any], columns: list[str]) -> pd.DataFrame:
    # Beside a missing worst hit, pandas would otherwise turn the nodes' indices into floats.
    table = pd.DataFrame(rows, columns=columns, dtype=object)
    types = {"link": int, "load": float, "increase": float}
    return table.astype({key: types[key] for key in columns if key in types}).set_index("link")
