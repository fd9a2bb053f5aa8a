"""The bins of c_b. They depend on the size alone, so that any two runs can be compared."""

import numpy as np

from netres.common.arrays import Floats
from netres.transport.model import highest_backup_capacity

TAIL_BINS = 40


def backup_edges(size: int) -> Floats:
    """Widths grow with c_b up to a fortieth of its range.

    Values pile up on whole numbers and simple fractions, so widths are whole and edges are neither.
    """
    highest = highest_backup_capacity(size)
    widest, edges = max(round(highest / TAIL_BINS), 1), [0.0, highest % 1]
    while edges[-1] + 1.5 * widest < highest:
        edges.append(edges[-1] + min(max(round(0.07 * edges[-1]), 1), widest))
    return np.array([*edges, highest])
