"""A user's functions on graphs, as a model. docs/your-model.md describes each of them."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

import igraph as ig
from numpy.random import Generator

from netres.common.text import in_words
from netres.errors import NetresError
from netres.graphs.chain import GraphChain, GraphFunctions, state_of
from netres.graphs.ensembles import Ensemble, SameDegrees, named_ensemble, seeded_igraph
from netres.rare.model import Model, Observable
from netres.transport.loads import backup_capacity
from netres.transport.model import backup_model

Measure = Callable[[ig.Graph], float]
Maker = Callable[..., ig.Graph]
Mover = Callable[..., ig.Graph | None]
Bounds = tuple[float | None, float | None]


@dataclass(frozen=True)
class Definition:
    """What a model file defines, or what `netres.sample` is given."""

    observe: Measure = backup_capacity
    draw: Maker | None = None
    move: Mover | None = None
    extreme: Maker | None = None
    bounds: Callable[[int], Bounds] | None = None
    integer: bool = False
    label: str | None = None
    record: Mapping[str, Measure] = field(default_factory=dict)
    engine: str = "compiled"
    moves: str = "all"

    def model(
        self, name: str, size: int, ensemble: str | None, parameters: Mapping[str, Any]
    ) -> Model:
        """In the ensemble of that name, or else in the one that `draw` and `move` define."""
        if sum(own is not None for own in (self.draw, self.move)) != (0 if ensemble else 2):
            raise NetresError(
                "either define both `draw` and `move`, or define neither and name an `ensemble`"
            )
        named = named_ensemble(ensemble, size, parameters) if ensemble else None
        words = in_words({"ensemble": ensemble, **parameters} if ensemble else parameters)
        return replace(self._model(name, size, named, parameters), parameters=words)

    def null_model(self, name: str, network: ig.Graph) -> Model:
        """Among the connected networks with these degrees. The ladder passes this one's value."""
        if self.draw or self.move or self.extreme:
            raise NetresError("a network's null ensemble takes no `draw`, `move` or `extreme`")
        if network.is_directed() or not network.is_simple() or not network.is_connected():
            raise NetresError("a null ensemble needs a connected, simple and undirected network")
        ensemble = SameDegrees(ig.Graph(network.vcount(), network.get_edgelist()))
        model = self._model(name, ensemble.size, ensemble, {})
        chain = model.new_chain()
        chain.load(state_of(ensemble.network))
        if not math.isfinite(chain.value):
            raise NetresError(
                f"the network's own {model.observable.label} is {chain.value}, so it has no rank "
                "among finite ones. For the backup capacity, the highest-loaded link is a bridge."
            )
        # No bound is known for given degrees, short of the one that the user gives.
        lowest, highest = self.bounds(ensemble.size) if self.bounds else (None, None)
        observable = replace(model.observable, anchor=chain.value, lowest=lowest, highest=highest)
        return replace(model, observable=observable, parameters="ensemble=same degrees")

    def _model(
        self, name: str, size: int, ensemble: Ensemble | None, parameters: Mapping[str, Any]
    ) -> Model:
        adds_nothing = not (self.extreme or self.bounds or self.integer or self.record)
        if ensemble and self.observe is backup_capacity and adds_nothing:
            model = backup_model(name, ensemble, self.engine, self.moves)
        else:
            lowest, highest = self.bounds(size) if self.bounds else (None, None)
            label = "backup capacity" if self.observe is backup_capacity else "observable"
            observable = Observable(label, self.integer, lowest, highest, records=list(self.record))
            functions = self._functions(size, ensemble, parameters)
            model = Model(name, size, partial(GraphChain, functions), observable)
        label = self.label or model.observable.label
        return replace(model, observable=replace(model.observable, label=label))

    def _functions(
        self, size: int, ensemble: Ensemble | None, parameters: Mapping[str, Any]
    ) -> GraphFunctions:
        observe = partial(_whole, self.observe) if self.integer else self.observe
        extreme = partial(_made, self.extreme, size, parameters) if self.extreme else None
        measures = tuple(self.record.values())
        if ensemble:
            return GraphFunctions(
                ensemble.draw, ensemble.move, observe, extreme or ensemble.extreme, measures
            )
        assert self.draw and self.move
        draw, move = (
            partial(_made, self.draw, size, parameters),
            partial(_moved, self.move, parameters),
        )
        return GraphFunctions(draw, move, observe, extreme, measures)


def _made(make: Maker, size: int, parameters: Mapping[str, Any], rng: Generator) -> ig.Graph:
    with seeded_igraph(rng):
        return make(size, rng, **parameters)


def _moved(
    move: Mover, parameters: Mapping[str, Any], graph: ig.Graph, rng: Generator
) -> ig.Graph | None:
    # A copy, so that a move that works in place cannot spoil the state after a refusal.
    with seeded_igraph(rng):
        return move(graph.copy(), rng, **parameters)


def _whole(observe: Measure, graph: ig.Graph) -> float:
    if (value := observe(graph)) % 1 > 0:
        raise NetresError(f"the observable is declared an integer, but `observe` gave {value}")
    return value
