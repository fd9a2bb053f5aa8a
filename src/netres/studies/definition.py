"""A user's functions on graphs, as a model. docs/your-model.md describes each of them."""

import inspect
import math
from collections.abc import Callable, Mapping
from contextlib import suppress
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
from netres.graphs.guides import GUIDES, excess_of_triangles
from netres.graphs.planting import plant
from netres.graphs.replay import first_draw, in_fixed_order, replayed, with_random_observable
from netres.rare.model import Model, Observable
from netres.studies import guards
from netres.transport.loads import backup_capacity
from netres.transport.model import backup_model

Measure = Callable[..., float]
Maker = Callable[..., Any]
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

    @property
    def is_random(self) -> bool:
        """Whether `observe` takes random numbers, as a parameter named `rng`."""
        with suppress(ValueError):  # some compiled functions have no signature
            return "rng" in inspect.signature(self.observe).parameters
        return False

    def fixed_model(self, name: str, network: ig.Graph) -> Model:
        """On this one network, so that only the random numbers of `observe` vary."""
        if self.draw or self.move or self.extreme or not self.is_random:
            raise NetresError(
                "a fixed `network` needs a random `observe(graph, rng)`, and takes no `draw`, "
                "`move` or `extreme`"
            )
        model = replace(self, draw=lambda size, rng: network).model(
            name, network.vcount(), None, {}
        )
        return replace(model, parameters=in_words({"network": digest(network.get_edgelist())[:6]}))

    def model(
        self, name: str, size: int, ensemble: str | None, parameters: Mapping[str, Any]
    ) -> Model:
        """In the ensemble of that name, or else in the one that `draw` defines."""
        if bool(ensemble) == bool(self.draw) or (self.move and not self.draw):
            raise NetresError(
                "either name an `ensemble`, or define `draw`, which may come with its own `move`"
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
        words = in_words({"ensemble": "same degrees", "degrees": digest(network.degree())[:6]})
        if self.is_random:  # the network then has no value of its own
            return replace(model, parameters=words)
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
        return replace(model, observable=observable, parameters=words)

    def _model(
        self, name: str, size: int, ensemble: Ensemble | None, parameters: Mapping[str, Any]
    ) -> Model:
        adds_nothing = not (self.extreme or self.bounds or self.integer or self.record)
        if ensemble and ensemble.compiled and self.observe is backup_capacity and adds_nothing:
            model = backup_model(name, ensemble, self.engine, self.moves)
            return replace(
                model, observable=replace(model.observable, label=self.label or "backup capacity")
            )
        own_draw = self.draw and partial(guards.drawn_freely, self.draw, size, parameters)
        draw = ensemble.draw if ensemble else own_draw
        assert draw
        is_replayed = not (ensemble.has_move if ensemble else self.move)
        if is_replayed and self.extreme:
            raise NetresError("`extreme` needs a `move`, since no random numbers of `draw` give it")
        example = first_draw(draw) if is_replayed else None
        is_graph = example is None or isinstance(example.result, ig.Graph)

        measures: dict[str, Measure] = {
            key: partial(guards.measured, f"the record {key!r}", measure)
            for key, measure in self.record.items()
        }
        if self.observe is backup_capacity:
            measures.setdefault(
                "diameter", partial(guards.measured, "the diameter", ig.Graph.diameter)
            )
        if is_graph:
            measures.setdefault("links", ig.Graph.ecount)
        is_fixed = example is not None and not len(example.tape)
        guides = GUIDES if is_graph and not is_fixed else {}
        observable = Observable(
            self.label or ("backup capacity" if self.observe is backup_capacity else "observable"),
            bool(self.integer),
            *guards.bounds_at(self.bounds, size),
            records=list(measures),
            guided=True,
            guides=list(guides),
            core="excess of triangles" if guides else None,
        )
        observe = guards.observer(self.observe, observable)
        recorded = (*measures.values(), *[excess_of_triangles] * bool(guides), *guides.values())

        def new_chain() -> GuidedGraphChain:
            if is_replayed:
                functions = replayed(draw, observe, recorded)
            else:
                functions = self._with_moves(size, ensemble, parameters, observe, recorded)
            if self.is_random:
                functions = with_random_observable(functions, is_fixed)
            return GuidedGraphChain(functions)

        return Model(
            name, size, new_chain, observable, is_anonymous=True, is_move_proven=not self.move
        )

    def _with_moves(
        self,
        size: int,
        ensemble: Ensemble | None,
        parameters: Mapping[str, Any],
        observe: Measure,
        recorded: tuple[Measure, ...],
    ) -> GraphFunctions:
        """Return the functions of a chain that moves by the ensemble's moves, or the user's."""

        def guarded(name: str, make: Maker) -> Maker:
            return guards.Seeded(partial(guards.made, name, make, size, parameters))

        observe = partial(in_fixed_order, observe) if self.is_random else observe
        extreme = guarded("`extreme`", self.extreme) if self.extreme else None
        if ensemble:
            planter = partial(plant, ensemble) if isinstance(ensemble, IndependentPairs) else None
            extreme = extreme or ensemble.extreme
            return GraphFunctions(
                ensemble.draw, ensemble.propose, observe, extreme, recorded, planter
            )
        assert self.draw and self.move
        propose = partial(reversible, guards.Seeded(partial(guards.moved, self.move, parameters)))
        return GraphFunctions(guarded("`draw`", self.draw), propose, observe, extreme, recorded)
