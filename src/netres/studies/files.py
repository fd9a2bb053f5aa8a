"""The models that the config names: from a user's Python file, a network file, or both."""

import runpy
import sys
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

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
    engine: str,
    moves: str,
) -> Model:
    definition = replace(read_definition(file), engine=engine, moves=moves)
    return definition.model(name, size, ensemble, parameters)


def null_model(
    name: str,
    network: str,
    options: Mapping[str, Any],
    file: str | None,
    engine: str,
    moves: str,
) -> Model:
    from netres.networks import read_network  # slow to import

    graph = read_network(Path(network), **options).graph
    return replace(read_definition(file), engine=engine, moves=moves).null_model(name, graph)


def read_definition(file: str | None) -> Definition:
    if file is None:
        return Definition()
    path = Path(file)
    # It may import from beside itself, and from the folder of the run.
    folders = (str(folder.resolve()) for folder in (path.parent, Path()))
    sys.path += [folder for folder in dict.fromkeys(folders) if folder not in sys.path]
    names = called("the model file", runpy.run_path, str(path))
    return Definition(**{key.lower(): names[key] for key in FUNCTIONS + CONSTANTS if key in names})
