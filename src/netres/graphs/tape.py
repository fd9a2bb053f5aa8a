"""Runs a random function on a tape of random numbers, which a chain can change a little.

Whatever a function draws is decided by the numbers that it consumes. Think of an endless tape of
independent uniform numbers, of which a run reads the first n. A chain keeps only those, and the
rest are drawn afresh whenever a run asks for them. So any symmetric change of the tape is a move
that is in detailed balance with the function's own law, however many numbers it takes.
"""

import ctypes
import math
import random
from collections.abc import Callable
from functools import cache
from typing import Any

import igraph as ig
import numpy as np
from numpy.random import BitGenerator, Generator
from scipy.special import ndtri

from netres.common.arrays import Array

EMPTY_TAPE: Array = np.empty(0, np.uint64)
FEWEST_CHANGED, MOST_CHANGED = 1e-4, 0.3
"""Besides one entry, a move changes a share of the others, which is log-uniform between these."""
EXTREMES, EXTREME_POWER = 0.15, 5
"""So many of the moves set one entry to that power of a uniform number, or to 1 less that."""
NUDGES = 0.25
"""The share of the moves that shift their entries by a small amount, and do not redraw them."""
FINEST_NUDGE = 48
"""In powers of two. Fine nudges hold a number near 0 or 1, where a redraw would seldom land."""
_HALF_STEP = 2.0**-55
"""Keeps a uniform number off 0, and is too small to round one up to 1."""
_READ, _WRITTEN, _CAPACITY, _SEED, _FIRST = range(5)
"""The places in a reader's buffer: four counters, and then the tape."""


class Player:
    """Gives a function a NumPy generator that reads a tape. igraph's functions read it too."""

    def __init__(self) -> None:
        self._allocate(1024)

    def play(
        self, function: Callable[[Generator], Any], tape: Array, seed: int
    ) -> tuple[Any, Array]:
        """Return the function's result and the numbers that it read.

        If it reads past the end of `tape`, the tape goes on with fresh numbers from `seed`.
        """
        needed = len(tape)
        while True:
            if needed > len(self._buffer) - _FIRST:
                self._allocate(2 * needed)
            buffer = self._buffer
            buffer[_READ], buffer[_WRITTEN], buffer[_SEED] = 0, len(tape), seed
            buffer[_FIRST : _FIRST + len(tape)] = tape
            ig.set_random_number_generator(self._for_igraph)
            try:
                result = function(self._generator)
            finally:
                ig.set_random_number_generator(random)
            if (needed := int(buffer[_READ])) <= len(buffer) - _FIRST:
                return result, buffer[_FIRST : _FIRST + needed].copy()

    def _allocate(self, capacity: int) -> None:
        self._buffer = np.zeros(_FIRST + capacity, np.uint64)
        self._buffer[_CAPACITY] = capacity
        self._generator = _ByInversion(_TapeReader(self._buffer))
        self._for_igraph = _ForIgraph(self._generator)


def changed(tape: Array, rng: Generator) -> tuple[Array, int, float]:
    """Return a changed copy of a tape, the place of one entry that is always changed, and the log
    of the Hastings factor for the new numbers.
    """
    way, new = rng.random(), tape.copy()
    if way < EXTREMES:
        return _with_an_extreme_number(new, rng)
    share = FEWEST_CHANGED * (MOST_CHANGED / FEWEST_CHANGED) ** rng.random()
    count = 1 + rng.poisson(share * len(tape))
    places, bits = (rng.random(count) * len(tape)).astype(int), rng.bit_generator.random_raw(count)
    if way < EXTREMES + NUDGES:
        # NumPy takes some choices, such as a sign, from the lowest bits, so those stay.
        shifts = bits.view(np.int64) >> (13 + int(FINEST_NUDGE * rng.random() ** 3))
        new[places] += ((2 * shifts + 1) << 12).view(np.uint64)
    else:
        new[places] = bits
    return new, int(places[0]), 0.0


def _with_an_extreme_number(tape: Array, rng: Generator) -> tuple[Array, int, float]:
    """Put in a number that is often very near 0 or 1. The bias can pay for how unlikely that is."""

    def density(bits: int) -> float:
        gaps = ((bits >> 12) + 0.5, 2**52 - (bits >> 12) - 0.5)
        return float(sum(gap ** (1 / EXTREME_POWER - 1) for gap in gaps))

    place, gap = int(rng.random() * len(tape)), int(2**52 * rng.random() ** EXTREME_POWER)
    if gap < 2**8:  # here the numbers are too coarse for their density to be their chance
        return tape, place, 0.0
    old, bits = int(tape[place]), (gap << 12) + int(rng.random() * 2**12)
    tape[place] = bits = bits if rng.random() < 0.5 else 2**64 - 1 - bits
    is_reversible = 2**20 <= old < 2**64 - 2**20
    return tape, place, math.log(density(old) / density(bits)) if is_reversible else -math.inf


class _TapeReader(BitGenerator):
    """A bit generator whose compiled functions read a buffer, through NumPy's `bitgen_t`."""

    def __init__(self, buffer: Array) -> None:
        super().__init__(0)
        self._buffer = buffer
        signature = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)
        address_in = signature(("PyCapsule_GetPointer", ctypes.pythonapi))
        fields = (ctypes.c_void_p * 5).from_address(address_in(self.capsule, b"BitGenerator"))
        bits64, bits32, uniform = (function.address for function in _readers())
        fields[:] = [buffer.ctypes.data, bits64, bits32, uniform, bits64]

    @property
    def state(self) -> Any:
        raise TypeError("a replayed `rng` has no state to copy: use `rng` itself")

    @state.setter
    def state(self, _: Any) -> None:
        raise TypeError("a replayed `rng` cannot be seeded: use `rng` as it is")

    def spawn(self, _: int) -> Any:
        raise TypeError("a replayed `rng` cannot spawn others: use `rng` itself")


class _ByInversion(Generator):
    """Makes each normal or exponential number from one entry, of which it is a smooth function.

    NumPy's own way enters their tails by a rare branch that shifts the rest of the tape. Chains
    would seldom take it, and so would miss the large numbers that a rare event may consist of.
    """

    def standard_normal(self, size: Any = None, dtype: Any = float, out: Any = None) -> Any:
        return _as_asked(ndtri(self.random(size, out=out) + _HALF_STEP), dtype, out)

    def standard_exponential(
        self, size: Any = None, dtype: Any = float, method: Any = None, out: Any = None
    ) -> Any:
        return _as_asked(-np.log(self.random(size, out=out) + _HALF_STEP), dtype, out)

    def normal(self, loc: Any = 0.0, scale: Any = 1.0, size: Any = None) -> Any:
        shape = np.broadcast(loc, scale).shape if size is None else size
        return loc + np.multiply(scale, self.standard_normal(shape))

    def lognormal(self, mean: Any = 0.0, sigma: Any = 1.0, size: Any = None) -> Any:
        return np.exp(self.normal(mean, sigma, size))

    def exponential(self, scale: Any = 1.0, size: Any = None) -> Any:
        shape = np.shape(scale) if size is None else size
        return np.multiply(scale, self.standard_exponential(shape))


def _as_asked(numbers: Any, dtype: Any, out: Any) -> Any:
    if out is None:
        return numbers.astype(dtype)
    out[...] = numbers
    return out


class _ForIgraph:
    """The four methods that igraph asks of a generator."""

    def __init__(self, rng: Generator) -> None:
        self.random, self.gauss, self._rng = rng.random, rng.normal, rng

    def getrandbits(self, bits: int) -> int:
        return int(self.random() * 2**bits)

    def randint(self, lowest: int, highest: int) -> int:
        return int(self._rng.integers(lowest, highest + 1))


@cache
def _readers() -> list[Any]:
    """Compile the functions that give the next 64 bits, 32 bits and uniform number."""
    from numba import cfunc, njit, types  # slow to import, and only replay needs it here

    @njit  # type: ignore[untyped-decorator]
    def read(buffer: Any) -> Any:
        place = buffer[_READ]
        buffer[_READ] = place + np.uint64(1)
        if place < buffer[_WRITTEN]:
            return buffer[place + np.uint64(_FIRST)]
        # SplitMix64, whose n-th number needs none of those before it.
        bits = buffer[_SEED] + place * np.uint64(0x9E3779B97F4A7C15)
        bits = (bits ^ bits >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
        bits = (bits ^ bits >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
        bits ^= bits >> np.uint64(31)
        if place < buffer[_CAPACITY]:
            buffer[place + np.uint64(_FIRST)] = bits
        return bits

    pointer = types.CPointer(types.uint64)
    return [
        cfunc(types.uint64(pointer))(lambda buffer: read(buffer)),
        cfunc(types.uint32(pointer))(lambda buffer: read(buffer) >> np.uint64(32)),
        cfunc(types.float64(pointer))(lambda buffer: (read(buffer) >> np.uint64(11)) * 2.0**-53),
    ]
