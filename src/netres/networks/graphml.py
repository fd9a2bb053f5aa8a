"""GraphML."""

from xml.etree import ElementTree

import igraph as ig

from netres.errors import NetresError
from netres.networks.limits import check_limit
from netres.networks.network import Listing
from netres.networks.source import Source
from netres.networks.through_igraph import list_graph, parse


def read_graphml(source: Source) -> Listing:
    check_limit(source.data.count(b"<"), "XML tags")
    try:
        root = ElementTree.fromstring(source.text() if source.encoding else source.data)
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise NetresError(f"it is cut off or not valid GraphML: {error}") from None
    # igraph would skip these, and so return part of the network.
    if (graphs := len(root.findall(".//{*}graph"))) != 1:
        raise NetresError(f"it holds {graphs} graphs, side by side or nested: save one flat graph")
    if root.find(".//{*}hyperedge") is not None:
        raise NetresError("it has hyperedges, but a link must join two nodes")
    graph = parse(ig.Graph.Read_GraphML, _outline(root), "GraphML")
    return list_graph(graph, [name.replace("&#38;", "&") for name in graph.vs["id"]])


def _outline(root: ElementTree.Element) -> str:
    """Only nodes, labels and links: igraph stumbles on some other attributes, and loses the nodes'
    ids to one that is called `id`."""
    outline = ElementTree.Element("graphml")
    kept = {
        key.get("id"): name
        for key in root.iterfind("{*}key")
        if (name := key.get("attr.name", "").lower()) in ("name", "label")
    }
    for name in ("name", "label"):
        key = {"id": name, "for": "node", "attr.name": name, "attr.type": "string"}
        ElementTree.SubElement(outline, "key", key)
    graph = ElementTree.SubElement(outline, "graph", edgedefault="undirected")
    nodes, edges = root.findall(".//{*}node"), root.findall(".//{*}edge")
    check_limit(len(nodes), "nodes")
    check_limit(len(edges), "links")
    if not edges:
        raise NetresError("it has no links")
    for node in nodes:
        copy = ElementTree.SubElement(graph, "node", _required(node, "id"))
        for data in node.iterfind("{*}data"):
            if data.get("key") in kept:
                ElementTree.SubElement(copy, "data", key=kept[data.get("key")]).text = data.text
    for edge in edges:
        ElementTree.SubElement(graph, "edge", _required(edge, "source", "target"))
    return ElementTree.tostring(outline, encoding="unicode")


def _required(element: ElementTree.Element, *keys: str) -> dict[str, str]:
    for key in keys:
        if not element.get(key):
            tag = element.tag.rpartition("}")[2]
            raise NetresError(f"it is not valid GraphML: one <{tag}> has no {key}")
    return {key: element.attrib[key] for key in keys}
