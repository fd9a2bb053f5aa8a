"""The largest input that is read. Each limit is checked before the work that it bounds."""

from collections.abc import Iterable

from netres.errors import NetresError

MOST = {
    "bytes": 50_000_000,
    "lines": 2_000_000,
    "characters in a line": 1_000_000,
    "cells or words": 5_000_000,
    "XML tags": 3_000_000,
    "nodes": 20_000,
    "links": 200_000,
    "characters in a node name": 200,
}


def check_limit(count: int, what: str) -> None:
    if count > MOST[what]:
        raise NetresError(f"too large: the limit is {MOST[what]:,} {what}")


def check_words(lines: Iterable[str]) -> None:
    """For text that a library is about to parse."""
    words = 0
    for line in lines:
        check_limit(len(line), "characters in a line")
        words += len(line.split())
        check_limit(words, "cells or words")
