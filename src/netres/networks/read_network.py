"""The one way in: from a path to a network, by unpacking, decoding and choosing a reader."""

import bz2
import gzip
import json
import lzma
import re
import zipfile
import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import IO, Any

from netres.errors import NetresError
from netres.networks.gml import read_gml
from netres.networks.graphml import read_graphml
from netres.networks.limits import MOST, check_limit, check_lines
from netres.networks.matpower import read_matpower
from netres.networks.matrix import read_matrix_market
from netres.networks.names import printable
from netres.networks.network import Network, simplify
from netres.networks.pajek import read_pajek
from netres.networks.table import read_table
from netres.networks.tntp import read_tntp

_FORMATS = {  # the start of a line that marks each, its suffix, and its reader
    "GraphML": (r"(<\?xml[^>\n]*>)?<(\w+:)?graphml[\s>]", ".graphml", read_graphml),
    "Pajek": (r"\*vertices\b", ".paj", read_pajek),
    "TNTP": (r"<(number of \w+|end of metadata)>", ".tntp", read_tntp),
    "MATPOWER": (r"mpc\.(bus|branch)[ \t]*=", ".m", read_matpower),
    "GML": (r"graph\s*\[", ".gml", read_gml),
    "Matrix Market": (r"%+MatrixMarket\b", ".mtx", read_matrix_market),
}
_FOREIGN = ".json .geojson .gexf .dot .gv .lgl .adjlist .metis .dimacs .raw .dl .gdf .tgf .osm"
_ADVICE = {
    "a spreadsheet: save it as CSV": ".xls .xlsx .xlsm .ods .numbers",
    "an archive: unpack it first": ".tar .tgz .zst .7z .graphmlz",
    "in a format that netres does not read: export an edge list or GraphML": _FOREIGN,
}


def read_network(
    path: str | Path,
    *,
    largest_component: bool = False,
    columns: Sequence[str | int] | None = None,
    header: bool | None = None,
    separator: str | None = None,
    encoding: str | None = None,
    length: str | None = None,
) -> Network:
    """Read the file at `path` as a simple, undirected graph, or raise a one-line NetresError.

    It must be connected, unless `largest_component` is set. `length` names the column or attribute
    that becomes the links' `length`, and `encoding` is for text that is not Unicode. An edge list
    may need the two `columns` of a link's ends, by name or counted from 1; whether its first row
    is a `header`; or its `separator`, which is one character, "tab" or "space".
    """
    path = Path(path)
    try:
        text = _decode(data := _read_bytes(path), encoding)
        unpacked = path.with_suffix("") if path.suffix.lower() in OPENERS else path
        kind = _format_of(text, unpacked.suffix.lower())
        if (options := (columns, header, separator)) != (None, None, None) and kind != "table":
            raise NetresError(f"--columns, --header and --separator are for tables, not for {kind}")
        if kind == "GraphML":
            check_limit(text.count("<"), "XML tags")
            listing = read_graphml(text if encoding else data)  # XML declares its own encoding
        else:
            check_lines(text)
            listing = _FORMATS[kind][2](text) if kind in _FORMATS else read_table(text, *options)
        return simplify(listing, largest_component, length)
    except NetresError as error:
        raise NetresError(printable(f"{path}: {error}")) from None


def _open_zip(path: Path, _mode: str) -> IO[bytes]:
    with zipfile.ZipFile(path) as archive:
        names = [x for x in archive.namelist() if not x.endswith("/") and "__MACOSX/" not in x]
        if len(names) != 1:
            raise NetresError(f"it holds {len(names)} files: unpack the one with the links")
        return archive.open(names[0])


OPENERS: dict[str, Any] = {".gz": gzip.open, ".bz2": bz2.open, ".xz": lzma.open, ".zip": _open_zip}


def _read_bytes(path: Path) -> bytes:
    try:
        with OPENERS.get(path.suffix.lower(), open)(path, "rb") as file:
            data: bytes = file.read(MOST["bytes"] + 1)
    except (OSError, EOFError, RuntimeError, lzma.LZMAError, zipfile.error, zlib.error) as error:
        raise NetresError(f"cannot be read: {getattr(error, 'strerror', '') or error}") from None
    check_limit(len(data), "bytes")
    return data


def _decode(data: bytes, encoding: str | None) -> str:
    """Bytes that the encoding lacks become surrogates, which matter only in a node's name."""
    try:
        text = data.decode(encoding or json.detect_encoding(data), "surrogateescape")
    except (LookupError, UnicodeError) as error:
        raise NetresError(f"cannot be decoded: {error}") from None
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")


def _format_of(text: str, suffix: str) -> str:
    """The content comes first, since .txt, .net and .xml can hold anything."""
    for advice, suffixes in _ADVICE.items():
        if suffix in suffixes.split():
            raise NetresError(f"it is {advice}")
    if not text.strip():
        raise NetresError("the file is empty")
    if "\0" in text:
        raise NetresError("it is binary or damaged, not text: it holds NUL bytes")
    for name, (mark, _, _) in _FORMATS.items():
        if re.search(rf"^[ \t]*+{mark}", text, re.IGNORECASE | re.MULTILINE):
            return name
    if re.match(r"\s*(<[?!]|<gexf|<html|[{\[]\s*[\"{\[]|(di)?graph\b.*\{)", text):
        raise NetresError("it is not an edge list or another format that netres reads")
    return next((name for name, (_, own, _) in _FORMATS.items() if own == suffix), "table")
