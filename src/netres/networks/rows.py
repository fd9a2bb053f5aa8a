"""The text of a table, cut into rows of cells."""

import csv
import re
import unicodedata
from collections.abc import Iterator
from statistics import mode
from typing import NamedTuple

from netres.errors import NetresError
from netres.networks.limits import MOST, check_limit
from netres.networks.names import NUMBER, SHEET_ERROR, quoted

SPACE = " "  # as a separator, any run of white space
_SAMPLE = 200
# What ends a line and is no cell: a remark, or the attributes that NetworkX writes.
_TAIL = re.compile(r"""^((?:"[^"]*+"|[^"])*?)(?:\s#\s++[^\W\d]|(?<=[\s,;|])\{['}]).*""")
_AFTER_TWO_WORDS = re.compile(r'^([^ "]++( [^ "]++)+?) (#|%|//).*')  # any comment is safe there
_QUOTED_CELL = re.compile(r"""(?<![^\s,;|])("[^"\n]*+"|'[^'\n]*+')(?![^\s,;|])""")
_SPACED = re.compile(rf"\s*[^\s,;|]++\s++[^\s,;|]++(\s++{NUMBER})*+\s*")

csv.field_size_limit(max(csv.field_size_limit(), MOST["characters in a line"]))  # for geometries


class Row(NamedTuple):
    line: int
    text: str
    cells: list[str]  # up to the last that is not empty
    width: int  # with the empty ones

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def __str__(self) -> str:
        return f"line {self.line} [{', '.join(map(quoted, self.cells[:8]))}]"


class Sheet(NamedTuple):
    separator: str
    rows: list[Row]
    comments: dict[int, str]


def cut_into_rows(text: str, separator: str | None) -> Sheet:
    lines, comments = dict[int, str](), {}
    for number, line in enumerate(unicodedata.normalize("NFC", text).split("\n"), 1):
        if re.match(rf"\s*(?!{SHEET_ERROR}[,;|\t])(#|%|//)", line):
            comments[number] = line.strip()
        elif not lines and (declared := re.fullmatch(r"(?i)sep=(.)", line)):  # Excel's hint
            separator = separator or declared[1]
        elif line.strip(",; \t"):
            check_limit(len(lines) - _SAMPLE, "links")  # some lines may yet prove to be titles
            lines[number] = line
    separator = separator or _find_separator([*lines.values()])
    separator = {"tab": "\t", "\\t": "\t", "space": SPACE}.get(separator.lower(), separator)
    if len(separator) != 1 or separator in "\"'\r\n":
        raise NetresError(f"--separator takes one character, tab or space, not {quoted(separator)}")
    return Sheet(separator, [row for row in split_lines(lines, separator) if row.cells], comments)


def split_lines(lines: dict[int, str], separator: str) -> Iterator[Row]:
    """The quotation mark is the one that encloses more cells."""
    texts = [_TAIL.sub(r"\1", x) if "#" in x or "{" in x else x for x in lines.values()]
    quote = mode([cell[0] for cell in _QUOTED_CELL.findall("\n".join(texts))] or '"')
    if separator == SPACE:
        texts = [_AFTER_TWO_WORDS.sub(r"\1", " ".join(text.split())) for text in texts]
    fed = (x.replace(f"{quote} {separator}", quote + separator).rstrip(" ") + "\n" for x in texts)
    rows = csv.reader(fed, delimiter=separator, quotechar=quote, skipinitialspace=True, strict=True)
    numbers, start, total = list(lines), 0, 0
    try:
        for cells in rows:
            check_limit(total := total + len(cells), "cells or words")
            filled = [cell.strip() for cell in cells]
            while filled and not filled[-1]:
                filled.pop()
            yield Row(numbers[start], lines[numbers[start]], filled, len(cells))
            start = rows.line_num
    except csv.Error:
        raise NetresError(f"line {numbers[start]} opens a quote that ends no cell") from None


def _find_separator(lines: list[str]) -> str:
    """Of those that split most lines, one under which two links meet at a node."""
    sample = [_TAIL.sub(r"\1", line) for line in lines[:_SAMPLE]]
    sample = [_QUOTED_CELL.sub(lambda cell: re.sub(r"\W", "", cell[0]), x) for x in sample]

    def merit(separator: str | None) -> tuple[bool, bool, int]:
        rows = [cells for line in sample if (cells := line.split(separator, 2))[1:]]
        starts, ends = ({row[column].strip() for row in rows} - {""} for column in (0, 1))
        return 2 * len(rows) >= len(sample), bool(starts & ends), len(rows)

    best = max("\t;,|", key=merit)
    # A comma may be a decimal mark, and typed files mix tabs with spaces.
    spaced = 2 * sum(bool(_SPACED.fullmatch(line)) for line in sample) >= len(sample)
    if not merit(best)[0] or (spaced and merit(None)[:2] > merit(best)[:2]):
        return SPACE
    needs_tabs = (re.search(r"\S +\S|(^|\t) *\t", line) for line in lines if "\t" in line)
    return best if best != "\t" or any(needs_tabs) else SPACE
