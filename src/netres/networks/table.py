"""Edge lists and CSV files: one link in each row."""

import re
from collections import Counter
from collections.abc import Sequence
from statistics import mode

from netres.errors import NetresError
from netres.networks.ends import Ends, named_ends, nodes_in, only_pair, unnamed_ends
from netres.networks.headers import Table, find_header
from netres.networks.listing import Link, Listing, read_ids
from netres.networks.matrix import read_matrix
from netres.networks.names import counted, is_fraction, is_number, plain, quoted, whole_number
from netres.networks.rows import SPACE, Sheet, cut_into_rows

Columns = Sequence[str | int] | None
_NETWORKX_ATTRIBUTE = re.compile(r"'([^']*+)': (?:np\.\w+\()?'?((?<=')[^']*|[^,')}]*)")


def read_table(text: str, columns: Columns, header: bool | None, separator: str | None) -> Listing:
    names = [str(column).strip() for column in columns or ()]
    if columns is not None and (isinstance(columns, str) or not len(names) == len({*names}) == 2):
        raise NetresError("--columns takes two different names, or two numbers counted from 1")
    konect = re.search(r"(?im)^% ?(sym|asym|bip) \w+", text[:1000])
    sheet = cut_into_rows(text, separator or (SPACE if konect else None))
    if not sheet.rows:
        raise NetresError("it has no links, only comments or empty rows")
    ends = (0, 1) if konect and not names else None
    if names and all(re.fullmatch("[1-9][0-9]{0,5}", name) for name in names):
        ends, names = (int(names[0]) - 1, int(names[1]) - 1), []
    if not (chosen := bool(ends or names)) and (matrix := read_matrix(sheet.rows)):
        return matrix

    titles, heads, rows = table = find_header(sheet, names, ends or (0, 1), header)
    if not rows:
        raise NetresError("it has no links, only a header")
    pairs = [ends] if ends else named_ends(heads, names)
    _check_widths(table, bool(heads) and sheet.separator != SPACE, bool(ends))
    ends = only_pair(pairs, heads, rows) if pairs else unnamed_ends(rows, int(heads[:1] == [""]))
    links = _links(table, ends)
    _check_nothing_is_lost(sheet, table, nodes_in(rows, ends))
    if not chosen:
        _check_links(links)

    notes = [f"Skipped as a title: {counted(len(titles), 'line')}."] if titles else []
    if among := sum(line > sheet.rows[0].line for line in sheet.comments):
        notes.append(f"Skipped as a comment among the rows: {counted(among, 'line')}.")
    if heads or rows[0].cells[2:]:
        shown = (quoted(heads[end]) if heads[end:] else str(end + 1) for end in ends)
        notes.append(f"Links join the columns {' and '.join(shown)}.")
    if konect and konect[1].lower() == "bip":  # each column numbers its own nodes
        links = [x._replace(one=f"left {x.one}", other=f"right {x.other}") for x in links]
    return Listing("edge list", links, notes=notes)


def _links(table: Table, ends: Ends) -> list[Link]:
    ids, uses = read_ids(nodes_in(table.rows, ends)), Counter(table.header)
    heads = enumerate(table.header + [""] * max(row.width for row in table.rows), 1)
    keys = [name if name and uses[name] == 1 else str(number) for number, name in heads]
    # A line between two buses has no way back: each row is a circuit.
    directed = not re.search("bus(?![a-z]{3})", plain("".join(keys[ends[0] :][:1])))
    links = []
    for row in table.rows:
        if missing := [end + 1 for end in ends if not row.cell(end) or "\n" in row.cell(end)]:
            causes = "it is cut off, is no link, has a stray quote or needs another --separator"
            raise NetresError(f"{row} has no usable name in column {missing[0]}: {causes}")
        values = {key: row.cell(column) for column, key in enumerate(keys[: row.width])}
        values.update(_NETWORKX_ATTRIBUTE.findall(row.text.partition("{")[2]))
        one, other = (ids[row.cells[end]] for end in ends)
        links.append(Link(one, other, f"line {row.line}", values, directed))
    return links


def _check_widths(table: Table, header_rules: bool, numbered: bool) -> None:
    """A row of another width is cut off, or its cells have slipped into other columns."""
    *others, last = rows = table.rows
    width = len(table.header) if header_rules else mode(len(row.cells) for row in rows)
    odd = [x for x in rows if len(x.cells) > width or (len(x.cells) < width and not header_rules)]
    padded = len({row.width for row in rows}) == 1
    weights = all(is_fraction(cell) for row in rows for cell in row.cells[2:])
    if odd and not numbered and (header_rules or not (padded or weights)):
        cure = "put one link in each row, with quotes around names that hold the separator"
        raise NetresError(f"{odd[0]} has {counted(len(odd[0].cells), 'cell')}, not {width}: {cure}")
    if others and last.width < min(len(row.cells) for row in others):
        raise NetresError(f"{last} is shorter than the rest: it is cut off, or is no link")


def _check_nothing_is_lost(sheet: Sheet, table: Table, nodes: set[str]) -> None:
    """A link could pass for a title or a comment, or be gone with the end of the file."""
    for row in table.titles:
        words = re.findall(r"[^\s,;|]+", " ".join(row.cells))[:2]
        named = not table.header and any(x in nodes and not is_number(x) for x in row.cells)
        if named or (words[1:] and all(word in nodes or is_number(word) for word in words)):
            raise NetresError(f"{row} could be a title or a link: start a title with #")
    initials = {name[0] for name in nodes}
    for line, text in sheet.comments.items():
        if text[0] in initials and text[1:2].strip():
            cure = f"quote names that start with {text[0]}, and put a space after a comment's mark"
            raise NetresError(f"line {line} could be a comment or a link: {cure}")
        promise = re.fullmatch(r"# Nodes: \d+ Edges: (\d{1,18})", text)  # SNAP's files
        if promise and int(promise[1]) > len(table.rows):
            raise NetresError(f"it is cut off or was edited: line {line} states more links")


def _check_links(links: list[Link]) -> None:
    """The right two columns may still not be a plain list of links."""
    starts, ends = {link.one for link in links}, {link.other for link in links}
    one, other = ({name.strip("()[]{},;:'\"“”") for name in names} for names in (starts, ends))
    remarked = {name.partition(" #")[0] for name in ends if " #" in name}
    if (starts.isdisjoint(ends) and one & other) or remarked & (starts | ends):
        raise NetresError("only some names hold brackets, marks or a #remark: remove those")
    size, between = len(starts | ends), [link for link in links if link.one != link.other]
    if size > 3 and len({frozenset(link[:2]) for link in between}) == size * (size - 1) // 2:
        for key in links[0].values:
            cells = [link.values.get(key, "").lower() for link in between]
            zeros = sum(cell in ("", "false") or whole_number(cell) == 0 for cell in cells)
            if 1 < zeros < len(cells) and any(x.values.get(key) not in x[:2] for x in between):
                cure = f"delete the rows with 0 as {quoted(key)} if they are no links"
                raise NetresError(f"it lists every pair of nodes, like a matrix: {cure}")
