"""What every reader returns, which is text as the file has it, and what that text stands for."""

import math
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from netres.errors import NetresError
from netres.networks.limits import check_limit
from netres.networks.names import SHEET_ERROR, positions, quoted, real_number, whole_number

Values = Mapping[str, str]  # the columns or attributes of a link or a node
_ONE_MARK = "its mark could part thousands: write 1.300 as 1300, or as 1.3000 for a fraction"
_RESPELT = re.compile(r"\.|[eE]\+|[^!-~]")  # pandas' 7.0, R's 1e+05, or full-width digits
_GROUPED = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")  # the mark could part decimals or thousands
_SCIENTIFIC = re.compile(r"(?![1-9]e\+0[1-5]$)-?\d[.,]?(\d*)[eE]\+(\d{1,3})")  # R's 1e+05 is exact


class Link(NamedTuple):
    one: str
    other: str
    place: str  # in the file, as in "line 7"
    values: Values
    directed: bool = True  # so that a row with the ends swapped is the way back, not a circuit


class Listing(NamedTuple):
    format: str
    links: Sequence[Link]
    nodes: Mapping[str, Values] = {}  # by id, where nodes are declared apart from links
    out_of_service: int = 0
    notes: Sequence[str] = ()


def declared_nodes(nodes: Sequence[tuple[str, Values]], links: Sequence[Link]) -> dict[str, Values]:
    """Return the attributes by id, in a format whose links may join only the declared nodes."""
    if "" in (by_id := dict(nodes)) or len(by_id) < len(nodes):
        raise NetresError("a node has no id, or the id of another")
    for link in links:
        if unknown := {link.one, link.other}.difference(by_id):
            raise NetresError(f"{link.place} ends at {quoted(min(unknown))}, which is no node's id")
    return by_id


def read_ids(names: set[str]) -> dict[str, str]:
    """Return the id that each name in a table stands for, unless a spreadsheet has spoilt it."""
    long = {name for name in names if re.fullmatch(r"[1-9]\d{15,}", name)}
    cut = not any(name[15:].strip("0") for name in long)  # a spreadsheet keeps 15 digits
    for name in sorted(names):
        parts = _SCIENTIFIC.fullmatch(name)
        if (parts and int(parts[2]) > min(len(parts[1]), 15)) or (cut and name in long):
            cure = "export the ids again from their source, as text with all their digits"
            raise NetresError(f"the id {quoted(name)} looks rounded, which merges nodes: {cure}")
        if re.fullmatch(SHEET_ERROR, name):
            raise NetresError(f"{quoted(name)} is a spreadsheet's error, not an id: mend its cells")
        if _GROUPED.fullmatch(name) and {re.sub("[.,]", "", name), str(whole_number(name))} & names:
            raise NetresError(f"the id {quoted(name)} may be another's: write no thousands marks")
    whole = None not in map(whole_number, names)
    return {x: str(whole_number(x)) if whole and _RESPELT.search(x) else x for x in names}


def read_lengths(links: Sequence[Link], name: str, sheet: bool) -> list[float]:
    """Return each link's value called `name`. Only a `sheet` has points between thousands."""
    keys = list({key: None for link in links for key in link.values})
    numbered = [place for place in range(len(keys)) if str(place + 1) == name]
    if len(found := positions(name, keys) or numbered) != 1:
        choices = ", ".join(map(quoted, keys[:30])) or "none"
        raise NetresError(f"--length {quoted(name)} must be one of the links' values: {choices}")
    cells = [link.values.get(keys[found[0]], "") for link in links]
    # A value such as 2.5 shows which mark is the decimal one. If all have a point, it is harmless.
    shown = {mark for x in cells if not _GROUPED.fullmatch(x) for mark in ".," if mark in x}
    if not (sheet or shown) or all("." in x for x in cells):
        shown.add(".")
    decimal, other = (",", ".") if shown == {","} else (".", ",")
    lengths = []
    for link, cell in zip(links, cells, strict=True):
        doubtful = other in cell or (decimal in cell and not shown)
        lengths.append(0.0 if doubtful else real_number(cell.replace(",", ".")) or 0.0)
        if not 0 < lengths[-1] < math.inf:
            has = f"has the length {quoted(cell)}" if cell else "has no length"
            cure = _ONE_MARK if doubtful else "it needs a number above 0"
            raise NetresError(f"{link.place}, from {link.one!r} to {link.other!r}, {has}: {cure}")
    check_limit(max(lengths) / min(lengths), "times the shortest length")
    return lengths


def read_circuits(rows: Sequence[Link]) -> int:
    """Each row is a circuit, or as many as it states. One there and one back make one together."""
    ways: Counter[str | None] = Counter()
    for row in rows:
        cell = next((text for key, text in row.values.items() if key.lower() == "circuits"), "")
        if (count := (whole_number(cell) or 0) if re.search(r"\d", cell) else 1) < 1:
            raise NetresError(f"{row.place} has {quoted(cell)} circuits: write 1, 2, 3 or the like")
        ways[row.one if row.directed else None] += count
    return ways.pop(None, 0) + max(ways.values(), default=0)


def read_attribute(cells: Sequence[str]) -> list[float | str | None]:
    """Return numbers if all the cells are, and no codes such as 007. An empty one becomes None."""
    if any(real_number(x) is None or re.match(r"0\d|-?\d{19}", x) for x in cells if x):
        return [cell or None for cell in cells]
    return [int(cell) if re.fullmatch(r"-?\d+", cell) else real_number(cell) for cell in cells]
