"""States that were kept along the way, so that a result can show what its tails are made of."""

import io
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, Self

import numpy as np
from numpy.random import Generator

from netres.common.arrays import Array, Floats
from netres.rare.chain import State
from netres.rare.runner import Block, Runner


@dataclass(frozen=True)
class Example:
    value: float
    archive: bytes
    """The state, packed. Most are never looked at, and unpacking hundreds takes a second."""

    @classmethod
    def at_end_of(cls, block: Block) -> Self:
        arrays: dict[str, Any] = dict(sorted(block.state.items()))
        np.savez(file := io.BytesIO(), **arrays)
        return cls(block.value, file.getvalue())

    @property
    def state(self) -> State:
        return dict(np.load(io.BytesIO(self.archive)))


class Extremes:
    """Finds the states with the lowest and the highest record of a job, wherever in a block."""

    def __init__(self) -> None:
        # All record holders stay, since a shorter run that resumes this one needs its own.
        self._holders: dict[int, list[tuple[float, Block, Block | None]]] = {-1: [], 1: []}

    def offer(self, block: Block, start: Block | None = None) -> None:
        """Look at a `block`, which went on from the end of `start`."""
        for sign, holders in self._holders.items():
            farthest = float((sign * block.values).max())
            if not holders or farthest > holders[-1][0]:
                holders.append((farthest, block, start))

    def examples(
        self, runner: Runner, walk: Callable[[int, Generator], Floats], every: int
    ) -> list[Example]:
        """Replay their blocks up to those states, by a `walk` that records after `every` steps."""
        found = []
        for sign, holders in self._holders.items():
            _, block, start = holders[-1]
            work = partial(walk, every * (int((sign * block.values).argmax()) + 1))
            found.append(runner.replay(block.number, work, start.state if start else None))
        return list(map(Example.at_end_of, found))


def pack_examples(examples: Iterable[Example]) -> dict[str, Array]:
    ordered = sorted(examples, key=lambda example: example.value)
    return {
        "examples/values": np.array([example.value for example in ordered]),
        "examples/ends": np.cumsum([len(example.archive) for example in ordered], dtype=int),
        "examples/bytes": np.frombuffer(b"".join(example.archive for example in ordered), np.uint8),
    }


def unpack_examples(arrays: Mapping[str, Array]) -> list[Example]:
    """In ascending order of their values."""
    if "examples/values" not in arrays:
        return []
    archives = np.split(arrays["examples/bytes"], arrays["examples/ends"])
    pairs = zip(arrays["examples/values"].tolist(), archives, strict=False)
    return [Example(value, archive.tobytes()) for value, archive in pairs]
