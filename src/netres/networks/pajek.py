"""Pajek networks."""

import re
from dataclasses import dataclass, field

import igraph as ig

from netres.errors import NetresError
from netres.networks.limits import check_limit, check_words
from netres.networks.names import quoted
from netres.networks.network import Listing
from netres.networks.source import Source
from netres.networks.through_igraph import list_graph, parse

_LINKS = ("edges", "arcs", "edgeslist", "arcslist", "matrix")
_NODE_DATA = ("partition", "vector", "permutation", "cluster", "hierarchy")


@dataclass
class _Section:
    kind: str
    counts: list[int]
    line: int
    rows: dict[int, str] = field(default_factory=dict)


def read_pajek(source: Source) -> Listing:
    """igraph stops at a blank line or an unknown section and pads a short matrix with zeros, so it
    gets only sections that are checked."""
    text = source.text()
    check_words(text.split("\n"))
    vertices, *links = _network_sections(text)
    size = vertices.counts[0]
    check_limit(size, "nodes")
    lines = {vertices.line: " ".join(["*Vertices", *map(str, vertices.counts)]), **vertices.rows}
    for section in links:
        _check_whole(section, vertices.counts)
        lines |= {section.line: f"*{section.kind}", **section.rows}
    # Comments stand in for the rest, so that igraph's line numbers are the file's.
    text = "".join(lines.get(number, "%") + "\n" for number in range(1, max(lines) + 1))
    graph = parse(ig.Graph.Read_Pajek, text, "Pajek")
    return list_graph(graph, [str(node + 1) for node in range(size)])


def _network_sections(text: str) -> list[_Section]:
    sections: list[_Section] = []
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if heading := re.match(r"\*([A-Za-z]+)((?:\s+[0-9]{1,18}){0,2})", line):
            sections.append(_Section(heading[1].lower(), [*map(int, heading[2].split())], number))
        elif sections and line and line[0] not in "%#":
            sections[-1].rows[number] = line

    kept: list[_Section] = []
    in_network = True
    for section in sections:
        if section.kind == "network" or section.kind in _NODE_DATA:
            in_network = section.kind == "network"
        elif section.kind not in ("vertices", *_LINKS):
            raise NetresError(f"line {section.line}: unknown section {quoted(section.kind)}")
        elif in_network or section.kind != "vertices":
            kept.append(section)
    if not kept or kept[0].kind != "vertices" or not kept[0].counts:
        raise NetresError("it is cut off or not valid Pajek: it must start with '*Vertices N'")
    if any(section.kind == "vertices" for section in kept[1:]):
        raise NetresError("it holds several networks: save one")
    return kept


def _check_whole(section: _Section, sizes: list[int]) -> None:
    if section.kind == "matrix":
        needed = sizes[1] * (sizes[0] - sizes[1]) if sizes[1:] else sizes[0] ** 2
        found = sum(len(row.split()) for row in section.rows.values())
    else:
        found = len(section.rows)
        needed = max([found, *section.counts[:1]])
        check_limit(found, "links")
    if found != needed:
        raise NetresError(
            f"it is cut off or damaged: the section at line {section.line} "
            f"has {found:,} entries, not {needed:,}"
        )
