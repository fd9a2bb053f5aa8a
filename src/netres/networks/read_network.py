"""The one way in: from a path to a network."""

from collections.abc import Sequence
from pathlib import Path

from netres.errors import NetresError
from netres.networks.formats import detect_format
from netres.networks.gml import read_gml
from netres.networks.graphml import read_graphml
from netres.networks.limits import check_limit, check_lines
from netres.networks.matpower import read_matpower
from netres.networks.matrix import read_matrix_market
from netres.networks.names import printable
from netres.networks.network import Network, simplify
from netres.networks.pajek import read_pajek
from netres.networks.source import OPENERS, decode, read_bytes
from netres.networks.table import read_table
from netres.networks.tntp import read_tntp

_READERS = {
    "GML": read_gml,
    "Pajek": read_pajek,
    "MATPOWER": read_matpower,
    "TNTP": read_tntp,
    "Matrix Market": read_matrix_market,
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
    """Read a file as a simple, undirected, connected graph, or raise a one-line NetresError.

    Three options settle what an edge list leaves open: the two `columns` that hold a link's ends,
    by name or counted from 1; whether its first row is a `header`; and its `separator`, which is
    one character, "tab" or "space". `length` names the column or attribute that becomes the
    links' attribute `length`.
    """
    path = Path(path)
    try:
        text = decode(data := read_bytes(path), encoding)
        unpacked = path.with_suffix("") if path.suffix.lower() in OPENERS else path
        kind = detect_format(text, unpacked.suffix.lower())
        if kind != "table" and (columns, header, separator) != (None, None, None):
            raise NetresError(f"--columns, --header and --separator are for tables, not for {kind}")
        if kind == "GraphML":
            check_limit(text.count("<"), "XML tags")
            listing = read_graphml(text if encoding else data)  # XML declares its own encoding
        else:
            check_lines(text)
            reader = _READERS.get(kind)
            listing = reader(text) if reader else read_table(text, columns, header, separator)
        return simplify(listing, largest_component, length)
    except NetresError as error:
        raise NetresError(printable(f"{path}: {error}")) from None
