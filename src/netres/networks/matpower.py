"""MATPOWER cases, format version 2. The file is parsed, never run."""

import re
from typing import Any

from netres.errors import NetresError
from netres.networks.limits import check_limit, check_words
from netres.networks.names import counted, quoted
from netres.networks.network import Listing
from netres.networks.source import Source

_BUS_TYPE, _STATUS = 1, 10
_ISOLATED = 4
# Many cases end by converting these columns' units, which moves no link.
_ELECTRICAL = r"(BR_[RXB]|RATE_[ABC]|TAP|SHIFT|ANGM(IN|AX)|[PQ]D|[GB]S|V[MA]|VM(IN|AX)|BASE_KV)"


def read_matpower(source: Source) -> Listing:
    code = _plain_code(source.text(errors="replace"))  # only comments and names are not ASCII
    _refuse_edits(code)
    buses = _table(code, "bus", _BUS_TYPE + 1, "nodes")
    branches = _table(code, "branch", _STATUS + 1, "links")
    in_service = {bus[0]: bus[_BUS_TYPE] != _ISOLATED for bus in buses}
    if len(in_service) < len(buses):
        raise NetresError("mpc.bus lists a bus number twice")
    links = []
    for branch in branches:
        for bus in branch[:2]:
            if bus not in in_service:
                raise NetresError(f"a branch ends at bus {bus}, which mpc.bus does not list")
        if branch[_STATUS] and in_service[branch[0]] and in_service[branch[1]]:
            links.append((str(branch[0]), str(branch[1])))

    nodes = [str(bus) for bus, serves in in_service.items() if serves]
    notes = []
    if isolated := len(buses) - len(nodes):
        notes.append(f"Left out as isolated (bus type 4): {counted(isolated, 'node')}.")
    if re.search(r"mpc\.dcline\s*=", code):
        notes.append("The DC lines in mpc.dcline are not counted as links.")
    return Listing(links, nodes, out_of_service=len(branches) - len(links), notes=notes)


def _plain_code(text: str) -> str:
    """Without comments, and with each statement or row on one line."""
    lines, depth = [], 0
    for line in map(str.strip, text.split("\n")):
        depth = max(0, depth + (line == "%{") - (line == "%}"))
        if not depth:
            code, continued, _ = re.split("[%#]", line, maxsplit=1)[0].partition("...")
            lines.append(code + (" " if continued else "\n"))
    return "".join(lines)


def _refuse_edits(code: str) -> None:
    for edit in re.finditer(r"mpc\.(?:bus|branch) *\(([^=\n]{0,200})\) *=(?!=)", code):
        if not re.search(rf",[\[ ]*({_ELECTRICAL}[ ,\]]*)+$", edit[1]):
            raise NetresError(
                f"the statement {quoted(edit[0])} may change the network, and netres runs no "
                "code: write the case out with MATPOWER's savecase"
            )


def _table(code: str, name: str, width: int, unit: str) -> list[list[Any]]:
    from matpowercaseframes.reader import parse_file  # imports pandas, which is slow

    _, *assigned = re.split(rf"\bmpc\.{name}\s*=(?!=)\s*", code)
    if len(assigned) > 1:
        raise NetresError(f"it sets mpc.{name} more than once: keep one table")
    if not assigned or not assigned[0].startswith("["):
        raise NetresError(f"it has no mpc.{name} table: it is cut off, or no version 2 case")
    body, closed, _ = assigned[0][1:].partition("]")
    if not closed or "[" in body:
        raise NetresError(f"it is cut off: mpc.{name} has no closing bracket")
    # The library wants a line for each row, and spaces within it.
    lines = [line for line in re.split("[;\n]", body.replace(",", " ")) if line.strip()]
    check_limit(len(lines), unit)
    check_words(lines)
    rows: list[list[Any]] = parse_file(name, f"mpc.{name} = [" + "\n".join(lines) + "];")
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]) or len(row) < width:
            needed = max(width, len(rows[0]))
            raise NetresError(f"row {number} of mpc.{name} has {len(row)} columns, not {needed}")
        for value in (*row[:2], row[width - 1]):
            if not isinstance(value, int):
                raise NetresError(
                    f"row {number} of mpc.{name} has {quoted(str(value))} for a whole number"
                )
    return rows
