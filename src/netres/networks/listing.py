"""What every reader returns: the links as the file has them, loops and repeats included."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from netres.errors import NetresError
from netres.networks.names import quoted


class Link(NamedTuple):
    one: str
    other: str
    place: str  # in the file, as in "line 7"
    values: Mapping[str, str]  # its columns or attributes
    directed: bool = True  # so that a row with the ends swapped is the way back, not a circuit


class Listing(NamedTuple):
    format: str
    links: Sequence[Link]
    nodes: Mapping[str, str] = {}  # the labels by id, where nodes are declared apart from links
    out_of_service: int = 0
    notes: Sequence[str] = ()


def declared_nodes(nodes: Sequence[Mapping[str, str]], links: Sequence[Link]) -> dict[str, str]:
    """From the attributes of each node, in a format whose links may join only those."""
    labels = {node.get("id", ""): node.get("name") or node.get("label", "") for node in nodes}
    if "" in labels or len(labels) < len(nodes):
        raise NetresError("a node has no id, or the id of another")
    for link in links:
        if unknown := {link.one, link.other}.difference(labels):
            raise NetresError(f"{link.place} ends at {quoted(min(unknown))}, which is no node's id")
    return labels
