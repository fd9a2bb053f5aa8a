"""The stages of the method. Each takes the stored results of earlier ones, and gives its own.

The random numbers of a stage come from the master seed, the model's name, and the stage's own part,
origin or rung. So it does not matter where, when or in which order they run.
"""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from functools import partial

import numpy as np

from netres.common.arrays import Floats
from netres.common.checkpoint import Checkpoint, log
from netres.common.seeds import generator
from netres.rare.chain import Bias, Origin
from netres.rare.effort.lengths import Budget, Pace, lengths_of, station_steps
from netres.rare.exploring.check import relaxation_steps
from netres.rare.exploring.ladder import build_ladder, has_a_core
from netres.rare.exploring.pilot import explore
from netres.rare.exploring.planted import Planted, plant_all
from netres.rare.exploring.spacing import SIDES, TailLimits, WindowSpacing
from netres.rare.flat_histogram.end_rung import End, run_end_rung
from netres.rare.gluing.distribution import Distribution
from netres.rare.gluing.evidence import without_contradicted, without_doubted
from netres.rare.model import Model, Observable
from netres.rare.results.summary import summarise
from netres.rare.rungs.examples import Example, Extremes, pack_examples, unpack_examples
from netres.rare.rungs.rung import Rung, run_rung
from netres.rare.rungs.stored import (
    pack_rung,
    pack_stations,
    pack_trials,
    unpack_rung,
    unpack_stations,
    unpack_trials,
)
from netres.rare.runner import Block, Runner
from netres.storage import Stored

STARTS: dict[str, Origin] = {"below": "typical", "above": "extreme"}
"""Each pilot's name, and the state that it starts from."""
DRAWS_PER_BLOCK = 10
"""A checkpoint can follow each block, and a draw of a large network may take a second."""
DRAWN_EXAMPLES = 32
"""The draws keep as many states as a rung does."""


def draws(
    model: Model, seed: int, part: int, count: int, checkpoint: Checkpoint | None = None
) -> Stored:
    """Simple sampling, which gives the bulk of the distribution and its normalisation."""
    runner = _runner(model, seed, "draws", f"part{part}", checkpoint)
    runner.expected_blocks = count // DRAWS_PER_BLOCK
    records, extremes, left_out = [], Extremes(), 0
    kept: list[Block] = []
    for start in range(0, count, DRAWS_PER_BLOCK):
        block = runner.draw(min(DRAWS_PER_BLOCK, count - start))
        records.append(block.records)
        extremes.offer(block)
        left_out += int(sum(block.notes))
        if part == 0 and len(kept) < DRAWN_EXAMPLES:
            kept.append(block)
    examples = list(map(Example.at_end_of, kept))
    examples += extremes.examples(runner, partial(runner.starts, "typical"), every=1)
    return Stored(
        {"left_out": left_out if runner.is_guided else None},
        {"records": np.vstack(records), **pack_examples(examples)},
    )


def check(model: Model, seed: int, checkpoint: Checkpoint | None = None) -> Stored:
    """Test the move against the draws, and measure its relaxation, which sets the lengths."""
    runner = _runner(model, seed, "check", "move", checkpoint)
    steps = relaxation_steps(runner, model.size, model.observable.columns, model.is_move_proven)
    return Stored({"relaxation_steps": steps}, {})


def pilot(
    model: Model,
    seed: int,
    origin: str,
    depths: Mapping[str, float | None],
    steps: int | None,
    checks: Sequence[Stored] = (),
    checkpoint: Checkpoint | None = None,
) -> Stored:
    """Walk one umbrella window through both tails, to learn roughly how steep they are."""
    observable = model.observable
    limits = TailLimits(
        observable.lowest,
        observable.highest,
        depths["lower"],
        depths["upper"],
        observable.anchor,
        observable.integer,
        observable.guided,
    )
    runner = _runner(model, seed, "pilot", origin, checkpoint)
    planted = plant_all(runner, limits, model.size) if origin == "above" else Planted()
    relaxation = max((check.header["relaxation_steps"] for check in checks), default=0)
    steps = station_steps(steps, model.size, relaxation)
    stations = explore(runner, STARTS[origin], limits, steps, planted.farthest)
    arrays, header = pack_stations(stations)
    arrays |= pack_trials(planted.trials)
    about = {
        "name": model.name,
        "size": model.size,
        "seed": seed,
        "parameters": model.parameters,
        "observable": asdict(observable),
        "fingerprint": fingerprint(model) if model.is_anonymous else None,
    }
    header |= {"limits": asdict(limits), "about": about, "relaxation_steps": relaxation}
    return Stored(header, arrays)


def ladder(
    draws: Sequence[Stored],
    pilots: Sequence[Stored],
    rungs: Mapping[str, int],
    at_most: Sequence[str] = (),
) -> Stored:
    """Choose the window and the first temperature of so many rungs in each tail, or `at_most`."""
    stations = [station for pilot in pilots for station in unpack_stations(pilot)]
    typical = _typical(draws)
    spacing = WindowSpacing.around(typical[:, 0], TailLimits(**pilots[0].header["limits"]))
    ladders = {
        side: asdict(build_ladder(stations, spacing, direction, rungs[side], side in at_most))
        for side, direction in SIDES.items()
    }
    core = Observable(**pilots[0].header["about"]["observable"]).core_column
    for own in ladders.values():
        own["cores"] = [has_a_core(rung, stations, typical, core) for rung in own["rungs"]]
    shared = {key: pilots[0].header[key] for key in ("about", "limits", "relaxation_steps")}
    planted = pack_trials([trials for pilot in pilots for trials in unpack_trials(pilot)])
    return Stored({**shared, **ladders}, planted)


def rung(
    model: Model,
    seed: int,
    ladder: Stored,
    pilots: Sequence[Stored],
    side: str,
    index: int,
    pace: Pace,
    budget: Budget,
    allotted: int = 0,
    checkpoint: Checkpoint | None = None,
) -> Stored:
    """Run two chains, one from each pilot, at one temperature inside one umbrella window.

    They take at least the steps that a target error has `allotted` to them.
    """
    if index >= len(ladder.header[side]["rungs"]):
        return Stored({}, {})  # the ladder needs fewer rungs than the depth allowed for
    bias, pivot, has_core = (ladder.header[side][k][index] for k in ("rungs", "pivots", "cores"))
    lengths = lengths_of(pace, budget, ladder.header["relaxation_steps"], has_core, allotted)
    runner = _runner(model, seed, "rung", f"{side}{index}", checkpoint)
    result = run_rung(runner, Bias(*bias), pivot, list(map(unpack_stations, pilots)), lengths)
    if result.problem:
        cure = "sampling.budget, to go on from here" if result.steps else "sampling.pilot_steps"
        log.info("not converged: %s. Raise %s.", result.problem, cure)
    arrays, header = pack_rung(result)
    return Stored(header, arrays)


def end_rung(
    model: Model,
    seed: int,
    draws: Sequence[Stored],
    ladder: Stored,
    rungs: Sequence[Stored],
    side: str,
    pace: Pace,
    budget: Budget,
    allotted: int = 0,
    checkpoint: Checkpoint | None = None,
) -> Stored:
    """Take a tail on from its `rungs` to its bound or its depth, if they have stopped short."""
    if not model.observable.guided:
        return Stored({"side": side, "search": {"is_guided": False}}, {})
    direction, own = SIDES[side], _that_ran(rungs)
    end = run_end_rung(
        _runner(model, seed, "end rung", side, checkpoint),
        Distribution.tested(_typical(draws), {direction: own, -direction: []}),
        own,
        _drawn_examples(draws),
        unpack_trials(ladder),
        model.observable,
        TailLimits(**ladder.header["limits"]),
        direction,
        lengths_of(pace, budget, ladder.header["relaxation_steps"], allotted=allotted),
    )
    arrays, header = pack_rung(end.rung) if end.rung else ({}, {})
    searched = {key: value for key, value in vars(end).items() if key != "rung"}
    return Stored({**header, "side": side, "search": searched}, arrays)


def glue(
    draws: Sequence[Stored],
    ladder: Stored,
    rungs: Mapping[str, Sequence[Stored]],
    end_rungs: Sequence[Stored] = (),
) -> Stored:
    """Join the draws and the converged rungs into one normalised distribution, with its errors."""
    ladders = {SIDES[side]: _that_ran(rungs[side]) for side in SIDES}
    ends = {
        SIDES[end.header["side"]]: End(
            unpack_rung(end) if end.arrays else None, **end.header["search"]
        )
        for end in end_rungs
    }
    planted, end_runs = unpack_trials(ladder), {side: end.rung for side, end in ends.items()}
    distribution = without_contradicted(Distribution.tested(_typical(draws), ladders), planted)
    if any(end_runs.values()):
        distribution = without_contradicted(distribution.extended(end_runs), planted)
    distribution = without_doubted(distribution, {side: end.doubt for side, end in ends.items()})
    glued = summarise(distribution, ladder.header, ladders, ends, _drawn_examples(draws))
    left_out = [part.header.get("left_out") for part in draws]
    if None not in left_out:
        glued.header["left_out"] = sum(filter(None, left_out))
    return glued


def allotted_to(allocation: Stored, side: str, index: int | None = None) -> int:
    """Return the steps that an `allocation` gives that rung, or with no `index` the end rung.

    That is 0 for a rung that stays as it is.
    """
    name = f"{side} {'end' if index is None else index + 1}"
    return int(allocation.header["steps"].get(name, 0))


def fingerprint(model: Model) -> list[str]:
    """Its values on a few fixed draws, which tell it from another model under the same label."""
    block = Runner(model.new_chain(), partial(generator, 0, "fingerprint")).draw(DRAWS_PER_BLOCK)
    return [f"{value:.5g}" for value in block.values.round(9) + 0.0]


def _typical(draws: Sequence[Stored]) -> Floats:
    return np.vstack([part.arrays["records"] for part in draws])


def _drawn_examples(draws: Sequence[Stored]) -> list[Example]:
    return [example for part in draws for example in unpack_examples(part.arrays)]


def _that_ran(rungs: Sequence[Stored]) -> list[Rung]:
    return [unpack_rung(rung) for rung in rungs if rung.arrays]


def _runner(model: Model, seed: int, stage: str, own: str, checkpoint: Checkpoint | None) -> Runner:
    stream = partial(generator, seed, stage, f"{model.name}-{own}")
    return Runner(model.new_chain(), stream, checkpoint)
