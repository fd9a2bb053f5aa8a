"""A user's functions on graphs, as a model. docs/your-model.md describes each of them."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

import igraph as ig

from netres.common.sources import digest
from netres.common.text import in_words
from netres.errors import NetresError
from netres.graphs.chain import GraphFunctions, state_of
from netres.graphs.ensembles import (
    Ensemble,
    IndependentPairs,
    SameDegrees,
    named_ensemble,
    reversible,
)
from netres.graphs.guided_chain import GuidedGraphChain
from netres.graphs.guides import GUIDES
from netres.graphs.link_moves import Proposal
from netres.rare.model import Model, Observable
from netres.studies import guards
from netres.transport.loads import backup_capacity
from netres.transport.model import backup_model

Measure = Callable[[ig.Graph], float]
Maker = Callable[..., ig.Graph]
Mover = Callable[..., ig.Graph | None]
Bounds = tuple[float | None, float | None]
FUNCTIONS = ("observe", "draw", "move", "extreme", "bounds")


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

    def __post_init__(self) -> None:
        for name in FUNCTIONS:
            given = getattr(self, name)
            if not callable(given) and (given is not None or name == "observe"):
                raise NetresError(f"`{name}` must be a function, but is {given!r}")
        if self.integer not in (True, False):
            raise NetresError(f"`INTEGER` must be True or False, but is {self.integer!r}")
        if not isinstance(self.label, str | None):
            raise NetresError(f"the label must be text, but is {self.label!r}")
        if not isinstance(self.record, Mapping) or not all(map(callable, self.record.values())):
            raise NetresError("what is recorded must be a dictionary from names to functions")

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
        lowest, highest = guards.bounds_at(self.bounds, ensemble.size)
        observable = replace(model.observable, anchor=chain.value, lowest=lowest, highest=highest)
        words = in_words({"ensemble": "same degrees", "degrees": digest(network.degree())[:6]})
        return replace(model, observable=observable, parameters=words)

    def _model(
        self, name: str, size: int, ensemble: Ensemble | None, parameters: Mapping[str, Any]
    ) -> Model:
        adds_nothing = not (self.extreme or self.bounds or self.integer or self.record)
        if ensemble and self.observe is backup_capacity and adds_nothing:
            model = backup_model(name, ensemble, self.engine, self.moves)
            return replace(
                model, observable=replace(model.observable, label=self.label or "backup capacity")
            )
        measures = {
            key: partial(guards.measured, f"the record {key!r}", measure)
            for key, measure in self.record.items()
        }
        if self.observe is backup_capacity:
            measures.setdefault(
                "diameter", partial(guards.measured, "the diameter", ig.Graph.diameter)
            )
        measures.setdefault("links", ig.Graph.ecount)
        observable = Observable(
            self.label or ("backup capacity" if self.observe is backup_capacity else "observable"),
            bool(self.integer),
            *guards.bounds_at(self.bounds, size),
            records=list(measures),
            guided=True,
            guides=list(GUIDES),
        )
        observe = guards.observer(self.observe, observable)
        draw, propose, extreme = self._makers(size, ensemble, parameters)
        recorded = (*measures.values(), *GUIDES.values())
        chain = partial(
            GuidedGraphChain,
            GraphFunctions(draw, propose, observe, extreme, recorded),
            ensemble.link_chances if isinstance(ensemble, IndependentPairs) else None,
        )
        return Model(name, size, chain, observable, is_anonymous=True, is_move_proven=not self.move)

    def _makers(
        self, size: int, ensemble: Ensemble | None, parameters: Mapping[str, Any]
    ) -> tuple[Maker, Callable[..., Proposal | None], Maker | None]:
        """`draw`, `move` and `extreme`, as a chain calls them."""

        def guarded(name: str, make: Maker) -> Maker:
            return guards.Seeded(partial(guards.made, name, make, size, parameters))

        extreme = guarded("`extreme`", self.extreme) if self.extreme else None
        if ensemble:
            return ensemble.draw, ensemble.propose, extreme or ensemble.extreme
        assert self.draw and self.move
        move = guards.Seeded(partial(guards.moved, self.move, parameters))
        return guarded("`draw`", self.draw), partial(reversible, move), extreme
