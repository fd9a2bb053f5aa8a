"""Which format a file has. Content comes first, since .txt, .net and .xml can hold anything."""

import re

from netres.errors import NetresError

_MARKS_AND_SUFFIXES = {
    "GraphML": (r"(<\?xml[^>\n]*>)?<graphml[\s>]", ".graphml"),
    "Pajek": (r"\*vertices\b", ".paj"),
    "TNTP": (r"<(number of \w+|end of metadata)>", ".tntp"),
    "MATPOWER": (r"mpc\.(bus|branch)[ \t]*=", ".m"),
    "GML": (r"graph\s*\[", ".gml"),
    "Matrix Market": (r"%+MatrixMarket\b", ".mtx"),
}
_ADVICE = {
    "a spreadsheet: save it as CSV": ".xls .xlsx .xlsm .ods .numbers",
    "an archive: unpack it first": ".tar .tgz .zst .7z .graphmlz",
    "in a format that netres does not read: export an edge list or GraphML": (
        ".json .geojson .gexf .dot .gv .lgl .adjlist .metis .dimacs .raw .dl .gdf .tgf .osm"
    ),
}


def detect_format(text: str, suffix: str) -> str:
    for advice, suffixes in _ADVICE.items():
        if suffix in suffixes.split():
            raise NetresError(f"it is {advice}")
    if not text.strip():
        raise NetresError("the file is empty")
    if "\0" in text:
        raise NetresError("it is binary or damaged, not text: it holds NUL bytes")
    for name, (mark, _) in _MARKS_AND_SUFFIXES.items():
        if re.search(rf"^[ \t]*+{mark}", text, re.IGNORECASE | re.MULTILINE):
            return name
    if re.match(r"\s*(<[?!]|<gexf|<html|[{\[]\s*[\"{\[]|(di)?graph\b.*\{)", text):
        raise NetresError("it is not an edge list or another format that netres reads")
    return next((name for name, (_, own) in _MARKS_AND_SUFFIXES.items() if own == suffix), "table")
