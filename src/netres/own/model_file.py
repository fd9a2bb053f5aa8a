"""A user's Python file, as a model for chains. docs/your-model.md describes what it defines."""

import runpy
import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import igraph as ig
from numpy.random import Generator

from netres.errors import NetresError
from netres.graphs.chain import GraphModel
from netres.graphs.ensembles import Ensemble, seeded_igraph
from netres.transport.loads import backup_capacity


@dataclass(frozen=True)
class ModelFile:
    path: Path
    names: Mapping[str, Any]

    @classmethod
    def read(cls, path: Path) -> "ModelFile":
        sys.path.append(str(path.parent.resolve()))  # for files that it imports from beside it
        return cls(path, runpy.run_path(str(path)))

    @property
    def integer(self) -> bool:
        return bool(self.names.get("INTEGER", False))

    @property
    def label(self) -> str:
        unnamed = "observable" if "observe" in self.names else "backup capacity"
        return str(self.names.get("LABEL", unnamed))

    def bounds(self, size: int) -> tuple[float | None, float | None]:
        lowest, highest = self.names["bounds"](size) if "bounds" in self.names else (None, None)
        return lowest, highest

    def model(self, size: int, given: Ensemble | None, parameters: Mapping[str, Any]) -> GraphModel:
        """With the ensemble `given`, or else with the file's own."""
        own = [name for name in ("draw", "move") if name in self.names]
        if len(own) != (0 if given else 2):
            raise NetresError(
                f"{self.path}: either define both `draw` and `move`, "
                "or define neither and name an `ensemble` in the config"
            )
        observe = self._checked(self.names.get("observe", backup_capacity))
        if given:
            model = GraphModel(given.draw, given.move, observe)
        else:
            model = GraphModel(
                self._maker("draw", size, parameters), self._mover(parameters), observe
            )
        if "extreme" in self.names:
            model = replace(model, extreme=self._maker("extreme", size, parameters))
        return model

    def _maker(
        self, name: str, size: int, parameters: Mapping[str, Any]
    ) -> Callable[[Generator], ig.Graph]:
        def make(rng: Generator) -> ig.Graph:
            with seeded_igraph(rng):
                return self.names[name](size, rng, **parameters)

        return make

    def _mover(
        self, parameters: Mapping[str, Any]
    ) -> Callable[[ig.Graph, Generator], ig.Graph | None]:
        def move(graph: ig.Graph, rng: Generator) -> ig.Graph | None:
            # A copy, so that a move that works in place cannot spoil the state after a refusal.
            with seeded_igraph(rng):
                return self.names["move"](graph.copy(), rng, **parameters)

        return move

    def _checked(self, observe: Callable[[ig.Graph], float]) -> Callable[[ig.Graph], float]:
        def whole(graph: ig.Graph) -> float:
            if (value := observe(graph)) % 1 > 0:
                raise NetresError(f"{self.path}: INTEGER is set, but `observe` gave {value}")
            return value

        return whole if self.integer else observe
