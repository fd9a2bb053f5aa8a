"""GraphML. igraph skips nested graphs and hyperedges without a word, so the XML is read here."""

from collections import ChainMap, defaultdict
from xml.etree import ElementTree

from netres.errors import NetresError
from netres.networks.listing import Link, Listing, declared_nodes


def read_graphml(xml: str | bytes) -> Listing:
    try:
        root = ElementTree.fromstring(xml)
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise NetresError(f"it is cut off or not valid GraphML: {error}") from None
    if len(graphs := root.findall(".//{*}graph")) != 1:
        raise NetresError(f"it holds {len(graphs)} graphs, side by side or nested: save one")
    if root.find(".//{*}hyperedge") is not None:
        raise NetresError("it has hyperedges, but a link must join two nodes")
    names, defaults = {}, defaultdict[str, dict[str, str]](dict)
    for key in root.iterfind("{*}key"):
        name = names[key.get("id")] = key.get("attr.name") or key.get("id", "")
        if default := key.findtext("{*}default"):
            defaults[key.get("for", "all")][name] = default.strip()

    def values(element: ElementTree.Element, kind: str) -> ChainMap[str, str]:
        data = element.iterfind("{*}data")
        own = {names.get(x.get("key"), ""): (x.text or "").strip() for x in data}
        return ChainMap(own, defaults[kind], defaults["all"])

    links, usually = [], str(graphs[0].get("edgedefault") != "undirected").lower()
    for number, edge in enumerate(root.iterfind(".//{*}edge"), 1):
        ends = edge.get("source", ""), edge.get("target", "")
        directed = edge.get("directed", usually) == "true"
        links.append(Link(*ends, f"edge {number}", values(edge, "edge"), directed))
    nodes = [(node.get("id", ""), values(node, "node")) for node in root.iterfind(".//{*}node")]
    return Listing("GraphML", links, declared_nodes(nodes, links))
