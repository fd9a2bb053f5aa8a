"""The compiled engine as a Chain, whose state is checked against igraph as it runs."""

import math
from dataclasses import replace
from functools import partial

import igraph as ig
import numpy as np
from numpy.random import Generator

from netres.common.arrays import Floats
from netres.errors import NetresError
from netres.graphs import ensembles
from netres.graphs.chain import GraphChain, graph_of, state_of
from netres.rare.chain import Bias, State
from netres.transport.engine import moves
from netres.transport.engine.audit import audit
from netres.transport.engine.moves import Law
from netres.transport.engine.network import NEXT, PREVIOUS
from netres.transport.engine.spatial_draws import draw_without_lone_nodes
from netres.transport.engine.steps import Mix, Sampler, advance, take_up
from netres.transport.functions import backup_functions
from netres.transport.loads import backup_capacity

PAPER_MOVE = Mix(walks=0.0, shuffles=0.0, aimed=0.0, bursts=0.0)
ALL_MOVES = Mix(walks=0.4, shuffles=0.2, aimed=0.25, bursts=0.15)
SOME_WALKS_FROM, ALL_WALKS_FROM = 2.0, 10.0
"""A window's centre c_b/N is about the number of nodes behind the bottleneck. Below the first
limit there is no side to reshape. Below the second, the rest of the network matters as much."""
RING_AIM = 3.0
"""Small worlds get so many times more aimed moves, which alone change their kind of bottleneck."""
STEPS_BETWEEN_AUDITS = 5000
"""An audit costs about 30 steps, so audits take under 1% of the time."""
DRAWS_BETWEEN_AUDITS = 100


class CompiledChain(GraphChain):
    """This chain starts like its twin, but evaluates and moves in compiled code."""

    def __init__(self, ensemble: ensembles.Ensemble, mix: Mix) -> None:
        functions = backup_functions(ensemble)
        if isinstance(ensemble, ensembles.Spatial):
            functions = replace(functions, draw=partial(draw_without_lone_nodes, ensemble))
        super().__init__(functions)
        self.law = _law(ensemble)
        self.mix = PAPER_MOVE if self.law.kind == moves.SAME_DEGREES else mix
        self.sampler = Sampler.allocate(ensemble.size)
        self.unaudited = STEPS_BETWEEN_AUDITS

    def advance(self, steps: int, every: int, bias: Bias, rng: Generator) -> Floats:
        records = np.empty((steps // every, 3))
        advance(
            self.sampler,
            self.law,
            self._mix_for(bias),
            Bias(*map(float, bias)),
            every,
            records,
            rng,
        )
        self.value = float(records[-1, 0])
        self._audit_after(steps)
        return records

    def load(self, state: State) -> None:
        network, outcome, _ = self.sampler.current
        size = len(network.degrees)
        network.degrees[:] = 0
        if self.law.kind == moves.SPATIAL:
            network.positions[:] = state["node.x"], state["node.y"]
        if self.law.kind == moves.SMALL_WORLD:
            network.ring[:, :NEXT] = np.column_stack([state["node.first"], state["node.second"]])
            network.ring[:, NEXT] = np.roll(np.arange(size), -1)
            network.ring[:, PREVIOUS] = np.roll(np.arange(size), 1)
        take_up(self.sampler.current, self.sampler.work, state["links"].astype(np.int64))
        self.value = float(outcome.facts.value)

    def save(self) -> State:
        network, outcome, _ = self.sampler.current
        size = len(network.degrees)
        links = outcome.links[: outcome.facts.links].astype(np.int32)
        state = {"size": np.array(size), "links": links}
        if self.law.kind == moves.SPATIAL:
            state["node.x"], state["node.y"] = network.positions.copy()
        if self.law.kind == moves.SMALL_WORLD:
            order = [0]
            while len(order) < size:
                order.append(network.ring[order[-1], NEXT])
            places = np.argsort(order).astype(np.int32)
            state["links"] = places[links]
            codes = network.ring[order, :NEXT].T
            shifts = (places[(order + codes // size) % size] - places[order]) % size
            state["node.first"], state["node.second"] = places[codes % size] + size * shifts
        return state

    def adopt(self, graph: ig.Graph) -> None:
        self.load(state_of(graph))
        self._audit_after(STEPS_BETWEEN_AUDITS // DRAWS_BETWEEN_AUDITS)

    def record(self) -> list[float]:
        facts = self.sampler.current.outcome.facts
        return [self.value, facts.links, facts.diameter]

    def _mix_for(self, bias: Bias) -> Mix:
        """A plain temperature gets the paper's algorithm. Near the peak there is hardly a
        bottleneck, and bursts replace the moves that need one."""
        if math.isinf(bias.width) or self.mix == PAPER_MOVE:
            return PAPER_MOVE
        nodes_behind = bias.centre / len(self.sampler.current.network.degrees)
        kept = 1 if nodes_behind > ALL_WALKS_FROM else 0.5 if nodes_behind > SOME_WALKS_FROM else 0
        walks, shuffles, aimed, bursts = self.mix
        bursts += (1 - kept) * (walks + shuffles)
        extra = (RING_AIM - 1) * aimed if self.law.kind == moves.SMALL_WORLD else 0.0
        shares = (kept * walks, kept * shuffles, aimed + extra, bursts)
        return Mix(*(share / (1 + extra) for share in shares))

    def _audit_after(self, steps: int) -> None:
        """Count the steps. When an audit is due, fail unless igraph finds the same c_b."""
        self.unaudited += steps
        if self.unaudited < STEPS_BETWEEN_AUDITS:
            return
        self.unaudited = 0
        outcome = self.sampler.current.outcome
        expected = backup_capacity(graph_of(self.save()))
        audit("c_b", self.value, expected, outcome.loads[: outcome.facts.links].max(initial=0))


def _law(ensemble: ensembles.Ensemble) -> Law:
    match ensemble:
        case ensembles.ErdosRenyi():
            return Law(moves.ERDOS_RENYI, float(ensemble.probability), 0.0, 0.0)
        case ensembles.SmallWorld():
            return Law(moves.SMALL_WORLD, float(ensemble.rewiring), 0.0, ensemble.near_share)
        case ensembles.Spatial():
            return Law(moves.SPATIAL, float(ensemble.amplitude), float(ensemble.exponent), 0.0)
        case ensembles.SameDegrees():
            return Law(moves.SAME_DEGREES, 0.0, 0.0, 0.0)
    raise NetresError(f"the compiled engine has no move for {type(ensemble).__name__}")
