"""Edge lists and CSV files: one link in each row."""

from collections.abc import Sequence

from netres.errors import NetresError
from netres.networks import doubts
from netres.networks.names import counted, quoted
from netres.networks.network import Listing
from netres.networks.preamble import Ends, Parts, divide
from netres.networks.rows import Row, cut_into_rows


def read_table(
    text: str, columns: Sequence[str | int] | None, header: bool | None, separator: str | None
) -> Listing:
    chosen = None if columns is None else [str(column).strip() for column in columns]
    if chosen is not None and (isinstance(columns, str) or not len(chosen) == len({*chosen}) == 2):
        raise NetresError("--columns takes two different names or numbers, as in from,to or 2,3")
    sheet = cut_into_rows(text, separator)
    if not sheet.rows:
        raise NetresError("it has no links, only comments or empty rows")
    parts = divide(sheet, chosen, header)
    if not parts.links:
        raise NetresError("it has no links, only a header")

    if parts.ends is None:
        doubts.refuse_matrix([parts.header, *parts.links] if parts.header else parts.links)
    ends = parts.ends or (0, 1)
    links = [_link(row, ends) for row in parts.links]
    nodes = {end for link in links for end in link}
    doubts.check_widths(sheet, parts, chosen=chosen is not None)
    if parts.ends is None:
        doubts.check_first_columns(parts.links)
    doubts.check_titles(parts.titles, nodes)
    doubts.check_names(sheet, links, nodes)
    doubts.check_whole(sheet, parts.links[-1], links, nodes)

    hint = ""
    if header is None and not parts.header and all({*links[0]}.isdisjoint(x) for x in links[1:]):
        hint = f"; if line {parts.links[0].line} is a header or title, pass --header"
    return Listing(links, notes=_notes(parts, ends), hint_if_split=hint)


def _link(row: Row, ends: Ends) -> tuple[str, str]:
    for column in ends:
        if not row.cell(column):
            raise NetresError(
                f"line {row.line}, {quoted(' '.join(row.cells).strip())}, has no node in column "
                f"{column + 1}: it is cut off, is no link, or needs another --separator"
            )
        if "\n" in row.cell(column):
            raise NetresError(f"line {row.line} opens a quote that runs into the next line")
    return row.cells[ends[0]], row.cells[ends[1]]


def _notes(parts: Parts, ends: Ends) -> list[str]:
    notes = []
    if parts.titles:
        notes.append(f"Skipped as a title: {counted(len(parts.titles), 'line')}.")
    if parts.header:
        one, other = (quoted(parts.header.cell(column)) for column in ends)
        notes.append(f"Links join the columns {one} and {other}.")
    elif any(row.filled > 2 for row in parts.links):
        notes.append(f"Links join columns {ends[0] + 1} and {ends[1] + 1}.")
    return notes
