"""The models that the config names: from a user's Python file, a network file, or both."""

import runpy
import sys
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import igraph as ig

from netres.errors import NetresError
from netres.rare.model import Model
from netres.studies.definition import FUNCTIONS, Definition
from netres.studies.guards import called

CONSTANTS = ("INTEGER", "LABEL", "RECORD")


def own_model(
    name: str,
    size: int,
    file: str | None,
    ensemble: str | None,
    parameters: Mapping[str, Any],
    network: Mapping[str, Any] | None,
    until: float | None,
    engine: str,
    moves: str,
) -> Model:
    definition = replace(read_definition(file), engine=engine, moves=moves)
    if network:
        return definition.fixed_model(name, _graph_in(**network)).until(until)
    return definition.model(name, size, ensemble, parameters).until(until)


def null_model(
    name: str,
    network: str,
    options: Mapping[str, Any],
    file: str | None,
    engine: str,
    moves: str,
) -> Model:
    definition = replace(read_definition(file), engine=engine, moves=moves)
    if definition.is_random:
        raise NetresError(
            "a random `observe` gives the network no value to rank. For the distribution "
            "on this network, name it as the `network` of an entry under `models`"
        )
    return definition.null_model(name, _graph_in(network, **options))


def _graph_in(path: str, **options: Any) -> ig.Graph:
    from netres.networks import read_network  # slow to import

    return read_network(Path(path), **options).graph


def read_definition(file: str | None) -> Definition:
    if file is None:
        return Definition()
    path = Path(file)
    # It may import from beside itself, and from the folder of the run.
    folders = (str(folder.resolve()) for folder in (path.parent, Path()))
    sys.path += [folder for folder in dict.fromkeys(folders) if folder not in sys.path]
    names = called("the model file", runpy.run_path, str(path))
    return Definition(**{key.lower(): names[key] for key in FUNCTIONS + CONSTANTS if key in names})
