"""Pilots walk an umbrella window through both tails, by adaptive umbrella sampling.

At each station a pilot adjusts the tilt until the window's histogram is flat, which makes the tilt
minus the slope of the log density. It then centres the next window on its farthest state. Pilots
leave rough slopes and states to start from. None of their samples enters a result.
"""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import numpy as np

from netres.common.arrays import Floats
from netres.rare.chain import Bias, Origin
from netres.rare.exploring.spacing import DOWN, UP, TailLimits, WindowSpacing
from netres.rare.runner import Block, Runner

ROUNDS = 8
"""Blocks at a station, each followed by a correction of the tilt."""
PATIENCE = 8
"""A pilot gives up after this many stations without headway."""
MOST_STATIONS = 300
"""And one more for each natural logarithm of a finite depth."""
USUAL_STATIONS = 50
"""For estimates of the time left."""
DRAW_BLOCKS, DRAWS_PER_BLOCK = 10, 10
"""A hundred draws give the width of the peak to about a tenth, which is all that a pilot needs."""
FAR_OUT = 4
"""In standard deviations. A constructed state is walked back to the peak if it lies beyond."""
HEADWAY = 10
"""A station makes headway if it passes the best value so far by 1/HEADWAY of half its window."""
AT_THE_BOUND = 0.97
"""The share of the way to a bound at which a pilot stops."""


@dataclass(frozen=True)
class Station:
    bias: Bias
    """Its window, with the tilt that made the histogram flat."""
    block: Block
    """The last block that ran there."""


def explore(
    runner: Runner,
    origin: Origin,
    limits: TailLimits,
    station_steps: int,
    planted: Mapping[int, Block],
) -> list[Station]:
    """Climb into both tails from a typical state, or descend from one that lies far out.

    That is the model's own extreme state, or else the one that is `planted` for that direction.
    """
    runner.expected_blocks = USUAL_STATIONS * ROUNDS
    block_steps = 2 * (station_steps // ROUNDS // 2)  # a block has two records
    draws = [runner.draw(DRAWS_PER_BLOCK) for _ in range(DRAW_BLOCKS)]
    spacing = WindowSpacing.around(np.concatenate([block.values for block in draws]), limits)
    typical = min(draws, key=lambda block: abs(block.value - spacing.median))
    extreme = runner.draw(1, origin)
    stations: list[Station] = []
    for direction in (UP, DOWN):
        start, tilt, side = typical, 0.0, []
        far_out = [
            block
            for block in (extreme, planted.get(direction, typical))
            if direction * (block.value - spacing.median) > FAR_OUT * spacing.spread(direction)
        ]
        if far_out:
            for station in _travel(runner, spacing, far_out[0], 0.0, -direction, block_steps):
                side.append(station)
                if station.bias.holds(spacing.median):
                    break
            start, tilt = side[0].block, side[0].bias.tilt
        for station in _travel(runner, spacing, start, tilt, direction, block_steps):
            side.append(station)
            if _far_enough(side, spacing, direction):
                break
        stations += side
    return stations


def flatter(bias: Bias, values: Floats, gain: float, pivot: float | None = None) -> Bias:
    """Return the `bias` after a Newton step, damped by `gain`, towards a flat histogram.

    The step aims to put the mean of the `values` on the `pivot`, or else in the window's middle.
    The mean changes with the tilt at the rate of the variance, which is width²/12 in a flat window.
    """
    offset = (bias.centre if pivot is None else pivot) - float(values.mean())
    return bias._replace(tilt=bias.tilt + gain * 12 * offset / bias.width**2)


def _travel(
    runner: Runner, spacing: WindowSpacing, block: Block, tilt: float, direction: int, steps: int
) -> Iterator[Station]:
    best, idle = direction * block.value, []
    nats = spacing.limits.nats(direction)
    for _ in range(MOST_STATIONS + (int(nats) if math.isfinite(nats) else 0)):
        half, limits = spacing.width(block.value, tilt) / 2, spacing.limits
        margin = spacing.step / 2
        low = max(block.value - half, limits.bound(DOWN) - margin)
        high = min(block.value + half, limits.bound(UP) + margin)
        bias, blocks, tilts = Bias(tilt, min(low, block.value), max(high, block.value)), [], []
        for _ in range(ROUNDS):
            block = runner.advance(block, bias, steps, every=max(steps // 2, 1))
            bias = flatter(bias, block.values, gain=0.5)
            blocks.append(block)
            tilts.append(bias.tilt)
        tilt = float(np.mean(tilts[ROUNDS // 2 :]))
        idle.append(Station(bias._replace(tilt=tilt), block))
        block = max(blocks, key=lambda visited: direction * visited.value)
        if direction * block.value > best + half / HEADWAY:
            yield from idle
            best, idle = direction * block.value, []
        elif len(idle) == PATIENCE:
            break
    # The others only pushed against the end of the support, with ever more tilt.
    yield from idle[:1]


def _far_enough(stations: list[Station], spacing: WindowSpacing, direction: int) -> bool:
    if spacing.share_of_way(stations[-1].block.value, direction) > AT_THE_BOUND:
        return True
    if min(direction * station.bias.tilt for station in stations[-2:]) > spacing.steepest():
        return True
    biases = sorted((station.bias for station in stations), key=lambda b: direction * b.centre)
    centres, tilts = np.array([(bias.centre, bias.tilt) for bias in biases]).T
    depth = spacing.expected_depth(centres, tilts, direction)[-1]
    return bool(depth > spacing.limits.aim(direction))
