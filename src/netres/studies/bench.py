"""`netres.sample` against the loop that a user would write: Wang–Landau sampling on igraph.

The loop gets the paper's move, the range of values that netres has found, and as much time as
netres has taken. Speed is the inverse of variance × core-seconds.
"""

import math
import time
from collections import Counter
from collections.abc import Callable, Iterator

import igraph as ig
import numpy as np
import pandas as pd
from numpy.random import Generator

from netres.common.benchmark import Timing
from netres.graphs.ensembles import Ensemble, named_ensemble
from netres.studies.sample import sample

SEEDS = 12
"""A ratio of variances is then known to about a third."""
ERROR = 0.1
"""Times are given for this root-mean-square error of the curve, in decades."""
STEPS_BETWEEN_LOOKS = 1000


def wang_landau(
    ensemble: Ensemble,
    observe: Callable[[ig.Graph], float],
    lowest: float,
    highest: float,
    seconds: float,
    rng: Generator,
) -> "pd.Series[float]":
    """Return log10 P of each value that `observe` takes from `lowest` to `highest` in `seconds`.

    Each step adds a penalty to the log probability of the present value. The penalty is halved
    whenever all values have been visited, until it meets 1/t, which it then follows. That is the
    form of Belardinelli and Pereyra, whose error goes on falling where the original's stalls.
    """
    graph = ensemble.draw(rng)
    while not lowest <= (value := observe(graph)) <= highest:
        graph = ensemble.draw(rng)
    logs, visits = {value: 0.0}, Counter[float]()
    penalty, steps, deadline = 1.0, 0, time.process_time() + seconds
    while time.process_time() < deadline:
        for allowance in rng.exponential(size=STEPS_BETWEEN_LOOKS).tolist():
            moved = ensemble.move(graph, rng)
            if moved not in (None, graph) and lowest <= (new := observe(moved)) <= highest:
                if new not in logs:
                    logs[new], penalty = min(logs.values()), max(penalty, 0.01)
                if logs[new] - logs[value] <= allowance:
                    graph, value = moved, new
            logs[value] += penalty
            visits[value] += 1
        steps += STEPS_BETWEEN_LOOKS
        if len(visits) == len(logs):
            penalty /= 2
            visits.clear()
        is_late = penalty <= len(logs) / (steps - STEPS_BETWEEN_LOOKS or 1)
        penalty = min(len(logs) / steps, 1) if is_late else penalty
    curve = pd.Series(logs).sort_index()
    return (curve - float(np.logaddexp.reduce(curve.to_numpy()))) / math.log(10)


def _largest_component(graph: ig.Graph) -> int:
    return int(max(graph.components().sizes()))


def timings() -> Iterator[Timing]:
    """Time both on the README's example, with the variance between seeds as their error."""
    parameters = {"mean_degree": 0.5}
    ensemble = named_ensemble("erdos_renyi", 50, parameters)
    ours, theirs, seconds = [], [], 0.0
    for seed in range(1, SEEDS + 1):
        start = time.process_time()
        result = sample(
            _largest_component,
            integer=True,
            depth=15,
            ensemble="erdos_renyi",
            size=50,
            parameters=parameters,
            seed=seed,
            progress=False,
        )
        seconds += (taken := time.process_time() - start) / SEEDS
        ours.append(curve := result.table.set_index("value")["log10_probability"])
        (lowest, highest), rng = curve.index[[0, -1]], np.random.default_rng(seed)
        theirs.append(wang_landau(ensemble, _largest_component, lowest, highest, taken, rng))
    both = pd.concat([*ours, *theirs], axis=1).dropna().to_numpy()
    variances = (half.var(axis=1, ddof=1).mean() for half in np.hsplit(both, 2))
    yield Timing(
        f"the largest component to {ERROR} decades, against Wang–Landau",
        *(float(variance) / ERROR**2 * seconds for variance in variances),
    )
