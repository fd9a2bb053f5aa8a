"""The simple connected graph that is made of what a file lists."""

import re
import unicodedata
from collections import Counter, defaultdict
from dataclasses import dataclass

import igraph as ig

from netres.errors import NetresError
from netres.networks.limits import MOST, check_limit
from netres.networks.listing import Listing, Values, read_attribute, read_circuits, read_lengths
from netres.networks.names import natural_order, quoted


@dataclass(frozen=True)
class Network:
    graph: ig.Graph
    """Simple, undirected and connected, with nodes and links sorted by id. Nodes have the file's id
    as `name`, a unique `label`, and the file's attributes. Links have `circuits` and `length`."""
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
    if not (between := [link for link in listing.links if link.one != link.other]):
        which = " in service" * bool(listing.out_of_service) + " but loops" * bool(listing.links)
        raise NetresError(f"it has no links{which}")
    names = {*listing.nodes, *(end for link in listing.links for end in (link.one, link.other))}
    check_limit(len(names), "nodes")
    check_limit(max(map(len, names)), "characters in a node name")
    ordered = sorted(names, key=natural_order)
    index = {name: place for place, name in enumerate(ordered)}
    rows = defaultdict(list)  # of the file, by pair of nodes
    for link in between:
        rows[tuple(sorted((index[link.one], index[link.other])))].append(link)

    components = ig.Graph(len(ordered), list(rows)).connected_components()
    sizes = tuple(sorted(components.sizes(), reverse=True))
    if len(sizes) > 1 and not largest_component:
        shown = ", ".join([*map(str, sizes[:20]), "…"][: len(sizes)])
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
    _describe_nodes(graph, {ordered[node]: listing.nodes.get(ordered[node], {}) for node in kept})
    graph.es["circuits"] = [read_circuits(rows[pair]) for pair in pairs]
    if length is not None:
        sheet = listing.format in ("edge list", "adjacency matrix")
        lengths = iter(read_lengths([x for pair in pairs for x in rows[pair]], length, sheet))
        graph.es["length"] = [min(next(lengths) for _ in rows[pair]) for pair in pairs]
    notes, alike = list(listing.notes), defaultdict[str, list[str]](list)
    for name in ordered:  # names that differ only in case, spacing or a final stop may be a slip
        alike["".join(unicodedata.normalize("NFKC", name).casefold().split()).rstrip(".")] += [name]
    if twins := next((group for group in alike.values() if group[1:]), None):
        notes.append(f"{quoted(twins[0])} and {quoted(twins[1])} count as two nodes.")
    if sizes.count(sizes[0]) > 1:
        notes.append("Several components are equally large: the one with the first id is taken.")
    loops, repeated = len(listing.links) - len(between), len(between) - len(rows)
    dropped, outside = (loops, repeated, listing.out_of_service), len(rows) - len(pairs)
    return Network(graph, listing.format, *dropped, sizes, outside, tuple(notes), length)


def _describe_nodes(graph: ig.Graph, by_id: dict[str, Values]) -> None:
    """Give each node its id as a name, the file's attributes, and a label that no other has."""
    names, nodes, most = list(by_id), by_id.values(), MOST["characters in a node name"]
    keys = {key: None for node in nodes for key, text in node.items() if text}
    check_limit(len(keys) * len(nodes), "cells or words")
    for key in keys:
        cells = [node.get(key, "") for node in nodes]
        graph.vs[f"file_{key}" if key in ("name", "label") else key] = read_attribute(cells)
    given = [{key.lower(): text for key, text in node.items()} for node in nodes]
    labels = [x.get("name") or x.get("label") or name for x, name in zip(given, names, strict=True)]
    if undecoded := [x for x in names + labels if re.search("[\ud800-\udfff]", x)]:
        raise NetresError(f"{quoted(undecoded[0])} needs another encoding, as in --encoding cp1252")
    labels = [label if len(label) <= most else label[: most - 1] + "…" for label in labels]
    uses = Counter(labels)
    labels = [x if uses[x] == 1 else f"{x} ({name})" for x, name in zip(labels, names, strict=True)]
    graph.vs["name"], graph.vs["label"] = names, labels if len({*labels}) == len(labels) else names
