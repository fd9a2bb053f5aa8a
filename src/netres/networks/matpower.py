"""MATPOWER cases, format version 2. The file is never run, so each statement must be known."""

import re
from collections.abc import Iterator

from netres.errors import NetresError
from netres.networks.limits import check_limit
from netres.networks.listing import Link, Listing, declared_nodes
from netres.networks.names import counted, quoted, whole_number

_BUS = "BUS_I BUS_TYPE PD QD GS BS BUS_AREA VM VA BASE_KV ZONE VMAX VMIN"
_BRANCH = "F_BUS T_BUS BR_R BR_X BR_B RATE_A RATE_B RATE_C TAP SHIFT BR_STATUS ANGMIN ANGMAX"
_COLUMNS = {"bus": _BUS.split(), "branch": _BRANCH.split()}
_TOPOLOGY = {"BUS_I": (), "BUS_TYPE": (1, 2, 3, 4), "F_BUS": (), "T_BUS": (), "BR_STATUS": (0, 1)}
_CELL = re.compile(r"(?i)([-+*/^]?([\d.]++([ed][-+]?\d++)?|inf|nan|pi|sqrt\([\d.]+\)))++")
_STRING_OR_COMMENT = r"""((?<![\w)\]}.'])'(?:[^'\n]|'')*+'|"[^"\n]*+")|[%#].*|\.\.\..*\n"""
_PART = r"(?:[<>~!=]=|[^=])"  # of an expression, which assigns nothing
# These move no link: column names, output, variables, single values, and tables without AC lines.
_HARMLESS = re.compile(
    rf"""(?x) define_constants | \[[\w\s,~]*\]\s*=\s*idx_\w+ | (disp|fprintf)\({_PART}++
    | (?!(mpc|{f"{_BUS} {_BRANCH}".replace(" ", "|")})\b) \w+ (\([^=()]*\))? \s*={_PART}++
    | mpc\.(?!(bus|branch)\b)[\w.]+ \s*=\s* ([-+.\deE]+|''|\[\s*\])
    | mpc\.(baseMVA|gen\w*|areas|(bus|branch)_(name|geo|coord)s?|dcline(cost)?|ne_branch|storage
      |load|shunt|reserves|if|softlims|[ANHlu]|Cw|fparm|z[0lu])\b {_PART}*+ = {_PART}++"""
)
_OPENING = re.compile(r"function[\s\[]+mpc[\s\]]*=[\w\s(),]+|mpc\s*=\s*struct(\(\))?|clear.*|clc")
_CONTROL = re.compile(rf"(for\b[^=]*=|(else)?if\b|while\b){_PART}++|else|end(if|function)?|return")
_EDIT = re.compile(rf"mpc\.(\w+)\({_PART}*,\s*(\w+|\[[\w\s,]+\])\s*\)\s*=(?!\s*(\[\s*\]|''))[^=]+")


def read_matpower(text: str) -> Listing:
    tables, edited, notes = dict[str, list[dict[str, str]]](), set[str](), []
    for code in _statements(text):
        context = _CONTROL if len(tables) == 2 else _HARMLESS if tables else _OPENING
        if table := re.fullmatch(r"mpc\.(bus|branch)\s*=\s*\[([^\[\]]*)\]", code):
            if table[1] in tables:
                raise NetresError(f"it sets mpc.{table[1]} more than once: keep one table")
            tables[table[1]] = _table(table[1], table[2])
        elif re.match(r"mpc\.dcline\s*=", code):
            notes = ["The DC lines in mpc.dcline are not counted as links."]
        elif (edit := _EDIT.fullmatch(code)) and (columns := _electrical(*edit.group(1, 2))):
            edited |= columns
        elif not (_HARMLESS.fullmatch(code) or context.fullmatch(code)):
            cure = "put what it does to the links into a plain mpc.branch table, and delete it"
            raise NetresError(f"{quoted(' '.join(code.split()))} may change the network: {cure}")
    if len(tables) < 2:
        raise NetresError("it lacks mpc.bus or mpc.branch: it is cut off, or no version 2 case")
    for row in (*tables["bus"], *tables["branch"]):
        row.update(dict.fromkeys(edited & row.keys(), "(set by code)"))
    rows = {f"row {number} of mpc.branch": row for number, row in enumerate(tables["branch"], 1)}
    links = [Link(x["F_BUS"], x["T_BUS"], place, x, directed=False) for place, x in rows.items()]
    buses = declared_nodes([(bus["BUS_I"], bus) for bus in tables["bus"]], links)
    nodes = {name: bus for name, bus in buses.items() if bus["BUS_TYPE"] != "4"}
    live = [x for x in links if x.values["BR_STATUS"] == "1" and nodes.keys() >= {x.one, x.other}]
    if isolated := len(buses) - len(nodes):
        notes.insert(0, f"Left out as isolated (bus type 4): {counted(isolated, 'node')}.")
    return Listing("MATPOWER", live, nodes, len(links) - len(live), notes)


def _statements(text: str) -> Iterator[str]:
    """Yield each statement without its comments, and with its strings emptied."""
    lines, depth, start = [], 0, 0
    for line in text.split("\n"):  # block comments nest, and Octave's start with #
        depth += line.strip() in ("%{", "#{")
        lines.append("%" if depth else line)
        depth -= depth > 0 and line.strip() in ("%}", "#}")
    code = re.sub(_STRING_OR_COMMENT, lambda x: "''" if x[1] else " ", "\n".join([*lines, "", ""]))
    for mark in re.finditer(r"[()\[\]{};,\n]", code):
        depth += (mark[0] in "([{") - (mark[0] in ")]}")
        if not depth and mark[0] in ";,\n":
            yield from filter(None, [code[start : mark.start()].strip()])
            start = mark.end()
    if depth:
        raise NetresError("it is cut off: a bracket or a block comment is not closed")


def _electrical(table: str, words: str) -> set[str]:
    """Return the columns that `words` name or number, or none unless all are electrical ones."""
    names = {str(number): name for number, name in enumerate(_COLUMNS.get(table, ()), 1)}
    columns = {names.get(word, word) for word in re.findall(r"\w+", words)}
    return columns if columns <= {*names.values()} - _TOPOLOGY.keys() else set()


def _table(name: str, body: str) -> list[dict[str, str]]:
    rows = [row for line in re.split("[;\n]", body) if (row := line.replace(",", " ").split())]
    check_limit(len(rows), "nodes" if name == "bus" else "links")
    table = [dict(zip(_COLUMNS[name], row, strict=False)) for row in rows]
    for number, (row, values) in enumerate(zip(rows, table, strict=True), 1):
        if len(row) != (width := max(2 if name == "bus" else 11, len(rows[0]))):
            raise NetresError(f"row {number} of mpc.{name} has {len(row)} columns, not {width}")
        if odd := [cell for cell in row if not _CELL.fullmatch(cell)]:
            raise NetresError(f"row {number} of mpc.{name} has {quoted(odd[0])} for a number")
        for key in sorted(_TOPOLOGY.keys() & values.keys()):
            values[key] = str(value := whole_number(cell := values[key]))
            if value is None or value not in (_TOPOLOGY[key] or [value]):
                raise NetresError(f"row {number} of mpc.{name} cannot have {quoted(cell)} as {key}")
    return table
