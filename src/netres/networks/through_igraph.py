"""What the formats that igraph parses have in common."""

import re
import tempfile
import warnings
from collections.abc import Callable
from pathlib import Path

import igraph as ig

from netres.errors import NetresError
from netres.networks.limits import check_limit
from netres.networks.network import Listing


def parse(reader: Callable[[str], ig.Graph], text: str, file_format: str) -> ig.Graph:
    with tempfile.TemporaryDirectory() as folder, warnings.catch_warnings():
        # What is left to warn of after the callers' checks is attributes that no load depends on.
        warnings.simplefilter("ignore", RuntimeWarning)
        path = Path(folder) / "network"  # igraph reads only from real files
        path.write_text(text, encoding="utf-8", newline="\n")
        try:
            graph = reader(str(path))
        except ig.InternalError as error:
            cause = re.sub(r"^Error at \S+ | -- [\w ]+$", "", " ".join(str(error).split()))
            raise NetresError(f"it is cut off or not valid {file_format}: {cause[:200]}") from None
    check_limit(graph.vcount(), "nodes")
    check_limit(graph.ecount(), "links")
    return graph


def list_graph(graph: ig.Graph, ids: list[str], decode: Callable[[str], str] = str) -> Listing:
    """Labels come from the vertex attribute `name`, or else `label`."""
    labels = {}
    for key in ("label", "name"):
        if key in graph.vertex_attributes():
            texts = (decode(as_text(value)).strip() for value in graph.vs[key])
            labels.update({node: text for node, text in zip(ids, texts, strict=True) if text})
    return Listing([(ids[one], ids[other]) for one, other in graph.get_edgelist()], ids, labels)


def as_text(value: object) -> str:
    """igraph holds every number as a float, and a missing one as NaN."""
    if isinstance(value, float):
        return "" if value != value else f"{value:.16g}"
    return str(value)
