"""How far a tail has come, judged by the glued curve itself."""

import math
from dataclasses import dataclass
from typing import Self

import numpy as np

from netres.rare.exploring.spacing import UP, TailLimits
from netres.rare.gluing.bins import Binned
from netres.rare.gluing.levels import LAST_BITS


@dataclass(frozen=True)
class Reach:
    value: float
    """The middle of the outermost bin that has enough samples."""
    edge: float
    """Its outermost value."""
    has_strays: bool
    """Whether that bin stands for one value, and a few samples had another one farther out."""
    has_passed_anchor: bool
    """Whether no anchor lies beyond that bin."""
    is_at_bound: bool
    log_reference: float
    """The log probability of the bin from which depth counts: the peak's, or the anchor's."""
    nats: float
    """How far below that one the curve is at the outer edge of the outermost bin."""
    bin_width: float
    """That of most bins, or 0 if each stands for one value."""

    @classmethod
    def of(cls, bins: Binned, limits: TailLimits, direction: int) -> Self:
        logs, widths = bins.curve.estimate.values, bins.highs - bins.lows
        middles = np.where(np.isnan(bins.values), (bins.lows + bins.highs) / 2, bins.values)
        peak = int(logs.argmax())
        trusted = np.append(peak, np.flatnonzero(bins.curve.trusted))
        last = int(trusted.max() if direction == UP else trusted.min())
        reference = peak
        if limits.anchor is not None and direction * (limits.anchor - middles[peak]) > 0:
            reference = int(abs(middles - limits.anchor).argmin())
        # The samples of a density come ever closer to its bound, and never meet it.
        is_range = math.isnan(bins.values[last])
        gap = direction * (limits.bound(direction) - middles[last])
        is_at_bound = bool(gap < widths[last] * (1 if is_range else 0.5))
        if len(widths) == 1 and not is_range:  # the width of a lone value's bin means nothing
            is_at_bound = bool(gap <= LAST_BITS * abs(middles[last]))
        width = float(np.median(widths)) if np.isnan(bins.values).any() else 0.0
        fall = float(logs[reference] - logs[last])
        if is_range and last != peak and math.isnan(bins.values[inner := last - direction]):
            densities = logs - np.log(widths)
            fall += math.log(widths[last] / width) + max(densities[inner] - densities[last], 0) / 2
        outer = (
            bins.highs[last] < bins.span[1] if direction == UP else bins.lows[last] > bins.span[0]
        )
        beyond = bins.highs[last] if direction == UP else bins.lows[last]
        has_passed = limits.anchor is None or bool(direction * (limits.anchor - beyond) <= 0)
        has_strays = bool(outer and not is_range)
        edge = middles[last] + direction * is_range * widths[last] / 2
        return cls(
            float(middles[last]),
            float(edge),
            has_strays,
            has_passed,
            is_at_bound,
            float(logs[reference]),
            fall,
            width,
        )

    @property
    def decades(self) -> float:
        return self.nats / math.log(10)
