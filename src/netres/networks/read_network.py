"""The one way in: from a path to a network."""

from collections.abc import Sequence
from pathlib import Path

from netres.errors import NetresError
from netres.networks.formats import detect_format, refuse_foreign
from netres.networks.gml import read_gml
from netres.networks.graphml import read_graphml
from netres.networks.matpower import read_matpower
from netres.networks.names import printable
from netres.networks.network import Network, simplify
from netres.networks.pajek import read_pajek
from netres.networks.source import Source
from netres.networks.table import read_table
from netres.networks.tntp import read_tntp

_READERS = {
    "GraphML": read_graphml,
    "GML": read_gml,
    "Pajek": read_pajek,
    "MATPOWER": read_matpower,
    "TNTP": read_tntp,
}


def read_network(
    path: Path,
    *,
    largest_component: bool = False,
    columns: Sequence[str | int] | None = None,
    header: bool | None = None,
    separator: str | None = None,
    encoding: str | None = None,
) -> Network:
    """Read a file as a simple, undirected, connected graph, or raise a one-line NetresError.

    Three options settle what an edge list leaves open: the two `columns` that hold a link's ends,
    by name or counted from 1; whether its first row is a `header`; and its `separator`, which is
    one character, "tab" or "space".
    """
    path = Path(path)
    try:
        refuse_foreign(path.suffix.lower())
        source = Source.read(path, encoding)
        file_format = detect_format(source.text(errors="replace"), path.suffix.lower())
        if file_format not in _READERS:
            listing = read_table(source.text(), columns, header, separator)
        elif (columns, header, separator) == (None, None, None):
            listing = _READERS[file_format](source)
        else:
            raise NetresError(
                f"--columns, --header and --separator are for edge lists, not for {file_format}"
            )
        return simplify(listing, file_format, largest_component)
    except NetresError as error:
        raise NetresError(printable(f"{path}: {error}")) from None
