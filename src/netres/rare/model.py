"""A model says all that the method needs to know of it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Self

from netres.rare.chain import Chain


@dataclass(frozen=True)
class Observable:
    """The quantity whose distribution is wanted. It is plain data, and is stored with results."""

    label: str = "observable"
    integer: bool = False
    lowest: float | None = None
    """A bound that no state passes, if one is known."""
    highest: float | None = None
    edges: Sequence[float] | None = None
    """Of its bins. Without them, the bins follow the samples."""
    records: Sequence[str] = ()
    """The names of the quantities that a chain records after the observable itself."""
    anchor: float | None = None
    """A value whose tail probability is wanted. The ladder passes it, however far out it lies."""
    guided: bool = False
    """Whether the chain is a `GuidedChain`, so that an end rung can finish each tail."""
    guides: Sequence[str] = ()
    """The names of the whole numbers that such a chain records last, for the method's own use."""
    core: str | None = None
    """The name of one more record before the guides, which grows when a state has a dense core."""

    @property
    def columns(self) -> list[str]:
        """The names of all that a chain records, in their order."""
        return [self.label, *self.records, *filter(None, [self.core]), *self.guides]

    @property
    def core_column(self) -> int | None:
        return len(self.columns) - len(self.guides) - 1 if self.core else None


@dataclass(frozen=True)
class Model:
    name: str
    """With the master seed, it decides every random number."""
    size: int
    new_chain: Callable[[], Chain]
    observable: Observable
    parameters: str = ""
    """What defines it, in words for a table's reader."""
    is_anonymous: bool = False
    """Whether those words and the label leave it open, as they do for a user's own functions."""
    is_move_proven: bool = True
    """False for a user's own move, which is then checked harder."""

    def until(self, value: float | None) -> Self:
        """Return the same model with that `value` as its anchor, or as it is for None."""
        if value is None:
            return self
        return replace(self, observable=replace(self.observable, anchor=value))
