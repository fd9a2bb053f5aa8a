"""Pajek networks. igraph ends a file silently at a row that it does not know, so it is not used."""

import html
import re
from collections.abc import Iterator
from typing import NamedTuple

from netres.errors import NetresError
from netres.networks.limits import check_limit
from netres.networks.listing import Link, Listing
from netres.networks.names import is_number, quoted, whole_number

_NETWORK = ("vertices", "edges", "arcs", "edgeslist", "arcslist", "matrix")
_NODE_DATA = ("partition", "vector", "permutation", "cluster", "hierarchy")


class _Section(NamedTuple):
    kind: str
    counts: list[int]
    line: int
    rows: dict[int, str]


def read_pajek(text: str) -> Listing:
    sections = _network_sections(text.split("\n"))
    if not sections or sections[0].kind != "vertices" or not sections[0].counts:
        raise NetresError("it is cut off or not valid Pajek: it must start with '*Vertices N'")
    sizes = sections[0].counts
    check_limit(sizes[0], "nodes")
    nodes = {str(number + 1): "" for number in range(sizes[0])}

    def vertex(word: str, line: int) -> str:
        if (name := str(whole_number(word.removeprefix("-")))) not in nodes:  # lists may negate
            raise NetresError(f"line {line} has {quoted(word)} for a number of a vertex")
        return name

    for line, row in sections[0].rows.items():
        number, in_quotes, bare = re.findall(r'(\S+)\s*(?:"([^"]*)"|(\S*))', row)[0]
        nodes[vertex(number, line)] = html.unescape(in_quotes or bare).strip()
    links = []
    for section in sections[1:]:
        directed = not section.kind.startswith("edges")
        for line, one, other, weight in _entries(section, sizes):
            ends = vertex(one, line), vertex(other, line)
            links.append(Link(*ends, f"line {line}", {"weight": weight}, directed))
            check_limit(len(links), "links")
    return Listing("Pajek", links, nodes)


def _network_sections(lines: list[str]) -> list[_Section]:
    sections, rows, in_network = [], dict[int, str](), True
    for number, line in enumerate(map(str.strip, lines), 1):
        if heading := re.match(r"\*([A-Za-z]+)((?:\s+[0-9]{1,18}){0,2})", line):
            kind, rows = heading[1].lower(), {}
            if kind == "network" or kind in _NODE_DATA:
                in_network = kind == "network"
            elif kind not in _NETWORK:
                raise NetresError(f"line {number}: unknown section {quoted(kind)}")
            elif in_network or kind != "vertices":
                sections.append(_Section(kind, [*map(int, heading[2].split())], number, rows))
        elif line and line[0] not in "%#":
            rows[number] = line
    if any(section.kind == "vertices" for section in sections[1:]):
        raise NetresError("it holds several networks: save one")
    return sections


def _entries(section: _Section, sizes: list[int]) -> Iterator[tuple[int, str, str, str]]:
    """The line, ends and weight of each link."""
    rows = list(section.rows.items())
    needed = max([len(rows), *section.counts[:1]])
    first_mode = sum(sizes[1:])  # a two-mode matrix has these as rows, and the rest as columns
    width = sizes[0] - first_mode
    if section.kind == "matrix":
        rows = [(line, cell) for line, row in rows for cell in row.split()]
        needed = (first_mode or width) * width
    if len(rows) != needed:
        raise NetresError(
            f"line {section.line} opens {len(rows):,} entries, not {needed:,}: cut off?"
        )
    for place, (line, row) in enumerate(rows):
        one, *rest = re.sub(r"^\d+\s*:", "", row).split() or [""]  # "2:" names a relation
        if section.kind.endswith("list"):
            yield from ((line, one, other, "") for other in rest)
        elif section.kind != "matrix" or not is_number(row):
            yield line, one, "".join(rest[:1]), "".join(rest[1:2])
        elif whole_number(row) != 0:
            yield line, str(place // width + 1), str(first_mode + place % width + 1), row
