"""The largest input that is read. Each limit is checked before the work that it bounds."""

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
    "times the shortest length": 10_000_000,  # igraph compares paths to ten digits
}


def check_limit(count: float, what: str) -> None:
    if count > MOST[what]:
        raise NetresError(f"too large: the limit is {MOST[what]:,} {what}")


def check_lines(text: str) -> None:
    check_limit(text.count("\n"), "lines")
    check_limit(max(map(len, lines := text.split("\n"))), "characters in a line")
    check_limit(sum(map(text.count, ",;|[]")), "cells or words")
    check_limit(sum(len(line.split()) for line in lines), "cells or words")
