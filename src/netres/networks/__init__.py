"""Users' network files, read into simple undirected graphs."""

# The module has its function's name so that source hashes follow `from netres.networks import`.
from netres.networks.network import Network
from netres.networks.read_network import read_network

__all__ = ["Network", "read_network"]
