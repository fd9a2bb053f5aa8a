"""The Markov chain that a model offers, and the umbrella bias under which it runs."""

import math
from typing import Literal, NamedTuple, Protocol, runtime_checkable

from numpy.random import Generator

from netres.common.arrays import Array, Floats

State = dict[str, Array]
Origin = Literal["typical", "extreme"]
PORTABLE_BITS = 24
"""What is kept of a bias: far finer than any error bar, and far coarser than rounding noise."""


class Bias(NamedTuple):
    """An umbrella: a state's probability is multiplied by exp(tilt·value) inside a window, and by
    zero outside it. In the paper's terms, the temperature is −1/tilt.
    """

    tilt: float = 0.0
    low: float = -math.inf
    high: float = math.inf

    def holds(self, value: float) -> bool:
        return math.isfinite(value) and self.low <= value <= self.high

    @property
    def centre(self) -> float:
        return (self.low + self.high) / 2

    @property
    def width(self) -> float:
        return self.high - self.low

    def rounded(self) -> "Bias":
        """Without the last bits, in which processors differ, and which would part two chains.

        The grid is a power of two that follows the window's width, so half-integers stay in place.
        """
        if math.isinf(self.width):
            return self
        scale = math.frexp(self.width)[1]
        steps = (math.ldexp(1, power - PORTABLE_BITS) for power in (-scale, scale, scale))
        return Bias(*(x - math.remainder(x, step) for x, step in zip(self, steps, strict=True)))


class Chain(Protocol):
    """A Markov chain on a model's states. A record is a state's value, then any other measures."""

    value: float
    """The observable of the present state."""

    def start(self, origin: Origin, rng: Generator) -> None:
        """Become an independent draw from the model, or a constructed state far out in a tail.

        A model that can construct none makes a draw for both.
        """

    def record(self) -> list[float]:
        """The record of the present state."""

    def advance(self, steps: int, every: int, bias: Bias, rng: Generator) -> Floats:
        """Take steps from a state inside the window; return a record for each `every` of them."""

    def save(self) -> State:
        """All that `load` needs."""

    def load(self, state: State) -> None:
        """Take up a saved state and rebuild every cache, so that no other history matters."""


@runtime_checkable
class GuidedChain(Chain, Protocol):
    """A chain for any observable. Its caller can accept or refuse its moves one by one.

    Its last records are guides (see `cells`), which are indexed from the end, as -1, -2 and so on.
    """

    left_out: int
    """The draws that the last `start` passed over, because their value was not finite."""
    refused: list[tuple[float, float]]
    """The moves of the last `advance` that only the window forbade: from which value, to which."""
    patterns: int
    """How many kinds of pattern it can plant."""

    def propose(self, guide: int, rng: Generator) -> tuple[float, float, float] | None:
        """Prepare a move, or return None to stay.

        Return the value and that guide after it, and the log of its Metropolis–Hastings ratio.
        """

    def accept(self) -> None:
        """Make the move that was proposed last."""

    def plant(self, pattern: int, size: int, rng: Generator) -> float:
        """Become a draw with that pattern planted in it, and return its log weight (`evidence`)."""
