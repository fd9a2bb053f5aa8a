"""The rungs: windows that overlap their neighbours by half, each with a first guess at its tilt."""

import math
from collections.abc import Sequence

import numpy as np

from netres.arrays import Floats
from netres.rare.chain import Bias
from netres.rare.pilot import Station
from netres.rare.terrain import Terrain

_GRID = 2000


def build_ladder(
    stations: Sequence[Station], terrain: Terrain, direction: int, rungs: int
) -> list[Bias]:
    """One tail's rungs, from the median outwards, spaced as the pilots found windows should be."""
    end = _farthest(stations, terrain, direction)
    # Dense near the median, like the windows.
    distances = np.expm1(
        np.linspace(0, np.log1p(abs(end - terrain.median) / terrain.spread(direction)), _GRID)
    )
    values = terrain.median + direction * terrain.spread(direction) * distances
    tilts = _smooth_tilts(stations, values)
    too_deep = terrain.depth(values, tilts, direction) > terrain.reach.nats(direction)
    last = int(too_deep.argmax()) if too_deep.any() else _GRID - 1
    values, tilts = values[: last + 1], tilts[: last + 1]

    widths = np.array([terrain.width(*pair) for pair in zip(values, tilts, strict=True)])
    progress = np.concatenate([[0], np.cumsum(abs(np.diff(values)) / widths[1:])])
    edges = np.interp(np.linspace(0, progress[-1], rungs + 2), progress, values)
    windows = _windows(edges, terrain, direction)
    guesses = [_smooth_tilts(stations, np.linspace(*window, 20)).mean() for window in windows]
    return [Bias(float(tilt), *window) for tilt, window in zip(guesses, windows, strict=True)]


def _farthest(stations: Sequence[Station], terrain: Terrain, direction: int) -> float:
    bound = terrain.reach.bound(direction)
    if any(terrain.at_bound(station.block.value, direction) for station in stations):
        return bound
    return direction * max(
        direction * v for v in [terrain.median, *(s.block.value for s in stations)]
    )


def _smooth_tilts(stations: Sequence[Station], values: Floats) -> Floats:
    """At each value, the mean tilt of the stations whose windows are near."""
    centres, widths, tilts = np.array(
        [(station.bias.centre, station.bias.width, station.bias.tilt) for station in stations]
    ).T
    distances = ((values[:, None] - centres) / (widths / 2)) ** 2
    weights = np.exp(distances.min(axis=1, keepdims=True) - distances)
    smooth: Floats = weights @ tilts / weights.sum(axis=1)
    return smooth


def _windows(edges: Floats, terrain: Terrain, direction: int) -> list[tuple[float, float]]:
    """Values pile up on whole numbers and simple fractions, so edges avoid those."""
    outwards = direction * edges
    if terrain.reach.integer:
        outwards = np.round(outwards) + 0.5
        outwards[0] -= 1
        for index in range(len(outwards) - 2, -1, -1):
            outwards[index] = min(outwards[index], outwards[index + 1] - 1)
    else:
        nudge = terrain.spread(direction) * math.pi * 1e-4
        outwards = outwards + nudge * np.linspace(-1, math.e, len(outwards))
    pairs = np.sort(direction * np.column_stack([outwards[:-2], outwards[2:]]))
    return [(float(low), float(high)) for low, high in pairs]
