"""The text of an edge list or CSV file, cut into rows of cells."""

import csv
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from netres.errors import NetresError
from netres.networks.limits import MOST, check_limit
from netres.networks.names import quoted

SPACE = " "
"""As a separator: any run of white space."""
COMMENT_MARKS = ("#", "%", "//")
NUMBER = r"[-+]?(?:\d++(?:[.,]\d*+)?|\.\d++)(?:[eE][-+]?\d++)?"

_SAMPLE = 200
_WORD = re.compile(r"""("(?:[^"]|"")*+"|'[^']*+'|\{.*)(?=\s|$)|\S+""")
_END_COMMENT = re.compile(r"\s#\s++[^\W\d]")
# Two plain words, then numbers or a NetworkX dictionary: commas in those separate nothing.
_SPACED = re.compile(rf"[^\s,;|]++ ++[^\s,;|]++(\s++{NUMBER})*+(\s++\{{.*)?")

csv.field_size_limit(max(csv.field_size_limit(), MOST["characters in a line"]))  # for geometries


class Row(NamedTuple):
    line: int
    cells: list[str]

    @property
    def filled(self) -> int:
        """The number of cells up to the last one that is not empty."""
        return next((n for n in range(len(self.cells), 0, -1) if self.cells[n - 1]), 0)

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


@dataclass(frozen=True)
class Sheet:
    text: str
    separator: str
    rows: list[Row]
    """Without the empty ones."""
    comments: dict[int, str]
    """By line number."""


def cut_into_rows(text: str, separator: str | None) -> Sheet:
    text = unicodedata.normalize("NFC", text)
    lines: dict[int, str] = {}
    comments = {}
    for number, line in enumerate(text.split("\n"), 1):
        if not (bare := line.strip()).strip(",;"):
            continue
        check_limit(len(lines) - _SAMPLE, "links")  # some lines may yet prove to be titles
        check_limit(len(line), "characters in a line")
        if bare.startswith(COMMENT_MARKS):
            comments[number] = bare
        elif not lines and (declared := re.fullmatch(r"(?i)sep=(.)", line)):  # Excel's hint
            separator = separator or declared[1]
        elif (comment := _END_COMMENT.search(line)) and not line.count('"', 0, comment.start()) % 2:
            lines[number] = line[: comment.start()]
        else:
            lines[number] = line
    separator = _named_separator(separator) if separator else _find_separator([*lines.values()])

    rows, cells = [], 0
    for row in split_lines(lines, separator):
        if any(row.cells):
            rows.append(row)
        cells += len(row.cells)
        check_limit(cells, "cells or words")
    return Sheet(text, separator, rows, comments)


def split_lines(lines: dict[int, str], separator: str) -> Iterator[Row]:
    if separator == SPACE:
        yield from (Row(number, _words(number, line)) for number, line in lines.items())
        return
    numbers, start = list(lines), 0
    ended = (line.rstrip(" ") + "\n" for line in lines.values())
    reader = csv.reader(ended, delimiter=separator, skipinitialspace=True)
    try:
        for cells in reader:
            # A quote that is never closed swallows the rest, to the last line's end.
            if cells and cells[-1].endswith("\n") and reader.line_num == len(numbers):
                raise csv.Error
            yield Row(numbers[start], [cell.strip() for cell in cells])
            start = reader.line_num
    except csv.Error:
        raise _unclosed(numbers[start]) from None


def usual(counts: Iterable[int]) -> int:
    """The commonest count; of several, the last to appear, since titles come first."""
    return Counter(reversed(list(counts))).most_common(1)[0][0]


def _unclosed(line: int) -> NetresError:
    return NetresError(f"line {line} opens a quote that is not closed: is the file cut off?")


def _words(number: int, line: str) -> list[str]:
    words: list[str] = []
    for match in _WORD.finditer(line):
        word = match[0]
        if word == "#" or (len(words) >= 2 and word.startswith(COMMENT_MARKS)):
            break
        if match[1] and word[0] != "{":
            word = word[1:-1].replace('""', '"').strip()
        elif word[0] == '"' and line.count('"') % 2:
            raise _unclosed(number)
        words.append(word)
    return words


def _named_separator(name: str) -> str:
    separator = {"tab": "\t", "\\t": "\t", "space": SPACE}.get(name.lower(), name)
    if len(separator) != 1 or separator in '"\r\n':
        raise NetresError(f"--separator takes one character, tab or space, not {quoted(name)}")
    return separator


def _find_separator(lines: list[str]) -> str:
    """The one that splits most lines. Of several, one under which two links meet at a node."""
    sample = [re.sub(r'"[^"]*"', "x", line).strip() for line in lines[:_SAMPLE]]
    sample = [line for line in sample if line.strip(",;|")]

    def most(flags: Iterable[object]) -> bool:
        return 2 * sum(map(bool, flags)) >= len(sample)

    def pairs(separator: str) -> list[list[str]]:
        cells = ([cell.strip() for cell in line.split(separator) if cell] for line in sample)
        return [row[:2] for row in cells if len(row) > 1]

    def meet(separator: str) -> bool:
        ends = pairs(separator)
        return bool({one for one, _ in ends} & {other for _, other in ends})

    splitting = [separator for separator in "\t;,|" if most(pairs(separator))]
    if not splitting:
        return SPACE
    best = next(filter(meet, splitting), splitting[0])
    if best != "\t":
        return SPACE if most(map(_SPACED.fullmatch, sample)) and not meet(best) else best
    # Typed files mix tabs with spaces. That is safe to allow unless cells are empty or hold spaces.
    tabbed = [line for line in lines if "\t" in line]
    plain = not any(re.search(r"[^\s] +[^\s]|(^|\t) *\t", line) for line in tabbed)
    return SPACE if plain or most(re.match(r"\d+ +\d+\t", line) for line in sample) else best
