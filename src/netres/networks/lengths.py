"""The lengths of links, from a column or attribute that the user names."""

import math
import re
from collections.abc import Sequence

from netres.errors import NetresError
from netres.networks.limits import check_limit
from netres.networks.listing import Link
from netres.networks.names import is_number, positions, quoted


def read_lengths(links: Sequence[Link], name: str) -> list[float]:
    keys = list({key: None for link in links for key in link.values})
    numbered = [place for place in range(len(keys)) if str(place + 1) == name]
    if len(found := positions(name, keys) or numbered) != 1:
        choices = ", ".join(map(quoted, keys[:30])) or "none"
        raise NetresError(f"--length {quoted(name)} must be one of the links' values: {choices}")
    cells = [link.values.get(keys[found[0]], "") for link in links]
    # In 1,234 the comma could part thousands, so another value has to show that it does not.
    decimal_comma = not any("." in cell for cell in cells) and any(
        "," in cell and not re.fullmatch(r"[1-9]\d{0,2}(,\d{3})+", cell) for cell in cells
    )
    lengths = []
    for link, cell in zip(links, cells, strict=True):
        readable = is_number(cell) and (decimal_comma or "," not in cell)
        lengths.append(float(cell.replace(",", ".")) if readable else math.nan)
        if not 0 < lengths[-1] < math.inf:
            raise NetresError(
                f"{link.place}, from {quoted(link.one)} to {quoted(link.other)}, has "
                f"{f'the length {quoted(cell)}' if cell else 'no length'}: it needs a number "
                "above 0, with one kind of decimal mark and none between thousands"
            )
    check_limit(max(lengths) / min(lengths), "times the shortest length")
    return lengths
