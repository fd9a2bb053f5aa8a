"""The bins of c_b. They depend on the size alone, so that any two runs can be compared."""

import math

import numpy as np

from netres.common.arrays import Floats

TAIL_BINS = 40
RELATIVE_WIDTH = 0.07
"""Of a bin near the peak, as a share of its c_b: about a fifth of the peak's own width."""


def highest_backup_capacity(size: int) -> float:
    """Just above that of two equal halves which meet in a triangle."""
    return (size - 1) ** 2 // 4 + math.sqrt(2) - 1


def backup_edges(size: int) -> Floats:
    """Widths grow with c_b up to a fortieth of its range.

    Values pile up on whole numbers and simple fractions, so widths are whole and edges are neither.
    """
    highest = highest_backup_capacity(size)
    widest, edges = max(round(highest / TAIL_BINS), 1), [0.0, highest % 1]
    while edges[-1] + 1.5 * widest < highest:
        edges.append(edges[-1] + min(max(round(RELATIVE_WIDTH * edges[-1]), 1), widest))
    return np.array([*edges, highest])
