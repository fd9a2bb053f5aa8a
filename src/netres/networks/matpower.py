"""MATPOWER cases, format version 2. The file is parsed, never run."""

import re

from netres.errors import NetresError
from netres.networks.limits import check_limit
from netres.networks.listing import Link, Listing, declared_nodes
from netres.networks.names import counted, quoted, whole_number

_BUS_TYPE, _STATUS = 1, 10
_ISOLATED = "4"
_BRANCH_COLUMNS = ("F_BUS", "T_BUS", "BR_R", "BR_X", "BR_B", "RATE_A", "RATE_B", "RATE_C")
# Many cases end by converting these columns' units, which moves no link.
_ELECTRICAL = r"(BR_[RXB]|RATE_[ABC]|TAP|SHIFT|ANGM(IN|AX)|[PQ]D|[GB]S|V[MA]|VM(IN|AX)|BASE_KV)"


def read_matpower(text: str) -> Listing:
    code = re.sub(r"(?ms)^[ \t]*%\{[ \t]*$.*?(^[ \t]*%\}[ \t]*$|\Z)", "", text)
    code = re.sub(r"[%#].*|\.\.\..*\n", " ", code)  # comments, and breaks within a statement
    edited = dict.fromkeys(_edited_columns(code), "(set by code)")
    buses, branches = _table(code, "bus", _BUS_TYPE), _table(code, "branch", _STATUS)
    links = []
    for number, row in enumerate(branches, 1):
        values = dict(zip(_BRANCH_COLUMNS, row, strict=False)) | edited
        links.append(Link(row[0], row[1], f"row {number} of mpc.branch", values, directed=False))
    declared_nodes([{"id": bus[0]} for bus in buses], links)
    nodes = {bus[0]: "" for bus in buses if bus[_BUS_TYPE] != _ISOLATED}
    links = [x for x, row in zip(links, branches, strict=True) if row[_STATUS] != "0"]
    links = [link for link in links if link.one in nodes and link.other in nodes]
    notes = []
    if isolated := len(buses) - len(nodes):
        notes.append(f"Left out as isolated (bus type 4): {counted(isolated, 'node')}.")
    if re.search(r"mpc\.dcline\s*=", code):
        notes.append("The DC lines in mpc.dcline are not counted as links.")
    return Listing("MATPOWER", links, nodes, len(branches) - len(links), notes)


def _edited_columns(code: str) -> set[str]:
    """Once a table is set, code may assign only to its electrical columns."""
    edited = set()
    for statement in re.split("[;\n]", re.split(r"mpc\.(?:bus|branch)\b", code, maxsplit=1)[-1]):
        for target in map(str.strip, re.split("(?<![=<>~!])=(?!=)", statement)[:-1]):
            if columns := re.search(rf",[\[ ]*({_ELECTRICAL}[ ,\]]*)+\)$", target[-200:]):
                edited.update(re.findall(r"\w+", columns[0]))
            elif re.search(r"\bmpc\b(?!\.\w)|\bmpc\.(bus|branch)\b.", target):
                raise NetresError(
                    f"the assignment to {quoted(target)} may change the network, and netres runs "
                    "no code: write the case out with MATPOWER's savecase"
                )
    return edited.intersection(_BRANCH_COLUMNS)


def _table(code: str, name: str, status: int) -> list[list[str]]:
    _, *assigned = re.split(rf"\bmpc\.{name}\s*=(?!=)\s*", code)
    if len(assigned) > 1:
        raise NetresError(f"it sets mpc.{name} more than once: keep one table")
    if not assigned or not (table := re.match(r"\[([^\[\]]*)\][ \t]*([;,\n]|$)", assigned[0])):
        raise NetresError(f"it has no plain mpc.{name} table: it is cut off, or no version 2 case")
    rows = [row for x in re.split("[;\n]", table[1]) if (row := x.replace(",", " ").split())]
    check_limit(len(rows), "nodes" if name == "bus" else "links")
    for number, row in enumerate(rows, 1):
        if len(row) != (width := max(status + 1, len(rows[0]))):
            raise NetresError(f"row {number} of mpc.{name} has {len(row)} columns, not {width}")
        for column in (0, 1, status):
            if (value := whole_number(row[column])) is None:
                raise NetresError(
                    f"row {number} of mpc.{name} has no whole number as a bus or status"
                )
            row[column] = str(value)
    return rows
