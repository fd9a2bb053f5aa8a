"""Pajek networks. igraph ends a file silently at a row that it does not know, so it is not used."""

import html
import re
from collections.abc import Iterator
from itertools import takewhile

from netres.errors import NetresError
from netres.networks.limits import check_limit
from netres.networks.listing import Link, Listing
from netres.networks.names import is_number, quoted, whole_number

_NETWORK = ("vertices", "edges", "arcs", "edgeslist", "arcslist", "matrix")
_NODE_DATA = ("partition", "vector", "permutation", "cluster", "hierarchy")
_Section = tuple[str, list[int], int, dict[int, str]]  # its kind, counts, line, and rows by line


def read_pajek(text: str) -> Listing:
    (kind, sizes, _, vertices), *sections = _network_sections(text) or [("", [], 0, {})]
    if kind != "vertices" or not sizes:
        raise NetresError("it is cut off or not valid Pajek: it must start with '*Vertices N'")
    check_limit(sizes[0], "nodes")
    nodes: dict[str, dict[str, str]] = {str(number + 1): {} for number in range(sizes[0])}

    def vertex(word: str, line: int) -> str:
        if (name := str(whole_number(word.removeprefix("-")))) not in nodes:  # lists may negate
            raise NetresError(f"line {line} has {quoted(word)} for a number of a vertex")
        return name

    for line, row in vertices.items():
        number, in_quotes, bare, rest = re.findall(r'(\S+)\s*(?:"([^"]*)"|(\S*))(.*)', row)[0]
        place = dict(zip("xyz", takewhile(is_number, rest.split()), strict=False))
        nodes[vertex(number, line)] = {"label": html.unescape(in_quotes or bare).strip(), **place}
    links = []
    for section in sections:
        for line, one, other, weight in _entries(section, sizes):
            ends, directed = (vertex(one, line), vertex(other, line)), "edges" not in section[0]
            links.append(Link(*ends, f"line {line}", {"weight": weight or "1"}, directed))
            check_limit(len(links), "links")
    return Listing("Pajek", links, nodes)


def _network_sections(text: str) -> list[_Section]:
    sections, rows, in_network = [], dict[int, str](), True
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if heading := re.match(r"\*([A-Za-z]+)((?:\s+[0-9]{1,18}){0,2})", line):
            kind, rows = heading[1].lower(), {}
            if kind == "network" or kind in _NODE_DATA:
                in_network = kind == "network"
            elif kind not in _NETWORK:
                raise NetresError(f"line {number}: unknown section {quoted(kind)}")
            elif in_network or kind != "vertices":
                sections.append((kind, [*map(int, heading[2].split())], number, rows))
        elif line and line[0] not in "%#":
            rows[number] = line
    if any(kind == "vertices" for kind, *_ in sections[1:]):
        raise NetresError("it holds several networks: save one")
    return sections


def _entries(section: _Section, sizes: list[int]) -> Iterator[tuple[int, str, str, str]]:
    """Yield the line, ends and weight of each link. A weight that is left out is Pajek's 1."""
    kind, counts, start, by_line = section
    rows, needed = list(by_line.items()), max([len(by_line), *counts[:1]])
    first_mode, width = sum(sizes[1:]), sizes[0] - sum(sizes[1:])  # a two-mode matrix's shape
    if kind == "matrix":
        rows = [(line, cell) for line, row in rows for cell in row.split()]
        needed = (first_mode or width) * width
    if len(rows) != needed:
        raise NetresError(f"line {start} opens {len(rows):,} entries, not {needed:,}: cut off?")
    for place, (line, row) in enumerate(rows):
        one, *rest = re.sub(r"^\d+\s*:", "", row).split() or [""]  # "2:" names a relation
        numbers = [*takewhile(is_number, rest[1:])]  # more than one, as in 1 300, are no weight
        if kind.endswith("list"):
            yield from ((line, one, other, "") for other in rest)
        elif kind != "matrix" or not is_number(row):
            yield line, one, "".join(rest[:1]), " ".join(numbers or rest[1:2])
        elif whole_number(row) != 0:
            yield line, str(place // width + 1), str(first_mode + place % width + 1), row
