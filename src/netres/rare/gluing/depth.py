"""Depth: how far the glued curve has fallen below its peak, or below its anchor.

This is the one measure by which a tail is deep enough, and by which a bin counts for a target
error. The pilots and the end rung's search can only forecast it, and so aim a little deeper
(`TailLimits.aim`).
"""

import math
from dataclasses import dataclass
from typing import Self

import numpy as np

from netres.common.arrays import Floats
from netres.rare.exploring.spacing import UP, TailLimits
from netres.rare.gluing.bins import Binned
from netres.rare.gluing.levels import LAST_BITS


@dataclass(frozen=True)
class Profile:
    """The heights of a curve's bins, on a scale that does not depend on their widths."""

    middles: Floats
    heights: Floats
    """The log probability of a single value, or the log density of a range times `usual_width`."""
    usual_width: float
    """That of most bins, or 0 if each stands for one value."""

    @classmethod
    def of(cls, lows: Floats, highs: Floats, values: Floats, log_probabilities: Floats) -> Self:
        """From the bins' edges, the one value of each or NaN, and their log probabilities."""
        is_range, widths = np.isnan(values), highs - lows
        usual = float(np.median(widths[is_range])) if is_range.any() else 0.0
        heights = log_probabilities - np.log(np.where(is_range, widths / (usual or 1), 1))
        return cls(np.where(is_range, (lows + highs) / 2, values), heights, usual)

    @property
    def peak(self) -> int:
        return int(self.heights.argmax())

    def reference(self, anchor: float | None, direction: int) -> float:
        """Return the height from which a tail's depth counts: its anchor's, or else the peak's."""
        if anchor is not None and direction * (anchor - self.middles[self.peak]) > 0:
            return float(self.heights[abs(self.middles - anchor).argmin()])
        return float(self.heights[self.peak])


@dataclass(frozen=True)
class Reach:
    """How far one tail has come."""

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
    """The height from which depth counts."""
    nats: float
    """How far below that the curve is at the outer edge of the outermost bin."""
    bin_width: float
    """That of most bins, or 0 if each stands for one value."""

    @classmethod
    def of(cls, bins: Binned, limits: TailLimits, direction: int) -> Self:
        profile = Profile.of(bins.lows, bins.highs, bins.values, bins.curve.estimate.values)
        heights, widths = profile.heights, bins.highs - bins.lows
        trusted = np.append(profile.peak, np.flatnonzero(bins.curve.trusted))
        last = int(trusted.max() if direction == UP else trusted.min())
        value, is_range = float(profile.middles[last]), math.isnan(bins.values[last])

        # The samples of a density come ever closer to its bound, and never meet it.
        gap = direction * (limits.bound(direction) - value)
        is_at_bound = bool(gap < widths[last] * (1 if is_range else 0.5))
        if len(widths) == 1 and not is_range:  # the width of a lone value's bin means nothing
            is_at_bound = bool(gap <= LAST_BITS * abs(value))

        reference = profile.reference(limits.anchor, direction)
        fall = reference - heights[last]
        if is_range and last != profile.peak and math.isnan(bins.values[inner := last - direction]):
            fall += max(heights[inner] - heights[last], 0) / 2  # from the bin's middle to its edge

        outer_edge = bins.highs[last] if direction == UP else bins.lows[last]
        farthest_edge, anchor = bins.span[direction == UP], limits.anchor
        return cls(
            value=value,
            edge=value + direction * is_range * float(widths[last]) / 2,
            has_strays=bool(not is_range and direction * (farthest_edge - outer_edge) > 0),
            has_passed_anchor=bool(anchor is None or direction * (anchor - outer_edge) <= 0),
            is_at_bound=is_at_bound,
            log_reference=reference,
            nats=float(fall),
            bin_width=profile.usual_width,
        )

    @property
    def decades(self) -> float:
        return self.nats / math.log(10)
