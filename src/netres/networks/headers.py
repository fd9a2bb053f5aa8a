"""The column names that mark a link's two ends."""

import re

from netres.errors import NetresError
from netres.networks.names import quoted

_NOUNS = r"(?:node|bus|vertex|station|city|junction|id|name|number|no|nr|index|label){0,3}"
# A name is one of these words with nouns around it, as in FromNodeId; its partner has the same
# nouns. The second group counts only where the first is absent: start and end may also be times.
_WORDS = (
    "source/target source/destination source/dest source/sink src/dst src/dest src/tgt src/trg "
    "from/to fr/to origin/destination orig/dest init/term fbus/tbus bus0/bus1",
    "start/end tail/head u/v i/j node1/node2 nodea/nodeb anode/bnode bus1/bus2 busa/busb "
    "hvbus/lvbus vertex1/vertex2 id1/id2 station1/station2 city1/city2",
)


def plain(name: str) -> str:
    return re.sub(r"[\W_]", "", name.casefold())


def end_columns(cells: list[str]) -> tuple[int, int] | None:
    """Where a header puts the ends of a link; None if these cells are no known header."""
    names = [plain(cell) for cell in cells[:1000]]
    for group in _WORDS:
        found = {
            (column, partner)
            for first, second in (pair.split("/") for pair in group.split())
            for column, name in enumerate(names)
            if first in name and (match := re.fullmatch(f"({_NOUNS}){first}({_NOUNS})", name))
            for partner, other in enumerate(names)
            if other == match[1] + second + match[2]
        }
        if len(found) > 1:
            choices = [f"{cells[one]},{cells[other]}" for one, other in sorted(found)[:2]]
            raise NetresError(
                f"both {' and '.join(map(quoted, choices))} could be the ends of a link: "
                "choose with --columns"
            )
        if found:
            return found.pop()
    return None
