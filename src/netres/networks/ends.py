"""Which columns of an edge list hold a link's two ends."""

import re
from collections.abc import Sequence
from itertools import combinations

from netres.errors import NetresError
from netres.networks.names import is_fraction, plain, positions
from netres.networks.rows import Row

Ends = tuple[int, int]

_MOST_COMPARED = 30
_NOUNS = r"(?:node|bus|vertex|station|city|junction|id|name|number|no|nr|index|label){0,3}"
# A name is one of these words with nouns around it, as in FromNodeId; its partner has the same
# nouns. The second group counts only where the first is absent: start and end may also be times.
_WORDS = (
    "source/target source/destination source/dest source/sink src/dst src/dest src/tgt src/trg "
    "from/to fr/to origin/destination orig/dest init/term fbus/tbus bus0/bus1 vid1/vid2",
    "start/end tail/head u/v i/j node1/node2 nodea/nodeb anode/bnode bus1/bus2 busa/busb "
    "hvbus/lvbus vertex1/vertex2 id1/id2 station1/station2 city1/city2",
)


def nodes_in(rows: Sequence[Row], ends: Ends) -> set[str]:
    return {row.cell(column) for row in rows for column in ends} - {""}


def named_ends(header: list[str], chosen: Sequence[str]) -> list[Ends]:
    """Every pair of columns that has the user's two names, or else known ones."""
    if chosen:
        ones, others = (positions(name, header)[:2] for name in chosen)
        return [(one, other) for one in ones for other in others if one != other]
    names = [plain(cell) for cell in header[:1000]]
    for group in _WORDS:
        if found := {
            (column, partner)
            for first, second in (pair.split("/") for pair in group.split())
            for column, name in enumerate(names)
            if first in name and (match := re.fullmatch(f"({_NOUNS}){first}({_NOUNS})", name))
            for partner, other in enumerate(names)
            if other == match[1] + second + match[2]
        }:
            return sorted(found)
    return []


def unnamed_ends(rows: list[Row], start: int) -> Ends:
    """The first two columns from `start` on that are not empty, if no other pair could be meant."""
    width = min(max(len(row.cells) for row in rows), _MOST_COMPARED)
    values = {column: nodes_in(rows, (column, column)) for column in range(start, width)}
    if len(columns := [column for column in values if values[column]]) < 2:
        return start, start + 1
    if not any(map(is_fraction, values[columns[0]] | values[columns[1]])):
        # Weights and constants name no nodes.
        columns[2:] = [c for c in columns[2:] if len(values[c]) > 1]
        columns[2:] = [c for c in columns[2:] if not any(map(is_fraction, values[c]))]

    def overlap(one: int, other: int) -> float:
        return len(values[one] & values[other]) / len(values[one] | values[other])

    def links(one: int, other: int) -> int:
        return len({(x.cell(one), x.cell(other)) for x in rows if x.cell(one) != x.cell(other)})

    first, *rivals = combinations(columns, 2)
    own, distinct = overlap(*first), links(*first)
    # Row numbers overlap with numbered nodes by chance, unless the overlap is whole, as in a ring.
    index = len(values[first[0]]) == len(rows) and own < 1
    for one, other in rivals:
        if (
            own
            and not index
            and distinct == len(rows)
            and any(x.cell(one) == x.cell(other) for x in rows)
        ):
            continue  # this pair makes loops, and the first a simple graph
        shared = overlap(one, other)
        likelier = shared >= own or (shared and links(one, other) > distinct)
        if likelier or (index and (shared or own < 0.5)):
            raise NetresError(
                "nothing says which columns hold a link's ends: name them with --columns, or as "
                "source and target in a header. If the rows are split wrongly, pass --separator. "
                "A matrix must be a square of numbers. "
                f"The rows begin: {'; '.join(map(str, rows[:3]))}"
            )
    return first
