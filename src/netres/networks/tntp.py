"""Road networks in the TNTP format of the Transportation Networks collection."""

import re

from netres.errors import NetresError
from netres.networks.limits import check_limit
from netres.networks.names import counted, quoted
from netres.networks.network import Listing
from netres.networks.source import Source


def read_tntp(source: Source) -> Listing:
    text = source.text(errors="replace")  # only comments are not ASCII
    metadata, *body = re.split("<END OF METADATA>", text, maxsplit=1, flags=re.IGNORECASE)
    promised = _number(metadata, "NUMBER OF LINKS")
    if promised is None or not body:
        raise NetresError(
            "it lacks <NUMBER OF LINKS> or <END OF METADATA>: "
            "it is cut off, or not the _net file of a TNTP network"
        )
    check_limit(promised, "links")

    links: list[tuple[str, str]] = []
    had_more = False
    for number, line in enumerate(body[0].split("\n"), metadata.count("\n") + 1):
        row = line.strip()
        if not row.strip(";") or row[0] in "~<#":
            continue
        ends = re.match(r"([0-9]{1,18})\s+([0-9]{1,18})([\s;]|$)", row)
        if not ends or (had_more and not ends[3]):
            raise NetresError(f"line {number} is cut off or is no link: {quoted(row)}")
        had_more = bool(ends[3])
        links.append((str(int(ends[1])), str(int(ends[2]))))
        check_limit(len(links), "links")
    if len(links) != promised:
        raise NetresError(
            f"it is cut off or was edited: it lists {counted(len(links), 'link')}, "
            f"but <NUMBER OF LINKS> is {promised}"
        )

    notes = []
    used = len({end for link in links for end in link})
    if (unused := (_number(metadata, "NUMBER OF NODES") or 0) - used) > 0:
        notes.append(f"Left out because no link names them: {counted(unused, 'node')}.")
    if (_number(metadata, "FIRST THRU NODE") or 1) > 1:
        notes.append("<FIRST THRU NODE> is ignored: paths may pass through zones.")
    return Listing(links, notes=notes)


def _number(metadata: str, key: str) -> int | None:
    match = re.search(rf"<{key}>\s*([0-9]{{1,18}})", metadata, re.IGNORECASE)
    return int(match[1]) if match else None
