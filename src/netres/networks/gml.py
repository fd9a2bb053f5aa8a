"""GML. igraph refuses the bare words and quoted ids that Gephi writes, so it is parsed here."""

import html
import re
from collections import defaultdict

from netres.errors import NetresError
from netres.networks.limits import check_limit
from netres.networks.listing import Link, Listing, declared_nodes

_TOKEN = re.compile(r'"[^"]*"|#.*|[\[\]"]|[^\s\[\]"#]+')


def read_gml(text: str) -> Listing:
    blocks = _blocks(text)
    if len(graphs := blocks["graph",]) != 1:
        raise NetresError(f"it holds {len(graphs)} graphs: save one")
    directed = graphs[0].get("directed", "0") != "0"
    links = [
        Link(edge.pop("source", ""), edge.pop("target", ""), f"edge {number}", edge, directed)
        for number, edge in enumerate(blocks["graph", "edge"], 1)
    ]
    nodes = [(node.pop("id", ""), node) for node in blocks["graph", "node"]]
    return Listing("GML", links, declared_nodes(nodes, links))


def _blocks(text: str) -> dict[tuple[str, ...], list[dict[str, str]]]:
    """The plain values in each pair of brackets, by the keys that lead to it."""
    blocks, key = defaultdict(list), ""
    opened: list[tuple[tuple[str, ...], dict[str, str]]] = [((), {})]
    for count, match in enumerate(_TOKEN.finditer(text)):
        check_limit(count, "cells or words")
        path, values = opened[-1]
        if (token := match[0])[0] == "#":
            continue
        if key and token == "[":
            opened.append(((*path, key)[:3], {}))  # a network needs nothing that lies deeper
            blocks[opened[-1][0]].append(opened[-1][1])
        elif key and token not in ('"', "]"):
            drawn = path == ("graph", "node", "graphics") and key in ("x", "y")  # the node's own
            (opened[-2][1] if drawn else values)[key] = html.unescape(token.strip('"')).strip()
        elif not key and token == "]" and path:
            opened.pop()
        elif key or not token[0].isidentifier():
            line = text.count("\n", 0, match.start()) + 1
            raise NetresError(f"it is not valid GML: a quote or value is missing by line {line}")
        key = "" if key or token == "]" else token
    if opened[1:]:
        raise NetresError("it is cut off: a bracket is not closed")
    return blocks
