"""What a file lists, and the simple connected graph that is made of it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import igraph as ig

from netres.errors import NetresError
from netres.networks.limits import check_limit
from netres.networks.names import counted, look_alikes, natural_order, quoted

_SIZES_SHOWN = 20


@dataclass(frozen=True)
class Listing:
    """Links as the file has them, loops and repeats included."""

    links: Sequence[tuple[str, str]]
    nodes: Sequence[str] = ()
    """Those that are declared apart from the links."""
    labels: Mapping[str, str] = field(default_factory=dict)
    out_of_service: int = 0
    notes: Sequence[str] = ()
    hint_if_split: str = ""


@dataclass(frozen=True)
class Network:
    graph: ig.Graph
    """Simple, undirected and connected. The vertex attribute `name` is the file's id, and `label`
    is what to call the node: the file's label if it has one. Both are unique. Nodes and links are
    sorted by id, so that the order of the file's rows changes no result."""
    format: str
    loops: int
    repeated_links: int
    """A link that is listed in both directions counts as repeated."""
    out_of_service: int
    component_sizes: tuple[int, ...]
    """Largest first. `graph` is the first."""
    links_outside: int
    """Those of the other components."""
    notes: tuple[str, ...]
    """Sentences on how the file was read."""


def simplify(listing: Listing, file_format: str, largest_component: bool) -> Network:
    check_limit(len(listing.links), "links")
    if not listing.links:
        raise NetresError("it has no links" + (" in service" if listing.out_of_service else ""))
    names = {*listing.nodes, *(end for link in listing.links for end in link)}
    check_limit(len(names), "nodes")
    check_limit(max(map(len, names)), "characters in a node name")
    ordered = sorted(names, key=natural_order)
    index = {name: place for place, name in enumerate(ordered)}
    pairs = [sorted((index[one], index[other])) for one, other in listing.links if one != other]
    if not pairs:
        raise NetresError("it has no links but loops")

    whole = _sorted_graph(ordered, pairs)
    components = whole.connected_components()
    sizes = tuple(sorted(components.sizes(), reverse=True))
    graph = whole
    if len(sizes) > 1:
        if not largest_component:
            raise NetresError(_disconnected(sizes) + listing.hint_if_split)
        largest = components.giant()
        graph = _sorted_graph(largest.vs["name"], largest.get_edgelist())
    graph.vs["label"] = _unique_labels(graph.vs["name"], listing.labels)
    notes = list(listing.notes)
    if alike := look_alikes(ordered):
        notes.append(f"{quoted(alike[0])} and {quoted(alike[1])} count as two nodes.")
    if sizes.count(sizes[0]) > 1:
        notes.append("Several components are equally large: the one with the first id is taken.")
    return Network(
        graph,
        file_format,
        loops=len(listing.links) - len(pairs),
        repeated_links=len(pairs) - whole.ecount(),
        out_of_service=listing.out_of_service,
        component_sizes=sizes,
        links_outside=whole.ecount() - graph.ecount(),
        notes=tuple(notes),
    )


def _sorted_graph(names: list[str], pairs: Sequence[Sequence[int]]) -> ig.Graph:
    return ig.Graph(len(names), sorted(set(map(tuple, pairs))), vertex_attrs={"name": names})


def _disconnected(sizes: Sequence[int]) -> str:
    shown = ", ".join(map(str, sizes[:_SIZES_SHOWN])) + (", …" if sizes[_SIZES_SHOWN:] else "")
    return (
        f"the network is disconnected, with {counted(len(sizes), 'component')} of {shown} nodes: "
        "--largest-component takes the largest"
    )


def _unique_labels(names: list[str], given: Mapping[str, str]) -> list[str]:
    labels = [given.get(name) or name for name in names]
    check_limit(max(map(len, labels)), "characters in a node name")
    uses = Counter(labels)
    labels = [
        label if uses[label] == 1 else f"{label} ({name})"
        for label, name in zip(labels, names, strict=True)
    ]
    return labels if len(set(labels)) == len(labels) else names
