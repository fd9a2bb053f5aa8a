"""The reasons for which a ladder, and then a glued tail, can end."""

from enum import StrEnum, auto


class Reason(StrEnum):
    """Results store these names, so they must not change."""

    DEPTH = auto()
    BOUND = auto()
    NOTHING_FARTHER = auto()
    """The end rung searched, and found no farther value."""
    PILOTS_END = auto()
    TOO_STEEP = auto()
    NO_RUNGS = auto()
    FAILED_RUNG = auto()
    CONTRADICTED = auto()
    """Evidence shows that the chains missed some kind of state."""
    SHORT = auto()
    """The distribution goes on, or should go on, beyond what the end rung could weigh."""


WORDS = {
    Reason.DEPTH: "the configured depth",
    Reason.BOUND: "the end of the support",
    Reason.NOTHING_FARTHER: "nothing farther was found",
    Reason.PILOTS_END: "as far as the pilots came",
    Reason.TOO_STEEP: "the tail is too steep for a ladder",
    Reason.NO_RUNGS: "no rungs, so simple sampling only",
}
"""For those that need no further detail."""
NOTHING_BEYOND = (Reason.BOUND, Reason.NOTHING_FARTHER, Reason.PILOTS_END)
"""A whole tail that ends for one of these has no probability to speak of beyond its samples."""
