"""GML."""

import html
import re
from collections import Counter

import igraph as ig

from netres.errors import NetresError
from netres.networks.limits import check_limit, check_words
from netres.networks.network import Listing
from netres.networks.source import Source
from netres.networks.through_igraph import as_text, list_graph, parse

_STRING_OR_COMMENT = re.compile(r'("[^"]*")|#.*')


def read_gml(source: Source) -> Listing:
    text = source.text()
    check_words(text.split("\n"))
    text = _STRING_OR_COMMENT.sub(_string_alone, text)
    structure = _STRING_OR_COMMENT.sub("", text)
    if '"' in structure:
        raise NetresError("it is cut off or not valid GML: a quote is not closed")
    blocks = Counter(re.findall(r"\b(graph|node|edge)\s*\[", structure))
    if blocks["graph"] > 1:
        raise NetresError(f"it holds {blocks['graph']} graphs: save one")
    check_limit(blocks["node"], "nodes")
    check_limit(blocks["edge"], "links")
    graph = parse(ig.Graph.Read_GML, text + "\n", "GML")
    if not graph.ecount():
        return Listing([])
    if not all(abs(number) < 2**53 for number in graph.vs["id"]):
        raise NetresError("a node has no id, or one of more than 15 digits")
    return list_graph(graph, [as_text(number) for number in graph.vs["id"]], html.unescape)


def _string_alone(match: re.Match[str]) -> str:
    """igraph takes comments only where they start a line, and is very slow on long strings."""
    check_limit(len(match[0]), "characters in a line")
    return match[1] or ""
