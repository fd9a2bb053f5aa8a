"""The distribution of the backup capacity in an ensemble, as a model for umbrella sampling."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from netres.common.text import in_words
from netres.graphs.chain import GraphChain
from netres.graphs.ensembles import Ensemble, named_ensemble
from netres.rare.model import Model, Observable
from netres.transport.bins import backup_edges, highest_backup_capacity
from netres.transport.functions import backup_functions


def backup_chain(ensemble: Ensemble, engine: str = "compiled", moves: str = "all") -> GraphChain:
    if engine == "igraph" or not ensemble.compiled:
        return GraphChain(backup_functions(ensemble))
    from netres.transport.engine.chain import ALL_MOVES, PAPER_MOVE, CompiledChain  # needs Numba

    return CompiledChain(ensemble, PAPER_MOVE if moves == "paper" else ALL_MOVES)


def backup_model(
    name: str, ensemble: Ensemble, engine: str = "compiled", moves: str = "all"
) -> Model:
    observable = Observable(
        label="backup capacity",
        highest=highest_backup_capacity(ensemble.size),
        edges=backup_edges(ensemble.size).tolist(),
        records=("links", "diameter"),
    )
    return Model(name, ensemble.size, partial(backup_chain, ensemble, engine, moves), observable)


def paper_model(
    ensemble: str, size: int, parameters: Mapping[str, Any], engine: str, moves: str
) -> Model:
    """The model of Figs. 4 to 10."""
    networks = named_ensemble(ensemble, size, parameters)
    model = backup_model(f"{ensemble}-{size}", networks, engine, moves)
    return replace(model, parameters=in_words({"ensemble": ensemble, **parameters}))
