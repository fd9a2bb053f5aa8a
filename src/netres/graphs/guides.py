"""Counts of a graph's structure, along which an end rung can lead a chain to farther values."""

import math
from collections.abc import Callable
from operator import mul

import igraph as ig


def triangles(graph: ig.Graph) -> int:
    """Count the triangles of a simple graph without listing them, as it may have millions."""
    degrees = graph.degree()
    wedges = (sum(map(mul, degrees, degrees)) - sum(degrees)) / 2
    return round(float(graph.transitivity_undirected("zero") * wedges / 3))


def excess_of_triangles(graph: ig.Graph) -> float:
    """Return how many more triangles it has than its degrees explain, in units of chance."""
    degrees = graph.degree()
    expected = (sum(map(mul, degrees, degrees)) / (sum(degrees) or 1) - 1) ** 3 / 6
    return float((triangles(graph) - expected) / math.sqrt(expected + 1))


GUIDES: dict[str, Callable[[ig.Graph], float]] = {
    "number of triangles": triangles,
    "largest degree": ig.Graph.maxdegree,
    "number of links": ig.Graph.ecount,
}
