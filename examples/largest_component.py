"""A new observable: the size of a graph's largest component. examples/config.yaml runs it."""

import igraph as ig

LABEL = "size of the largest component"
INTEGER = True


def observe(graph: ig.Graph) -> float:
    return float(max(graph.connected_components().sizes()))


def bounds(size: int) -> tuple[int, int]:
    return 1, size
