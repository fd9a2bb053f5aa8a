"""Chains that need no move: for a draw of any kind, and for an observable that is random."""

import math
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pickle import PicklingError
from typing import Any, NamedTuple

import igraph as ig
import joblib
import numpy as np
from numpy.random import Generator

from netres.common.arrays import Array
from netres.errors import NetresError
from netres.graphs.chain import GraphFunctions, state_of
from netres.graphs.tape import EMPTY_TAPE, Player, changed
from netres.rare.chain import State

REPEATED_RUNS = 20
"""A chain's first runs are each made twice, to see that the tape alone decides them."""


class Played(NamedTuple):
    """A function's result, with the random numbers that decided it and its other argument."""

    result: Any
    tape: Array
    subject: Any = None


class Replay:
    """Runs `function(subject, rng)` on tapes. Its `name` is that of the user's function."""

    def __init__(self, name: str, function: Callable[[Any, Generator], Any]) -> None:
        self._name, self._function = name, function
        self._player, self._runs = Player(), 0

    def run(self, subject: Any, rng: Generator | None, tape: Array = EMPTY_TAPE) -> Played:
        """Play the tape, and go on with numbers from `rng`. With none, the tape has to suffice."""
        seed = rng.bit_generator.random_raw() if rng else 0
        function = partial(self._function, subject)
        result, read = self._player.play(function, tape, seed)
        is_repeatable, self._runs = bool(rng) or len(read) == len(tape), self._runs + 1
        if self._runs <= REPEATED_RUNS:
            with suppress(PicklingError):
                again = self._player.play(function, tape, seed)
                is_repeatable &= joblib.hash(again) == joblib.hash((result, read))
        if not is_repeatable:
            raise NetresError(
                f"{self._name} gave two results for the same random numbers. Take all randomness "
                "from `rng` or from igraph's functions, and not from `random`, `np.random` or "
                "another generator. Pass `seed=rng` or `random_state=rng` to other libraries."
            )
        return Played(result, read, subject)

    def propose(self, played: Played, rng: Generator) -> tuple[Played, float] | None:
        """Change a few of the random numbers, and run the function again."""
        if not len(played.tape):
            return None
        tape, place, log_ratio = changed(played.tape, rng)
        moved = self.run(played.subject, rng, tape)
        # The way back has to pick the same place, on a tape that may have another length.
        if place >= len(moved.tape) or math.isinf(log_ratio):
            return None
        return moved, log_ratio + math.log(len(tape) / len(moved.tape))


def in_fixed_order(observe: Callable[..., float], graph: ig.Graph, rng: Generator) -> float:
    """Call a random `observe` on the graph with its links sorted.

    It may give each link in turn a random number. A move is reversible for the set of links, but
    not for the order that it leaves them in, so that order must not matter.
    """
    nodes = range(graph.vcount())
    return observe(graph.induced_subgraph(nodes, implementation="create_from_scratch"), rng=rng)


def first_draw(draw: Callable[[Generator], Any]) -> Played:
    """Run `draw` once, to learn what it gives and whether it is random at all."""
    return Replay("`draw`", lambda _, rng: draw(rng)).run(None, np.random.default_rng(0))


def replayed(
    draw: Callable[[Generator], Any],
    observe: Callable[..., float],
    measures: tuple[Callable[[Any], float], ...],
) -> GraphFunctions:
    """Return the functions of a chain whose state is the tape of `draw`."""
    replay = Replay("`draw`", lambda _, rng: draw(rng))
    return GraphFunctions(
        draw=partial(replay.run, None),
        propose=replay.propose,
        observe=partial(_of_result, observe),
        measures=tuple(partial(_of_result, measure) for measure in measures),
        pack=lambda played: {**_shown(played.result), "draw_tape": played.tape},
        unpack=lambda state: replay.run(None, None, state["draw_tape"]),
    )


def with_random_observable(inner: GraphFunctions, is_fixed: bool) -> GraphFunctions:
    """Return the functions of a chain whose state is `inner`'s, and the tape of its `observe`.

    Half of the moves change the one, and half the other, unless the inner state `is_fixed`.
    """
    replay = Replay("`observe`", lambda subject, rng: inner.observe(subject, rng=rng))

    def observed(make: Callable[[Generator], Any], rng: Generator) -> Played:
        return replay.run(make(rng), rng)

    def propose(played: Played, rng: Generator) -> tuple[Played, float] | None:
        if is_fixed or rng.random() < 0.5:
            return replay.propose(played, rng)
        if not (proposal := inner.propose(played.subject, rng)) or proposal[0] is played.subject:
            return None
        return replay.run(proposal[0], rng, played.tape), proposal[1]

    def plant(pattern: int, size: int, rng: Generator) -> tuple[Played, float]:
        assert inner.plant
        subject, log_weight = inner.plant(pattern, size, rng)
        return replay.run(subject, rng), log_weight

    return replace(
        inner,
        draw=partial(observed, inner.draw),
        propose=propose,
        observe=lambda played: played.result,
        extreme=inner.extreme and partial(observed, inner.extreme),
        measures=tuple(partial(_of_subject, measure) for measure in inner.measures),
        plant=inner.plant and plant,
        pack=lambda played: {**inner.pack(played.subject), "observe_tape": played.tape},
        unpack=lambda state: replay.run(inner.unpack(state), None, state["observe_tape"]),
    )


def _of_result(function: Callable[..., float], played: Played, **keywords: Any) -> float:
    return function(played.result, **keywords)


def _of_subject(function: Callable[[Any], float], played: Played) -> float:
    return function(played.subject)


def _shown(drawn: Any) -> State:
    """The tape is all that a chain needs. A graph or an array is stored too, for the user."""
    if isinstance(drawn, ig.Graph):
        return state_of(drawn)
    return {"array": drawn} if type(drawn) is np.ndarray and not drawn.dtype.hasobject else {}
