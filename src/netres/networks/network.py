"""The simple connected graph that is made of what a file lists."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import igraph as ig

from netres.errors import NetresError
from netres.networks.lengths import read_lengths
from netres.networks.limits import MOST, check_limit
from netres.networks.listing import Link, Listing
from netres.networks.names import look_alikes, natural_order, quoted, whole_number

_SIZES_SHOWN = 20


@dataclass(frozen=True)
class Network:
    graph: ig.Graph
    """Simple, undirected and connected. The vertex attribute `name` is the file's id, and `label`
    is what to call the node: the file's label if it has one. Both are unique. Nodes and links are
    sorted by id, so that the order of the file's rows changes no result. Links have the attribute
    `circuits`, and `length` if one was asked for."""
    format: str
    loops: int
    repeated_links: int  # the way back of a link included
    out_of_service: int
    component_sizes: tuple[int, ...]  # largest first, which is `graph`
    links_outside: int  # in the other components
    notes: tuple[str, ...]  # sentences on how the file was read
    length: str | None  # the column or attribute that the lengths are from


def simplify(listing: Listing, largest_component: bool, length: str | None) -> Network:
    check_limit(len(listing.links), "links")
    if not listing.links:
        raise NetresError("it has no links" + (" in service" if listing.out_of_service else ""))
    names = {*listing.nodes, *(end for link in listing.links for end in (link.one, link.other))}
    check_limit(len(names), "nodes")
    check_limit(max(map(len, names)), "characters in a node name")
    for name in (*names, *listing.nodes.values()):
        if re.search("[\ud800-\udfff]", name):
            raise NetresError(f"{quoted(name)} needs another encoding, as in --encoding cp1252")
    ordered = sorted(names, key=natural_order)
    index = {name: place for place, name in enumerate(ordered)}
    rows: dict[tuple[int, ...], list[Link]] = defaultdict(list)
    for link in (between := [link for link in listing.links if link.one != link.other]):
        rows[tuple(sorted((index[link.one], index[link.other])))].append(link)
    if not rows:
        raise NetresError("it has no links but loops")

    components = ig.Graph(len(ordered), list(rows)).connected_components()
    sizes = tuple(sorted(components.sizes(), reverse=True))
    if len(sizes) > 1 and not largest_component:
        shown = ", ".join([*map(str, sizes[:_SIZES_SHOWN]), "…"][: len(sizes)])
        stray = ordered[min(components, key=len)[0]]
        place = next((f" ({link.place})" for link in listing.links if stray in link[:2]), "")
        raise NetresError(
            f"the network is disconnected, with {len(sizes):,} components of {shown} nodes: "
            f"--largest-component takes the largest. The smallest holds {quoted(stray)}{place}; "
            "if that is a header or a title, start it with #"
        )
    kept = {node: place for place, node in enumerate(max(components, key=len))}
    pairs = sorted(pair for pair in rows if pair[0] in kept)
    graph = ig.Graph(len(kept), [(kept[one], kept[other]) for one, other in pairs])
    graph.vs["name"] = [ordered[node] for node in kept]
    graph.vs["label"] = _unique_labels(graph.vs["name"], listing.nodes)
    graph.es["circuits"] = [_circuits(rows[pair]) for pair in pairs]
    if length is not None:
        used = [link for pair in pairs for link in rows[pair]]
        lengths = iter(read_lengths(used, length))
        graph.es["length"] = [min(next(lengths) for _ in rows[pair]) for pair in pairs]
    notes = list(listing.notes)
    if alike := look_alikes(ordered):
        notes.append(f"{quoted(alike[0])} and {quoted(alike[1])} count as two nodes.")
    if sizes.count(sizes[0]) > 1:
        notes.append("Several components are equally large: the one with the first id is taken.")
    return Network(
        graph,
        listing.format,
        loops=len(listing.links) - len(between),
        repeated_links=len(between) - len(rows),
        out_of_service=listing.out_of_service,
        component_sizes=sizes,
        links_outside=len(rows) - len(pairs),
        notes=tuple(notes),
        length=length,
    )


def _circuits(rows: Sequence[Link]) -> int:
    """Each row is a circuit, or as many as it states. One there and one back make one together."""
    ways: Counter[str | None] = Counter()
    for row in rows:
        stated = next((text for key, text in row.values.items() if key.lower() == "circuits"), "")
        ways[row.one if row.directed else None] += max(whole_number(stated) or 1, 1)
    return ways.pop(None, 0) + max(ways.values(), default=0)


def _unique_labels(names: list[str], given: Mapping[str, str]) -> list[str]:
    most = MOST["characters in a node name"]
    labels = [given.get(name) or name for name in names]
    labels = [label if len(label) <= most else label[: most - 1] + "…" for label in labels]
    uses = Counter(labels)
    labels = [x if uses[x] == 1 else f"{x} ({name})" for x, name in zip(labels, names, strict=True)]
    return labels if len(set(labels)) == len(labels) else names
