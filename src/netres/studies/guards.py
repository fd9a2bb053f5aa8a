"""A user's functions, called so that a mistake does no harm and is named in one line."""

import copy
import math
import numbers
import random
import site
import sysconfig
import traceback
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

import igraph as ig
import numpy as np
from numpy.random import Generator

from netres.common.sources import PACKAGE
from netres.errors import NetresError
from netres.rare.gluing.levels import ROUNDING, ROUNDING_AT_ZERO
from netres.rare.model import Observable

Function = Callable[..., Any]


def called(name: str, function: Function, /, *arguments: Any, **keywords: Any) -> Any:
    """Any error names the last line of the user's own code on the way to it."""
    try:
        return function(*arguments, **keywords)
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        own = [frame for frame in frames if is_own(frame.filename)]
        place = f" at {own[-1].filename}, line {own[-1].lineno}" if own else ""
        code = f" (`{own[-1].line}`)" if own and own[-1].line else ""
        cause = " ".join(f"{type(error).__name__}: {error}".split())
        raise NetresError(f"{name} failed{place}{code}: {cause}") from error


def is_own(file: str) -> bool:
    """Whether that code is the user's, and not Python's, a library's or netres's."""
    if file.startswith("<frozen") or file.endswith((".pyx", ".pxd")):
        return False
    path = Path(file).resolve()
    return not any(map(path.is_relative_to, _library_folders()))


@cache
def _library_folders() -> list[Path]:
    folders = [sysconfig.get_path(name) for name in ("stdlib", "platstdlib", "purelib", "platlib")]
    folders += [*site.getsitepackages(), site.getusersitepackages()]
    return [PACKAGE, *(Path(folder).resolve() for folder in folders)]


class Seeded:
    """A function during which igraph's own random functions follow its last argument."""

    def __init__(self, function: Function) -> None:
        self._function = function
        self._rng: Generator | None = None
        self._random = random.Random()

    def __call__(self, *arguments: Any) -> Any:
        # Seeding costs as much as a move, so it is done once for each block's generator.
        if (rng := arguments[-1]) is not self._rng:
            self._rng, self._random = rng, random.Random(int(rng.integers(2**63)))
        ig.set_random_number_generator(self._random)
        try:
            return self._function(*arguments)
        finally:
            ig.set_random_number_generator(random)


def made(
    name: str, make: Function, size: int, parameters: Mapping[str, Any], rng: Generator
) -> ig.Graph:
    return _graph(name, called(name, make, size, rng, **parameters))


def drawn_freely(draw: Function, size: int, parameters: Mapping[str, Any], rng: Generator) -> Any:
    """Return a copy of a draw of any kind, since `draw` may fill the same object every time."""
    return _copy(called("`draw`", draw, size, rng, **parameters))


def moved(
    move: Function, parameters: Mapping[str, Any], graph: ig.Graph, rng: Generator
) -> ig.Graph | None:
    """The move gets a copy, so that it cannot spoil the state that a refusal returns to."""
    result = called("`move`", move, graph.copy(), rng, **parameters)
    return None if result is None else _graph("`move`", result)


def measured(name: str, measure: Function, drawn: Any, **keywords: Any) -> float:
    """The function gets a copy of what was drawn, so it may edit that."""
    value = called(name, measure, _copy(drawn), **keywords)
    if type(value) in (int, float) or isinstance(value, numbers.Real | np.bool_):
        return float(value)
    if isinstance(value, np.ndarray) and not value.shape and value.dtype.kind in "biuf":
        return float(value)
    raise NetresError(f"{name} must return a real number, but returned {_kind(value)}")


def observer(observe: Function, observable: Observable) -> Callable[..., float]:
    """Like `measured`, and the values have to be as the model declares them."""
    lowest = -math.inf if observable.lowest is None else observable.lowest
    highest = math.inf if observable.highest is None else observable.highest
    span = highest - lowest if math.isfinite(highest - lowest) else 0
    low, high = (
        end + side * (ROUNDING * (abs(end) / 10 + span) + ROUNDING_AT_ZERO)
        for side, end in ((-1, lowest), (1, highest))
    )

    def observed(drawn: Any, **keywords: Any) -> float:
        value = measured("`observe`", observe, drawn, **keywords)
        if observable.integer and value % 1 > 0:
            raise NetresError(f"the observable is declared an integer, but `observe` gave {value}")
        if not low <= value <= high and math.isfinite(value):
            raise NetresError(
                f"`observe` gave {value:.12g}, outside its bounds {lowest:.12g} to {highest:.12g}"
            )
        return value

    return observed


def bounds_at(bounds: Function | None, size: int) -> tuple[float | None, float | None]:
    """An infinite bound is none."""
    pair = (None, None) if bounds is None else called("`bounds`", bounds, size)
    is_pair = isinstance(pair, tuple | list | np.ndarray) and len(pair) == 2
    if is_pair and all(isinstance(end, numbers.Real | None) for end in pair):
        low, high = (None if end is None or math.isinf(end) else float(end) for end in pair)
        if low is None or high is None or low <= high:
            return low, high
    raise NetresError(f"`bounds` must give the lowest and the highest value, but gave {pair!r}")


def _copy(drawn: Any) -> Any:
    return drawn.copy() if isinstance(drawn, ig.Graph) else copy.deepcopy(drawn)


def _graph(name: str, result: Any) -> ig.Graph:
    if not isinstance(result, ig.Graph):
        raise NetresError(f"{name} must return an igraph.Graph, but returned {_kind(result)}")
    return result


def _kind(value: Any) -> str:
    kind = type(value)
    name = f"{kind.__module__}.{kind.__qualname__}".removeprefix("builtins.")
    return "None" if value is None else f"a value of type {name}"
