"""GraphML. igraph skips nested graphs and hyperedges without a word, so the XML is read here."""

from collections import ChainMap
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
    names, defaults = {}, {}
    for key in root.iterfind("{*}key"):
        name = names[key.get("id")] = key.get("attr.name") or key.get("id", "")
        if key.get("for", "all") in ("edge", "all") and (default := key.findtext("{*}default")):
            defaults[name] = default.strip()

    def values(element: ElementTree.Element) -> dict[str, str]:
        data = element.iterfind("{*}data")
        return {names.get(x.get("key"), ""): (x.text or "").strip() for x in data}

    links, usually = [], str(graphs[0].get("edgedefault") != "undirected").lower()
    for number, edge in enumerate(root.iterfind(".//{*}edge"), 1):
        ends = edge.get("source", ""), edge.get("target", "")
        directed = edge.get("directed", usually) == "true"
        links.append(Link(*ends, f"edge {number}", ChainMap(values(edge), defaults), directed))
    nodes = [
        {key.lower(): text for key, text in values(node).items()} | {"id": node.get("id", "")}
        for node in root.iterfind(".//{*}node")
    ]
    return Listing("GraphML", links, declared_nodes(nodes, links))
