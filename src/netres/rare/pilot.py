"""Pilots walk a window through both tails. They leave rough slopes, and states to start from."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from netres.common.arrays import Floats
from netres.rare.chain import Bias, Origin
from netres.rare.runner import Block, Runner
from netres.rare.terrain import DOWN, UP, Reach, Terrain

ROUNDS = 8
"""Blocks at a station, each followed by a correction of the tilt."""
PATIENCE = 8
"""A pilot gives up after this many stations without headway."""
MOST_STATIONS = 300
DRAW_BLOCKS, DRAWS_PER_BLOCK = 10, 10


@dataclass(frozen=True)
class Station:
    bias: Bias
    """With the tilt that made the histogram flat."""
    block: Block
    """The last one run there."""


def explore(runner: Runner, origin: Origin, reach: Reach, block_steps: int) -> list[Station]:
    """Climb into both tails from a typical state, or descend from the model's extreme one."""
    runner.expected_blocks = 50 * ROUNDS
    draws = [runner.draw(DRAWS_PER_BLOCK) for _ in range(DRAW_BLOCKS)]
    terrain = Terrain.around(np.concatenate([block.values for block in draws]), reach)
    typical = min(draws, key=lambda block: abs(block.value - terrain.median))
    extreme = runner.draw(1, origin)
    stations: list[Station] = []
    for direction in (UP, DOWN):
        start, tilt, side = typical, 0.0, []
        if direction * (extreme.value - terrain.median) > 4 * terrain.spread(direction):
            for station in _travel(runner, terrain, extreme, 0.0, -direction, block_steps):
                side.append(station)
                if station.bias.holds(terrain.median):
                    break
            start, tilt = side[0].block, side[0].bias.tilt
        for station in _travel(runner, terrain, start, tilt, direction, block_steps):
            side.append(station)
            if _far_enough(side, terrain, direction):
                break
        stations += side
    return stations


def flatter(bias: Bias, values: Floats, gain: float) -> Bias:
    """A damped Newton step towards the tilt that puts the mean in the window's middle."""
    offset = bias.centre - float(values.mean())
    return bias._replace(tilt=bias.tilt + gain * 12 * offset / bias.width**2)


def _travel(
    runner: Runner, terrain: Terrain, block: Block, tilt: float, direction: int, steps: int
) -> Iterator[Station]:
    best, idle = direction * block.value, []
    for _ in range(MOST_STATIONS):
        half, reach = terrain.width(block.value, tilt) / 2, terrain.reach
        margin = 0.5 * reach.integer
        low = max(block.value - half, reach.bound(DOWN) - margin)
        high = min(block.value + half, reach.bound(UP) + margin)
        bias, blocks, tilts = Bias(tilt, min(low, block.value), max(high, block.value)), [], []
        for _ in range(ROUNDS):
            block = runner.advance(block, bias, steps, every=max(steps // 2, 1))
            bias = flatter(bias, block.values, gain=0.5)
            blocks.append(block)
            tilts.append(bias.tilt)
        tilt = float(np.mean(tilts[ROUNDS // 2 :]))
        idle.append(Station(bias._replace(tilt=tilt), block))
        block = max(blocks, key=lambda visited: direction * visited.value)
        if direction * block.value > best + half / 10:
            yield from idle
            best, idle = direction * block.value, []
        elif len(idle) == PATIENCE:
            break
    # The others only pushed against the end of the support, with ever more tilt.
    yield from idle[:1]


def _far_enough(stations: list[Station], terrain: Terrain, direction: int) -> bool:
    if terrain.share_of_way(stations[-1].block.value, direction) > 0.97:
        return True
    biases = sorted((station.bias for station in stations), key=lambda b: direction * b.centre)
    centres, tilts = np.array([(bias.centre, bias.tilt) for bias in biases]).T
    # With a margin, since the ladder takes the depth from both pilots' slopes.
    return bool(terrain.depth(centres, tilts, direction)[-1] > 1.15 * terrain.reach.nats(direction))
