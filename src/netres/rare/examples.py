"""States that were kept along the way, so that a result can show what its tails are made of."""

import io
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Self

import numpy as np

from netres.common.arrays import Array
from netres.rare.chain import State
from netres.rare.runner import Block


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
