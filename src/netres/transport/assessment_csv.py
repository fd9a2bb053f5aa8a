"""An assessment as a table of links, for a spreadsheet."""

import csv
import math
import re
from pathlib import Path

from netres.networks.names import printable
from netres.transport.assessment import Assessment

_COLUMNS = (
    "from,to,from_label,to_label,circuits,length,load,bridge,increase,worst_hit_from,worst_hit_to"
)
_FORMULA = re.compile(r"\s*[=+\-@'].*")
_NUMBER_OR_DATE = re.compile(r"[\d.][\d.,:/%eE+\- ]*")
_KEPT_AS_TYPED = re.compile(r"0|[1-9]\d{0,10}")


def write_links(path: Path, assessment: Assessment, scan: bool) -> None:
    """One row for each link, in the order of the ids. What was not computed is left empty."""
    graph, bridges = assessment.graph, set(assessment.bridges)
    ids, labels = ([*map(_as_text, graph.vs[key])] for key in ("name", "label"))
    failures = {failure.link: failure for failure in assessment.failures} if scan else {}
    # Without the byte-order mark, Excel takes the file for the local code page.
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        file.write(_COLUMNS + "\r\n")
        # In quotes, a name stays one cell where a spreadsheet splits at semicolons too.
        writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
        for link in graph.es:
            increase, worst_hit = math.inf if link.index in bridges else None, ["", ""]
            if failure := failures.get(link.index):
                increase = failure.increase
                if failure.worst_hit is not None:
                    worst_hit = [ids[end] for end in graph.es[failure.worst_hit].tuple]
            writer.writerow(
                [
                    *(names[end] for names in (ids, labels) for end in link.tuple),
                    link["circuits"],
                    link.attributes().get("length"),
                    float(assessment.loads[link.index]),
                    link.index in bridges,
                    increase,
                    *worst_hit,
                ]
            )


def _as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from running =A1, and from converting 007 or 1-2."""
    name = printable(name)
    converted = _NUMBER_OR_DATE.fullmatch(name) and not _KEPT_AS_TYPED.fullmatch(name)
    return f"'{name}" if converted or _FORMULA.fullmatch(name) else name
