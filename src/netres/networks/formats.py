"""Which format a file has. Content comes first, since .txt, .net and .xml can hold anything."""

import re

from netres.errors import NetresError

_MARKS = {
    "GraphML": r"<graphml[\s>]",
    "Pajek": r"\*vertices\b",
    "TNTP": r"<(number of \w+|end of metadata)>",
    "MATPOWER": r"mpc\.(bus|branch)[ \t]*=",
    "GML": r"graph\s*\[",
}
_SUFFIXES = {
    ".graphml": "GraphML",
    ".paj": "Pajek",
    ".tntp": "TNTP",
    ".m": "MATPOWER",
    ".gml": "GML",
}
_ADVICE = {
    "a spreadsheet: save it as CSV": ".xls .xlsx .xlsm .ods .numbers",
    "compressed: unpack it first": ".gz .bz2 .xz .zip .zst .7z .tgz .graphmlz",
    "a binary MATLAB file: save the case as a .m file": ".mat",
    "in a format that netres does not read: export an edge list or GraphML": (
        ".json .geojson .gexf .dot .gv .mtx .lgl .adjlist .dimacs .raw .dl .gdf .tgf .osm"
    ),
}


def refuse_foreign(suffix: str) -> None:
    for advice, suffixes in _ADVICE.items():
        if suffix in suffixes.split():
            raise NetresError(f"it is {advice}")


def detect_format(text: str, suffix: str) -> str:
    if not text.strip():
        raise NetresError("the file is empty")
    if "\0" in text:
        raise NetresError("it is binary or damaged, not text: it holds NUL bytes")
    for name, mark in _MARKS.items():
        if re.search(rf"^[ \t]*+(<\?xml[^>\n]*>)?{mark}", text, re.IGNORECASE | re.MULTILINE):
            return name
    if suffix in _SUFFIXES:
        return _SUFFIXES[suffix]
    if re.match(r"\s*(<[?!]|<gexf|<html|%%MatrixMarket|[{\[]\s*[\"{\[]|(di)?graph\b.*\{)", text):
        raise NetresError(
            "it is not an edge list, CSV, GraphML, GML, Pajek, MATPOWER or TNTP file: "
            "export it as one of those"
        )
    return "edge list"
