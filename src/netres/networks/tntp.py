"""Road networks in the TNTP format of the Transportation Networks collection."""

import re

from netres.errors import NetresError
from netres.networks.ends import named_ends
from netres.networks.limits import check_limit
from netres.networks.listing import Link, Listing
from netres.networks.names import counted, quoted


def read_tntp(text: str) -> Listing:
    stated = {k.upper(): int(n) for k, n in re.findall(r"<([\w ]+)>\s*([0-9]{1,18})", text)}
    if "NUMBER OF LINKS" not in stated or not (end := re.search("(?i)<END OF METADATA>", text)):
        raise NetresError("it lacks its metadata: it is cut off, or not the _net file of TNTP")
    links, heads = list[Link](), list[list[str]]()
    for line, row in enumerate(text[end.end() :].split("\n"), text.count("\n", 0, end.end()) + 1):
        if row.strip().startswith("~") and not links:
            words = row.partition(";")[0].strip("~ \t").split("\t" if "\t" in row else None)
            heads.insert(0 if named_ends(words, ()) else 30, words)  # a header comes before remarks
        elif (cells := row.replace(";", " ").split()) and cells[0][0] not in "~<#":
            ends = re.match(r"\s*0*([0-9]{1,18})\s+0*([0-9]{1,18})([\s;]|$)", row)
            if not ends or (not ends[3] and links and len(links[-1].values) > 2):
                raise NetresError(f"line {line} is cut off or is no link: {quoted(row)}")
            keys = next((x for x in heads[:30] if len(x) == len(cells)), range(1, len(cells) + 1))
            values = {str(key).strip(): cell for key, cell in zip(keys, cells, strict=True)}
            links.append(Link(ends[1], ends[2], f"line {line}", values))
            check_limit(len(links), "links")
    if len(links) != (promised := stated["NUMBER OF LINKS"]):
        raise NetresError(f"it is cut off or was edited: it has {len(links)} links, not {promised}")
    notes = []
    if (unused := stated.get("NUMBER OF NODES", 0) - len({x for y in links for x in y[:2]})) > 0:
        notes.append(f"Left out because no link names them: {counted(unused, 'node')}.")
    if stated.get("FIRST THRU NODE", 1) > 1:
        notes.append("<FIRST THRU NODE> is ignored: paths may pass through zones.")
    return Listing("TNTP", links, notes=notes)
