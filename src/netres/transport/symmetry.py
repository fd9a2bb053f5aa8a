"""Links that a symmetry of the network maps onto each other, and whose loss is therefore alike."""

import igraph as ig
import numpy as np

_MOST_ENTRIES = 10**7


def unlike_links(graph: ig.Graph, links: list[int]) -> list[int]:
    """The first of `links` in each orbit; all of them if the group is too large to hold."""
    try:
        most_generators = graph.count_automorphisms().bit_length()
    except ValueError:  # the count has more digits than Python converts
        return links
    if most_generators * graph.vcount() > _MOST_ENTRIES:
        return links

    ends = np.array(graph.get_edgelist())
    alike: list[tuple[int, int]] = []
    for generator in graph.automorphism_group():
        images = np.array(generator)[ends]
        moved = np.flatnonzero((images != ends).any(axis=1))
        alike.extend(zip(moved.tolist(), graph.get_eids(images[moved].tolist()), strict=True))
    orbits = ig.Graph(graph.ecount(), alike).connected_components().membership
    return sorted({orbits[link]: link for link in reversed(links)}.values())
