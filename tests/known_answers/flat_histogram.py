"""A plain flat-histogram program, which shares no code or move with netres. It writes counts.csv.

Run it as `python -m known_answers.flat_histogram` in tests/. A step changes one entry of an
adjacency matrix. Wang–Landau sweeps find weights, and independent runs under those fixed weights
give the probabilities and their errors.
"""

from pathlib import Path

import numba
import numpy as np
import pandas as pd

TABLE = Path(__file__).with_name("counts.csv")
TRIANGLES, SQUARES, WEDGES = range(3)
STUDIES = {
    # name: what is counted, N, whether it is a small world, its p, and the highest count
    "triangles_60": (TRIANGLES, 60, False, 1 / 59, 36),
    "triangles_30": (TRIANGLES, 30, False, 2 / 29, 110),
    "squares": (SQUARES, 30, False, 1 / 29, 130),
    "wedges": (WEDGES, 30, False, 2 / 29, 480),
    "small_world_triangles": (TRIANGLES, 20, True, 0.3, 36),
}
RUNS, STEPS = 8, 100_000_000


@numba.njit
def made_by(linked, a, b, counted):
    """Count the copies that a link between the unlinked nodes a and b would complete."""
    total = 0
    for x in range(len(linked)):
        if counted == WEDGES:
            total += linked[a, x] + linked[b, x]
        elif counted == TRIANGLES:
            total += linked[a, x] * linked[b, x]
        elif linked[a, x]:
            for y in range(len(linked)):
                total += linked[x, y] * linked[b, y]
    return total


@numba.njit
def flip(linked, a, b, counted):
    """Toggle that pair, and return the change of the count."""
    was = linked[a, b]
    linked[a, b] = linked[b, a] = 0
    change = made_by(linked, a, b, counted)
    linked[a, b] = linked[b, a] = 1 - was
    return -change if was else change


@numba.njit
def walk(counted, size, is_ring, chance, weights, penalty, steps, rng):
    """Return the visits to each count. Each visit lowers that count's log weight by `penalty`."""
    linked, ends = np.zeros((size, size), np.int64), np.zeros((size, 2), np.int64)
    count, visits, odds = 0, np.zeros(len(weights)), np.log(chance / (1 - chance))
    home_odds = np.log(1 + (1 - chance) * (size - 1) / chance)
    for a in range(size * is_ring):
        for hop in range(2):
            ends[a, hop] = (a + hop + 1) % size
            count += flip(linked, a, ends[a, hop], counted)
    for step in range(steps):
        a, hop = int(rng.random() * size), int(rng.random() * 2)
        b, old = (a + 1 + int(rng.random() * (size - 1))) % size, ends[a, hop]
        if not (is_ring and linked[a, b]):
            home = (a + hop + 1) % size
            gain = home_odds * ((b == home) - (old == home)) if is_ring else odds
            gain *= 1 - 2 * linked[a, b]
            new = count + (flip(linked, a, old, counted) if is_ring else 0)
            new += flip(linked, a, b, counted)
            if new < len(weights) and -rng.exponential() < gain + weights[new] - weights[count]:
                count, ends[a, hop] = new, b
            else:
                linked[a, b] = linked[b, a] = 1 - linked[a, b]
                if is_ring:
                    linked[a, old] = linked[old, a] = 1
        weights[count] -= penalty
        visits[count] += step > steps // 50
    return visits


def distribution(counted, size, is_ring, chance, highest):
    rng, weights = np.random.default_rng(0), np.zeros(highest + 1)
    for penalty in np.geomspace(1e-3, 1e-7, 9):
        walk(counted, size, is_ring, chance, weights, penalty * len(weights) / 30, STEPS // 4, rng)
    runs = [walk(counted, size, is_ring, chance, weights, 0.0, STEPS, rng) for _ in range(RUNS)]
    # The errors are those of a jackknife over the runs.
    logs = np.log([np.sum(runs, axis=0) - run for run in runs]) - weights
    logs = (logs - np.logaddexp.reduce(logs, axis=1, keepdims=True)) / np.log(10)
    errors = logs.std(axis=0) * np.sqrt(RUNS - 1)
    return pd.DataFrame({"log10_probability": logs.mean(axis=0), "log10_error": errors})


if __name__ == "__main__":
    tables = {name: distribution(*study) for name, study in STUDIES.items()}
    pd.concat(tables, names=["study", "value"]).to_csv(TABLE, float_format="%.3f")
