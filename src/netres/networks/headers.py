"""What stands above the first link of an edge list: titles, and perhaps a header."""

import re
from collections.abc import Sequence
from itertools import permutations, takewhile
from statistics import mode
from typing import NamedTuple

from netres.errors import NetresError
from netres.networks.ends import Ends, named_ends, nodes_in
from netres.networks.names import is_number, quoted
from netres.networks.rows import SPACE, Row, Sheet, split_lines

_MOST_TITLES = 30
_DOUBT = "could be a header or a link: say which with --header or --no-header"
_FROM_PANDAS = ["", "0", "1"]  # its index, and two columns without a name


class Table(NamedTuple):
    titles: list[Row]
    header: list[str]
    rows: list[Row]


def find_header(sheet: Sheet, names: Sequence[str], ends: Ends, header: bool | None) -> Table:
    """`names` are the user's for the columns of the ends. Without a header those are `ends`."""
    width = mode(len(row.cells) for row in reversed(sheet.rows))  # in a tie, titles come first
    if header is not False and (table := _naming_header(sheet, names, width, bool(header))):
        return table
    if names:
        raise NetresError(f"no header has the columns {' and '.join(map(quoted, names))}")
    titles = list(takewhile(lambda row: _is_title(row, width), sheet.rows[:_MOST_TITLES]))
    first, *rest = sheet.rows[len(titles) :]
    own, nodes = nodes_in([first], ends), nodes_in(rest, ends)
    if header and titles and own & nodes:
        header = False  # the user meant the row that was skipped as a title
    elif header is None and rest:
        unlike = own.isdisjoint(nodes) and not any(map(is_number, own))
        header = (unlike and _words_above_numbers(first, rest)) or first.cells[:3] == _FROM_PANDAS
        worded = rest[1:] and all(map(is_number, nodes)) and not all(map(is_number, own))
        if not header and (worded or _counts(first, rest, ends)):
            raise NetresError(f"{first} {_DOUBT}")
    return Table(titles, first.cells, rest) if header else Table(titles, [], [first, *rest])


def _naming_header(sheet: Sheet, names: Sequence[str], width: int, sure: bool) -> Table | None:
    """The first row that names the ends, or else a comment above all rows that does."""
    for place, row in enumerate(sheet.rows[:_MOST_TITLES]):
        titles, below = sheet.rows[:place], sheet.rows[place + 1 :]
        cells = [""] * (sheet.separator.isspace() and _has_row_names(row, below)) + row.cells
        if sheet.separator == SPACE and len(cells) != width:
            continue  # "Roads from here to there" marks no columns
        for ends in named_ends(cells, names)[:1]:
            others = [link for link in below if link.cells != row.cells]  # joined files repeat it
            if nodes_in(titles + others, ends).isdisjoint(cells[end] for end in ends):
                return Table(titles + [x for x in below if x.cells == row.cells], cells, others)
            if all(_is_title(title, width) for title in titles):  # else a link, as from u to v
                if sure or names or _words_above_numbers(row, below):
                    return Table(titles, cells, below)
                raise NetresError(f"{row} {_DOUBT}")
    above = [(line, text) for line, text in sheet.comments.items() if line < sheet.rows[0].line]
    for line, comment in reversed(above[-_MOST_TITLES:]):
        for text in (comment.lstrip("#%/ \t"), comment):  # a column may be called #
            for row in split_lines({line: re.sub("[\"']", "", text)}, sheet.separator):
                if len(row.cells) == width and named_ends(row.cells, names):
                    return Table([], row.cells, sheet.rows)
    return None


def _is_title(row: Row, width: int) -> bool:
    cells = row.cells
    return len(cells) != width and (len(cells) == 1 or not any(map(is_number, cells[:2])))


def _has_row_names(header: Row, rows: list[Row]) -> bool:
    """R's write.table starts each row with its name, in quotes, under no header."""
    longer = all(row.width == header.width + 1 and row.text[0] == '"' for row in rows)
    return longer and 0 < len(rows) == len({row.cell(0) for row in rows})


def _words_above_numbers(first: Row, rest: list[Row]) -> bool:
    words = (column for column, name in enumerate(first.cells) if not is_number(name))
    return any(all(is_number(row.cell(column)) for row in rest) for column in words)


def _counts(first: Row, rest: list[Row], ends: Ends) -> bool:
    """Whether the first row could state how many nodes and links follow."""
    sizes = [int(cell) for cell in first.cells if re.fullmatch("[0-9]{1,9}", cell)]
    if not len(sizes) == len(first.cells) <= 3 <= len(rest) or len({x.width for x in rest}) > 1:
        return False
    links = {len(rest), len({frozenset(nodes_in([row], ends)) for row in rest})}
    return any(m in links and n >= len(nodes_in(rest, ends)) for n, m in permutations(sizes, 2))
