"""Which columns of an edge list hold a link's two ends."""

import re
from collections.abc import Sequence
from itertools import combinations, starmap

from netres.errors import NetresError
from netres.networks.names import is_fraction, plain, positions, quoted
from netres.networks.rows import Row

Ends = tuple[int, int]
_MOST_COMPARED = 30
_PLACES = "node|bus|vertex|station|substation|stop|airport|site|city|town|junction|tower|router"
_NOUNS = f"((?:{_PLACES}|id|name|number|no|nr|index|label){{0,3}})"
# A name is one of these words with nouns around it, as in FromNodeId. Its partner has the same.
_WORDS = (
    "source/target source/destination source/dest source/sink src/dst src/dest src/tgt src/trg "
    "from/to fr/to origin/destination orig/dest init/term fbus/tbus bus0/bus1 vid1/vid2 "
    "start/end tail/head u/v i/j node1/node2 nodea/nodeb anode/bnode bus1/bus2 busa/busb "
    "hvbus/lvbus vertex1/vertex2 id1/id2 station1/station2 city1/city2"
)


def nodes_in(rows: Sequence[Row], columns: Sequence[int]) -> set[str]:
    return {row.cell(column) for row in rows for column in columns} - {""}


def named_ends(header: list[str], chosen: Sequence[str]) -> list[Ends]:
    """Every pair of columns that has the user's two names, or else known ones."""
    if chosen:
        ones, others = (positions(name, header)[:2] for name in chosen)
        return [(one, other) for one in ones for other in others if one != other]
    names = [plain(cell) for cell in header[:1000]]
    return sorted(
        (column, partner)
        for first, second in (pair.split("/") for pair in _WORDS.split())
        for column, name in enumerate(names)
        if first in name and (match := re.fullmatch(_NOUNS + first + _NOUNS, name))
        for partner, other in enumerate(names)
        if other == match[1] + second + match[2]
    )


def only_pair(pairs: list[Ends], header: list[str], rows: list[Row]) -> Ends:
    """Return the one of the named `pairs` that could be the ends. Blanks and times could not."""
    for pair in pairs[:_MOST_COMPARED]:
        ones, others = (nodes_in(rows, [column]) for column in pair)
        timed = ones.isdisjoint(others) or all(re.match(r"\d+[-:/]\d", cell) for cell in ones)
        if pairs[1:] and (not (ones and others) or (timed and plain(header[pair[0]]) == "start")):
            pairs = [other for other in pairs if other != pair]
    if pairs[1:]:
        choices = " and ".join(quoted(f"{header[one]},{header[other]}") for one, other in pairs[:2])
        raise NetresError(f"both {choices} could be the ends of a link: choose with --columns")
    return pairs[0]


def unnamed_ends(rows: list[Row], start: int) -> Ends:
    """Return the first two filled columns after `start` index columns, if no others could be."""
    width = min(max(len(row.cells) for row in rows), _MOST_COMPARED)
    values = {column: nodes_in(rows, [column]) for column in range(start, width)}
    if len(columns := [column for column in values if values[column]]) < 2:
        return start, start + 1
    if not any(map(is_fraction, nodes_in(rows, columns[:2]))):  # weights and constants are no nodes
        others = (c for c in columns[2:] if not any(map(is_fraction, values[c])))
        columns[2:] = [column for column in others if len(values[column]) > 1]

    def traits(one: int, other: int) -> tuple[float, int, bool, bool]:
        """Return the share of common names, the links, any loops, and if nodes count 1, 2, 3."""
        names, links = values[one] | values[other], {(x.cell(one), x.cell(other)) for x in rows}
        loops, shared = sum(a == b for a, b in links), len(values[one] & values[other]) / len(names)
        return shared, len(links) - loops, loops > 0, names <= {*map(str, range(len(names) + 1))}

    (own, distinct, looped, _), *rivals = starmap(traits, combinations(columns, 2))
    # Row numbers overlap with numbered nodes by chance, unless the overlap is whole, as in a ring.
    index = len(values[columns[0]]) == len(rows) and own < 1
    for shared, links, loops, numbered in rivals:
        worse = loops and own and not index and distinct == len(rows)  # the first pair is simple
        likelier = shared >= own or (links > distinct and (shared or loops < looped))
        as_good = loops <= looped and links >= distinct - 1 and (numbered or 3 * shared > own)
        if not worse and (likelier or as_good or (index and (shared or own < 0.5))):
            raise NetresError(
                "nothing says which columns hold a link's ends, and which weights: name the ends "
                "with --columns or in a header. If rows are split wrongly, pass --separator. A "
                f"matrix must be a square. The rows begin: {'; '.join(map(str, rows[:3]))}"
            )
    return columns[0], columns[1]
