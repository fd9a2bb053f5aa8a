"""What stands above the first link of an edge list: titles, and perhaps a header."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from netres.errors import NetresError
from netres.networks.headers import end_columns, plain
from netres.networks.names import quoted
from netres.networks.rows import NUMBER, SPACE, Row, Sheet, split_lines, usual

MOST_TITLES = 30

Ends = tuple[int, int]
Matcher = Callable[[list[str]], Ends | None]


@dataclass(frozen=True)
class Parts:
    titles: list[Row]
    header: Row | None
    ends: Ends | None
    """The columns of a link's ends, if the header or the user names them."""
    links: list[Row]


def is_number(cell: str) -> bool:
    return re.fullmatch(NUMBER, cell) is not None


def divide(sheet: Sheet, columns: Sequence[str] | None, header: bool | None) -> Parts:
    numbered = None
    if columns and all(re.fullmatch("[1-9][0-9]{0,5}", column) for column in columns):
        numbered = (int(columns[0]) - 1, int(columns[1]) - 1)
    if columns and not numbered:
        parts = _under_header(sheet, lambda cells: _named(cells, columns), sure=True)
        if parts is None or header is False:
            raise NetresError(f"no header has the columns {' and '.join(map(quoted, columns))}")
        return parts

    def known(cells: list[str]) -> Ends | None:
        if numbered:
            pair = [Row(0, cells).cell(column) for column in numbered]
            return numbered if end_columns(pair) else None
        return end_columns(cells)

    if header is not False and (parts := _under_header(sheet, known, sure=bool(header))):
        return parts
    start = _count_titles(sheet.rows)
    titles, (first, *rest) = sheet.rows[:start], sheet.rows[start:]
    indexed = len({row.cells[0] for row in rest}) == len(rest) > 0
    if header is None and indexed and not first.cells[0] and first.filled == 3:
        return Parts(titles, first, numbered or (1, 2), rest)  # pandas leaves its index unnamed
    if header or (header is None and _is_unknown_header(first, rest, numbered or (0, 1))):
        return Parts(titles, first, numbered, rest)
    return Parts(titles, None, numbered, [first, *rest])


def _named(cells: list[str], columns: Sequence[str]) -> Ends | None:
    for spelling in (str, plain):
        names, (one, other) = [*map(spelling, cells)], map(spelling, columns)
        if names.count(one) == names.count(other) == 1 and one != other:
            return names.index(one), names.index(other)
    return None


def _under_header(sheet: Sheet, match: Matcher, sure: bool) -> Parts | None:
    rows = sheet.rows
    width = usual(len(row.cells) for row in rows)
    for place, row in enumerate(rows[:MOST_TITLES]):
        # Between spaces, "From node To node" and "Roads from here to there" mark no columns.
        if (sheet.separator == SPACE and len(row.cells) != width) or not (ends := match(row.cells)):
            continue
        titles, below = rows[:place], rows[place + 1 :]
        others = [link for link in below if link.cells != row.cells]
        names, nodes = _nodes([row], ends), _nodes(others, ends)
        if names.isdisjoint(nodes | _nodes(titles, ends)):
            return Parts(titles, row, ends, others)  # joined files repeat their header
        if not sure and _nodes(titles, ends) & (nodes | names):
            break  # a link among others, between nodes such as u and v
        if sure or others != below or _names_a_number_column(row, below, ends):
            return Parts(titles, row, ends, below)
        raise _header_or_link(row)

    above = [line for line in sheet.comments if line < rows[0].line]
    for line in reversed(above[-MOST_TITLES:]):
        comment = sheet.comments[line].replace('"', "")
        for text in (comment.lstrip("#%/ \t"), comment):
            for row in split_lines({line: text}, sheet.separator):
                if len(row.cells) == width and (ends := match(row.cells)):
                    return Parts([], row, ends, rows)
    return None


def _nodes(rows: list[Row], ends: Ends) -> set[str]:
    return {row.cell(column) for row in rows for column in ends} - {""}


def _names_a_number_column(header: Row, links: list[Row], ends: Ends) -> bool:
    return any(
        not is_number(name) and all(is_number(link.cell(column)) for link in links)
        for column, name in enumerate(header.cells)
        if column not in ends
    )


def _count_titles(rows: list[Row]) -> int:
    """Leading rows of one cell, or of words that do not fill the columns as the links do."""
    width = usual(row.filled for row in rows)
    nodes = _nodes(rows[MOST_TITLES:] + [row for row in rows if row.filled == width], (0, 1))
    for place, row in enumerate(rows[:MOST_TITLES]):
        ends = row.cells[:2]
        wordy = nodes.isdisjoint(ends) and not any(map(is_number, ends))
        if row.filled == width or not (row.filled == 1 or wordy):
            return place
    return 0


def _is_unknown_header(first: Row, rest: list[Row], ends: Ends) -> bool:
    """Words above numbers are a header. Where the first row could be either, refuse to guess."""
    nodes, names = _nodes(rest, ends), [first.cell(column) for column in ends]
    if not rest or not all(names):
        return False
    if not all(map(is_number, nodes)):
        return nodes.isdisjoint(names) and _names_a_number_column(first, rest, ends)
    numbers = sum(map(is_number, names))
    sizes = (str(len(nodes)), str(len(rest)))
    counts = first.filled <= 3 and (first.cells[0], first.cell(first.filled - 1)) == sizes
    if (numbers == 1 and len(rest) > 1) or counts:
        raise _header_or_link(first)
    return numbers == 0


def _header_or_link(row: Row) -> NetresError:
    return NetresError(
        f"line {row.line}, {quoted(' '.join(row.cells))}, could be a header or a link: "
        "say which with --header or --no-header"
    )
