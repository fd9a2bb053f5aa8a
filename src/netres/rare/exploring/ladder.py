"""The rungs: umbrella windows that overlap their neighbours by half, and a first tilt for each."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest

import numpy as np

from netres.common.arrays import Floats
from netres.rare.chain import Bias
from netres.rare.exploring.pilot import Station, flatter
from netres.rare.exploring.reasons import Reason
from netres.rare.exploring.spacing import UP, WindowSpacing

NEAR_BOUND = 0.94
"""From this share of the way to a bound, a last rung can take the rest if no end rung does."""
CORE_RECORDS, CORE_SPREADS = 6, 2.5
"""A rung has a core if so many records nearest to it lie so many standard deviations too high."""
LEAST_PART = math.pi / 10
"""Of a window, on either side of its pivot. Less would leave the other side thinly sampled."""
_GRID = 2000
"""Points along a tail, which is ten for each rung of the longest ladder."""


@dataclass(frozen=True)
class Ladder:
    rungs: list[Bias]
    """Of one tail, from the median outwards."""
    pivots: list[float]
    """Where in each window the next one begins. The gluing needs samples on both sides of that."""
    end: Reason
    """Why it goes no farther."""


def build_ladder(
    stations: Sequence[Station],
    spacing: WindowSpacing,
    direction: int,
    rungs: int,
    at_most: bool = False,
) -> Ladder:
    """Space the rungs as the pilots found that windows should be, or `at_most` so many of them."""
    farthest, end = _farthest(stations, spacing, direction)
    spread = spacing.spread(direction)
    # Dense near the median, like the windows.
    grid = np.linspace(0, np.log1p(abs(farthest - spacing.median) / spread), _GRID)
    values = spacing.median + direction * spread * np.expm1(grid)
    tilts = _smooth_tilts(stations, values)
    too_deep = spacing.expected_depth(values, tilts, direction) > spacing.limits.aim(direction)
    if (too_far := too_deep | (direction * tilts > spacing.steepest())).any():
        count = too_far.argmax() + 1
        values, tilts = values[:count], tilts[:count]
        end = Reason.DEPTH if too_deep[count - 1] else Reason.TOO_STEEP
    if abs(values[-1] - values[0]) <= spacing.step / 2:
        return Ladder([], [], end)

    widths = np.array([spacing.width(*pair) for pair in zip(values, tilts, strict=True)])
    progress = np.concatenate([[0], np.cumsum(abs(np.diff(values)) / widths[1:])])
    if at_most:
        rungs = min(rungs, math.ceil(2 * progress[-1]))
    # The last two gaps shrink to 2/3 and 1/3, since one window's rim is all that covers the end.
    marks = np.cumsum([0, *np.minimum(np.arange(rungs + 1, 0, -1) / 3, 1)])
    edges = np.interp(marks / marks[-1] * progress[-1], progress, values)
    windows = _windows(edges, spacing, direction)
    if at_most:
        windows = list(dict.fromkeys(windows))
    biases, pivots = [], _pivots(windows, direction)
    for window, pivot in zip(windows, pivots, strict=True):
        flat = Bias(float(_smooth_tilts(stations, np.linspace(*window, 20)).mean()), *window)
        biases.append(flatter(flat, np.array(flat.centre), gain=1, pivot=pivot).rounded())
    return Ladder(biases, pivots, end)


def has_a_core(rung: Bias, stations: Sequence[Station], typical: Floats, core: int | None) -> bool:
    """Whether the pilots' states near the `rung` are far above `typical` in the record `core`.

    A dense core flickers quickly, but changes its shape only slowly. A short chain sees the flicker
    alone, and so takes itself for some three times as long as it is.
    """
    if core is None:
        return False
    records = np.vstack([station.block.records for station in stations])
    near = records[np.argsort(abs(records[:, 0] - rung.centre), kind="stable")[:CORE_RECORDS]]
    drawn = typical[:, core]
    return bool(near[:, core].mean() > drawn.mean() + CORE_SPREADS * max(drawn.std(), 1))


def _farthest(
    stations: Sequence[Station], spacing: WindowSpacing, direction: int
) -> tuple[float, Reason]:
    values = [spacing.median, *(station.block.value for station in stations)]
    farthest = max(values) if direction == UP else min(values)
    if spacing.share_of_way(farthest, direction) > NEAR_BOUND and not spacing.limits.guided:
        return spacing.limits.bound(direction), Reason.BOUND
    return farthest, Reason.PILOTS_END


def _smooth_tilts(stations: Sequence[Station], values: Floats) -> Floats:
    """At each value, the mean tilt of the stations whose windows are near."""
    centres, widths, tilts = np.array(
        [(station.bias.centre, station.bias.width, station.bias.tilt) for station in stations]
    ).T
    distances = ((values[:, None] - centres) / (widths / 2)) ** 2
    weights = np.exp(distances.min(axis=1, keepdims=True) - distances)
    smooth: Floats = weights @ tilts / weights.sum(axis=1)
    return smooth


def _pivots(windows: Sequence[tuple[float, float]], direction: int) -> list[float]:
    """The last window has no successor, and gets its middle."""
    starts = [low if direction == UP else high for low, high in windows[1:]]
    pivots = []
    for (low, high), start in zip_longest(windows, starts):
        share = 0.5 if start is None else (start - low) / (high - low)
        share = min(max(share, LEAST_PART), 1 - LEAST_PART)
        pivots.append(Bias(0, low, low + share * (high - low)).rounded().high)
    return pivots


def _windows(edges: Floats, spacing: WindowSpacing, direction: int) -> list[tuple[float, float]]:
    """Values pile up on whole numbers and simple fractions, so edges avoid those."""
    outwards = direction * edges
    if spacing.step:
        origin = direction * spacing.median
        outwards = np.round((outwards - origin) / spacing.step) + 0.5
        outwards[0] -= 1
        # A window needs values to move between. If rungs outnumber the values, windows repeat.
        inner = np.maximum(np.minimum(outwards[:-2], outwards[2:] - 3), outwards[0])
        outer = np.maximum(outwards[2:], inner + 2)
        inner, outer = origin + spacing.step * inner, origin + spacing.step * outer
    else:
        # Irrational factors keep the nudged edges off every simple fraction.
        nudge = spacing.spread(direction) * math.pi * 1e-4
        outwards = outwards + nudge * np.linspace(-1, math.e, len(outwards))
        inner, outer = outwards[:-2], outwards[2:]
    pairs = np.sort(direction * np.column_stack([inner, outer]))
    return [(float(low), float(high)) for low, high in pairs]
