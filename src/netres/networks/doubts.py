"""Tables that could be read as an edge list, but might then give the wrong network."""

import re
from collections.abc import Sequence

from netres.errors import NetresError
from netres.networks.names import counted, quoted
from netres.networks.preamble import Parts, is_number
from netres.networks.rows import COMMENT_MARKS, SPACE, Row, Sheet, usual

Links = Sequence[tuple[str, str]]


def refuse_matrix(rows: list[Row]) -> None:
    """A square of numbers, with or without labels, whose diagonal is empty or that is symmetric."""
    size = len(rows[-1].cells) - 1  # the first column may hold labels
    if size < 2 or not size <= len(rows) <= size + 3:
        return
    square = [[row.cell(column + 1) or "0" for column in range(size)] for row in rows[-size:]]
    if not all(map(is_number, {cell for row in square for cell in row})):
        return
    hollow = all(float(row[place].replace(",", ".")) == 0 for place, row in enumerate(square))
    if hollow or (size > 2 and square == [list(column) for column in zip(*square, strict=True)]):
        raise NetresError(
            "it looks like an adjacency matrix: list one link on each line, "
            "or pass --columns 1,2 if it does that"
        )


def check_widths(sheet: Sheet, parts: Parts, chosen: bool) -> None:
    """A row of another width is cut off, or its cells have slipped into other columns."""
    *others, last = rows = parts.links
    if others and len(last.cells) < min(row.filled for row in others):
        raise NetresError(f"line {last.line} is shorter than the rest: is the file cut off?")
    if chosen:
        return
    if parts.header and sheet.separator != SPACE:
        width = len(parts.header.cells)
        odd = [row for row in rows if row.filled > width]
    else:
        width = usual(row.filled for row in rows)
        padded = sheet.separator != SPACE and len({len(row.cells) for row in rows}) == 1
        optional = parts.ends in (None, (0, 1)) and all(
            _is_measure(cell) for row in rows for cell in row.cells[2:] if cell
        )
        odd = [] if padded or optional else [row for row in rows if row.filled != width]
    if odd:
        raise NetresError(
            f"line {odd[0].line} has {counted(odd[0].filled, 'column')}, not {width}: quote names "
            "that hold the separator, or say where a link's ends are, as in --columns 1,2"
        )


def check_first_columns(rows: list[Row]) -> None:
    """Without a known header the first two columns are the ends, unless the third could be one."""
    first, second, third = ({row.cell(column) for row in rows} for column in range(3))
    third.discard("")
    if len(rows) < 3 or not third:
        return
    binary = len(rows[0].cells) > 3 and first | second | third <= {"0", "1", "-1", "0.0", "1.0"}
    measures = all(map(is_number, third)) and (len(third) == 1 or any(map(_is_measure, third)))
    index = len(first) == len(rows)
    if first & second:
        rival = index and bool(third & second)
    else:
        rival = bool(third & (first | second)) or (index and len(second) > 1)
    if binary or (rival and not measures and not all(map(_is_measure, third))):
        raise NetresError(
            "it is unclear which columns hold a link's ends (the first may be an index, or the "
            "rows may list neighbours): add a header with source and target, or pass --columns"
        )


def check_titles(titles: list[Row], nodes: set[str]) -> None:
    for row in titles:
        words = re.findall(r"[^\s,;|]+", " ".join(row.cells))
        known = sum(word in nodes for word in words[:2])
        if len(words) < 2 or not known:
            continue
        setting = words[0] not in nodes and not is_number(words[0]) and is_number(words[1])
        if known == 2 or (all(map(is_number, words[2:])) and not setting):  # "Version 2" is none
            raise NetresError(
                f"line {row.line}, {quoted(' '.join(row.cells))}, could be a title or a link: "
                "start it with # or write it like the other links"
            )


def check_names(sheet: Sheet, links: Links, nodes: set[str]) -> None:
    starts, ends = {one for one, _ in links}, {other for _, other in links}
    bracketed = all(name[0] in "([" and name[-1] not in ")]" for name in starts)
    if bracketed or (starts.isdisjoint(ends) and {*map(_bare, starts)} & {*map(_bare, ends)}):
        raise NetresError(
            f"the two columns spell their nodes differently, as in {quoted(links[0][0])} and "
            f"{quoted(links[0][1])}: remove the brackets, marks or decimals"
        )
    for name in sorted(name for name in nodes if re.search("[#%/]", name)):
        hidden = name.startswith(COMMENT_MARKS) and any(
            text[0] == name[0] and text[1:2].strip() for text in sheet.comments.values()
        )
        if hidden:
            raise NetresError(
                f"the node {quoted(name)} starts like a comment, so comments may be links: "
                "put such names in double quotes, and a space after each comment's mark"
            )
        if " #" in name and name.partition(" #")[0].strip() in nodes:
            _refuse_unless_quoted(sheet, name)


def check_whole(sheet: Sheet, last: Row, links: Links, nodes: set[str]) -> None:
    """An edge list has no end mark, so only some cuts show."""
    for text in sheet.comments.values():
        promise = re.match(r"# Nodes: \d+ Edges: (\d{1,18})$", text)  # SNAP's files
        if promise and int(promise[1]) > len(links):
            raise NetresError(
                f"it is cut off or was edited: it lists {counted(len(links), 'link')}, "
                f"but a comment says {promise[1]}"
            )
    name = links[-1][1]
    unended = sheet.text.endswith(name) and sheet.text.count("\n") + 1 == last.line
    new = all(name not in link for link in links[:-1])
    if unended and new and any(node.startswith(name) for node in nodes - {name}):
        raise NetresError(
            f"it stops at {quoted(name)}, which is the start of another name: "
            "it is cut off, or else needs a line break at its end"
        )


def _refuse_unless_quoted(sheet: Sheet, name: str) -> None:
    if f'"{name}"' not in sheet.text:
        raise NetresError(
            f"{quoted(name)} could be a name or end in a comment: "
            "put it in double quotes, or move the comment to a line of its own"
        )


def _is_measure(cell: str) -> bool:
    """A fraction or a NetworkX dictionary, neither of which is likely to name a node."""
    return cell.startswith("{") or (is_number(cell) and not cell.isdecimal())


def _bare(name: str) -> str:
    return re.sub(r"(?<=\d)\.0+$", "", name.strip("()[]{},;:'\"“”"))
