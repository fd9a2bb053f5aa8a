"""The attributes of a graph, its nodes and its links, as arrays of a chain's state."""

import json
from typing import Any

import igraph as ig
import numpy as np

from netres.common.arrays import Array
from netres.errors import NetresError
from netres.rare.chain import State

AS_TEXT = "-json"
"""Marks attributes that no plain array holds, such as those that are missing on some links."""


def pack_attributes(graph: ig.Graph) -> State:
    state = {}
    for kind, owner in _owners(graph).items():
        for name in owner.attributes():
            if (array := _as_array(owner[name])) is not None:
                state[f"{kind}.{name}"] = array
            else:
                text = json.dumps(_plain(owner[name], f"the {kind} attribute {name!r}"))
                state[f"{kind}{AS_TEXT}.{name}"] = np.array(text)
    return state


def unpack_attributes(state: State, graph: ig.Graph) -> None:
    owners = _owners(graph)
    for key, array in state.items():
        kind, is_attribute, name = key.partition(".")
        if is_attribute:
            values = json.loads(array.item()) if kind.endswith(AS_TEXT) else array.tolist()
            owners[kind.removesuffix(AS_TEXT)][name] = values


def _owners(graph: ig.Graph) -> dict[str, Any]:
    return {"graph": graph, "node": graph.vs, "link": graph.es}


def _as_array(values: Any) -> Array | None:
    """None, unless the array gives the same values back."""
    try:
        array = np.array(values)
        return array if array.dtype.kind in "biufcU" and array.tolist() == values else None
    except ValueError:  # rows of unequal length, or arrays, which do not compare
        return None


def _plain(value: Any, what: str) -> Any:
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if isinstance(value, list | tuple):
        return [_plain(item, what) for item in value]
    if isinstance(value, bool | int | float | str | None):
        return value
    raise NetresError(
        f"{what} holds a {type(value).__name__}, which cannot be stored with a chain: "
        "use numbers, text, None or lists of those"
    )
