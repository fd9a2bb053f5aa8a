"""Runs a chain in blocks, and remembers them, so that a stopped job resumes to the same bytes.

A block depends only on the state that it starts from and on its number, which seeds its
generator. The checkpoint holds every block's records, and those end states that the job still
refers to. A resumed job runs its code from the top, and is handed the saved blocks at no cost.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from operator import itemgetter
from typing import cast
from weakref import WeakValueDictionary

import numpy as np
from numpy.random import Generator

from netres.common.arrays import Array, Floats
from netres.common.checkpoint import Checkpoint, Snapshot
from netres.rare.chain import Bias, Chain, GuidedChain, Origin, State

Work = Callable[[Generator], Floats]
"""Moves the chain on, and returns a block's records."""


@dataclass(frozen=True)
class Block:
    records: Floats
    state: State
    """At the end of the block."""
    notes: Sequence[float] = ()
    """Whatever else its work has told `Runner.note`."""
    number: int = -1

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
        self.is_guided = isinstance(chain, GuidedChain)
        self.expected_blocks = 0
        """For the log of progress."""
        self.blocks = 0
        self._stream = stream
        self._checkpoint = checkpoint
        self._in_use: WeakValueDictionary[int, Block] = WeakValueDictionary()
        self._records: list[Floats] = []
        self._notes: list[Sequence[float]] = []
        self._noted: list[float] = []
        self._saved: Mapping[str, Array] = {}
        if checkpoint and (stored := checkpoint.load()):
            self._saved = stored.arrays
            shapes = stored.arrays["shapes"]
            pieces = np.split(stored.arrays["records"], np.cumsum(shapes.prod(axis=1))[:-1])
            self._records = list(map(np.reshape, pieces, shapes))
            self._notes = stored.header["notes"]
        self._resumed_at = len(self._records)

    @property
    def guided_chain(self) -> GuidedChain:
        assert self.is_guided
        return cast(GuidedChain, self.chain)

    def draw(self, count: int, origin: Origin = "typical") -> Block:
        """Run a block of independent starts."""
        return self.run(partial(self.starts, origin, count))

    def advance(self, start: Block, bias: Bias, steps: int, every: int) -> Block:
        """Run a block of steps under an umbrella, from the end of the block `start`."""
        return self.run(partial(self.steps, bias, every, steps), start.state)

    def starts(self, origin: Origin, count: int, rng: Generator) -> Floats:
        """The work of `draw`. For a guided chain it notes how many draws were left out."""
        records = []
        for _ in range(count):
            self.chain.start(origin, rng)
            records.append(self.chain.record())
            if self.is_guided:
                self.note(self.guided_chain.left_out)
        return np.array(records, float)

    def steps(self, bias: Bias, every: int, count: int, rng: Generator) -> Floats:
        """The work of `advance`. For a guided chain it notes the two farthest refused moves."""
        # The window stays as it is, since the start may lie on its very edge.
        records = self.chain.advance(count, every, bias._replace(tilt=bias.rounded().tilt), rng)
        if self.is_guided:
            refused = self.guided_chain.refused
            for farthest in (min, max):
                self.note(*farthest(refused, key=itemgetter(1), default=(math.nan, math.nan)))
        return records

    def note(self, *numbers: float) -> None:
        """Keep these with the block that is running."""
        self._noted += numbers

    def run(self, work: Work, start: State | None = None) -> Block:
        """Return the next block: the records of `work`, and the state it leaves the chain in."""
        number = self.blocks
        self.blocks += 1
        if number < self._resumed_at:
            state = unpack_state(self._saved, f"block{number}")
            block = Block(self._records[number], state, self._notes[number], number)
        else:
            block = self.replay(number, work, start)
            self._records.append(block.records)
            self._notes.append(block.notes)
        self._in_use[number] = block
        if self._checkpoint and number >= self._resumed_at:
            total = max(self.expected_blocks, self.blocks)
            self._checkpoint.offer(self._snapshot, self.blocks, total)
        return block

    def replay(self, number: int, work: Work, start: State | None = None) -> Block:
        """Run `work` on that block's random numbers. Less work gives a state from within it."""
        if start is not None:
            self.chain.load(start)
        self._noted = []
        return Block(work(self._stream(number)), self.chain.save(), self._noted, number)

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
        return {"notes": self._notes}, arrays


def pack_state(state: State, name: str) -> dict[str, Array]:
    return {f"{name}/{key}": array for key, array in state.items()}


def unpack_state(arrays: Mapping[str, Array], name: str) -> State:
    prefix = f"{name}/"
    return {key.removeprefix(prefix): arrays[key] for key in arrays if key.startswith(prefix)}
