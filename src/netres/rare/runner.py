"""Runs a chain in blocks, and remembers them, so that a stopped job resumes to the same bytes.

A block depends only on the state that it starts from and on its number, which seeds its
generator. The checkpoint holds every block's records, and those end states that the job still
refers to. A resumed job runs its code from the top, and is handed the saved blocks at no cost.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from weakref import WeakValueDictionary

import numpy as np
from numpy.random import Generator

from netres.common.arrays import Array, Floats
from netres.common.checkpoint import Checkpoint, Snapshot
from netres.rare.chain import Bias, Chain, GuidedChain, Origin, State


@dataclass(frozen=True)
class Block:
    records: Floats
    state: State
    """At the end of the block."""

    @property
    def values(self) -> Floats:
        return self.records[:, 0]

    @property
    def value(self) -> float:
        return float(self.records[-1, 0])


class Runner:
    def __init__(
        self,
        chain: Chain,
        stream: Callable[[int], Generator],
        checkpoint: Checkpoint | None = None,
    ) -> None:
        self.chain = chain
        self.expected_blocks = 0
        """For the log of progress."""
        self.blocks = 0
        self._stream = stream
        self._checkpoint = checkpoint
        self._in_use: WeakValueDictionary[int, Block] = WeakValueDictionary()
        self._records: list[Floats] = []
        self._saved: Mapping[str, Array] = {}
        if checkpoint and (stored := checkpoint.load()):
            self._saved = stored.arrays
            shapes = stored.arrays["shapes"]
            pieces = np.split(stored.arrays["records"], np.cumsum(shapes.prod(axis=1))[:-1])
            self._records = list(map(np.reshape, pieces, shapes))
        self._resumed_at = len(self._records)

    @property
    def guided_chain(self) -> GuidedChain:
        assert isinstance(self.chain, GuidedChain)
        return self.chain

    def draw(self, count: int, origin: Origin = "typical") -> Block:
        """Independent starts."""

        def work(rng: Generator) -> Floats:
            records = []
            for _ in range(count):
                self.chain.start(origin, rng)
                records.append(self.chain.record())
            return np.array(records, float)

        return self.run(work)

    def advance(self, start: Block, bias: Bias, steps: int, every: int) -> Block:
        def work(rng: Generator) -> Floats:
            self.chain.load(start.state)
            # The window stays as it is, since the start may lie on its very edge.
            return self.chain.advance(steps, every, bias._replace(tilt=bias.rounded().tilt), rng)

        return self.run(work)

    def run(self, work: Callable[[Generator], Floats]) -> Block:
        """The next block: the records that `work` returns, and the state it leaves the chain in."""
        number = self.blocks
        self.blocks += 1
        if number < self._resumed_at:
            block = Block(self._records[number], unpack_state(self._saved, f"block{number}"))
        else:
            block = Block(work(self._stream(number)), self.chain.save())
            self._records.append(block.records)
        self._in_use[number] = block
        if self._checkpoint and number >= self._resumed_at:
            total = max(self.expected_blocks, self.blocks)
            self._checkpoint.offer(self._snapshot, self.blocks, total)
        return block

    def keep(self) -> None:
        """Save now, so that a longer run can go on from here."""
        if self._checkpoint and self.blocks > self._resumed_at:
            self._checkpoint.save(self._snapshot())

    def _snapshot(self) -> Snapshot:
        arrays = {
            "records": np.concatenate(self._records, axis=None),
            "shapes": np.array([records.shape for records in self._records]),
        }
        for number, block in self._in_use.items():
            arrays |= pack_state(block.state, f"block{number}")
        return {}, arrays


def pack_state(state: State, name: str) -> dict[str, Array]:
    return {f"{name}/{key}": array for key, array in state.items()}


def unpack_state(arrays: Mapping[str, Array], name: str) -> State:
    prefix = f"{name}/"
    return {key.removeprefix(prefix): arrays[key] for key in arrays if key.startswith(prefix)}
