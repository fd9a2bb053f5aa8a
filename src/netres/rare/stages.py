"""The five stages of the method. Each takes the stored results of earlier ones, and gives its own.

The random numbers of a stage come from the master seed, the model's name, and the stage's own part,
origin or rung. So it does not matter where, when or in which order they run.
"""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from functools import partial

import numpy as np

from netres.common.checkpoint import Checkpoint, log
from netres.common.seeds import generator
from netres.rare.chain import Bias, Origin
from netres.rare.distribution import Distribution
from netres.rare.examples import Example, pack_examples, unpack_examples
from netres.rare.ladder import build_ladder
from netres.rare.model import Model
from netres.rare.pilot import explore
from netres.rare.rung import Budget, Pace, run_rung
from netres.rare.runner import Block, Runner
from netres.rare.spacing import SIDES, TailLimits, WindowSpacing
from netres.rare.stored import pack_rung, pack_stations, unpack_rung, unpack_stations
from netres.rare.summary import summarise
from netres.storage import Stored

STARTS: dict[str, Origin] = {"below": "typical", "above": "extreme"}
"""Each pilot's name, and the state that it starts from."""
DRAWS_PER_BLOCK = 10
DRAWN_EXAMPLES = 32


def draws(
    model: Model, seed: int, part: int, count: int, checkpoint: Checkpoint | None = None
) -> Stored:
    """Simple sampling, which gives the bulk of the distribution and its normalisation."""
    runner = _runner(model, seed, "draws", f"part{part}", checkpoint)
    runner.expected_blocks = count // DRAWS_PER_BLOCK
    records = []
    kept: list[Block] = []
    for start in range(0, count, DRAWS_PER_BLOCK):
        block = runner.draw(min(DRAWS_PER_BLOCK, count - start))
        records.append(block.records)
        if part == 0 and len(kept) < DRAWN_EXAMPLES:
            kept.append(block)
    return Stored(
        {}, {"records": np.vstack(records), **pack_examples(map(Example.at_end_of, kept))}
    )


def pilot(
    model: Model,
    seed: int,
    origin: str,
    depths: Mapping[str, float | None],
    block: int,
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
    )
    runner = _runner(model, seed, "pilot", origin, checkpoint)
    arrays, header = pack_stations(explore(runner, STARTS[origin], limits, block))
    about = {
        "name": model.name,
        "size": model.size,
        "seed": seed,
        "parameters": model.parameters,
        "observable": asdict(observable),
    }
    return Stored({**header, "limits": asdict(limits), "about": about}, arrays)


def ladder(draws: Sequence[Stored], pilots: Sequence[Stored], rungs: Mapping[str, int]) -> Stored:
    """Choose the window and the first temperature of so many rungs in each tail."""
    stations = [station for pilot in pilots for station in unpack_stations(pilot)]
    typical = np.concatenate([part.arrays["records"][:, 0] for part in draws])
    spacing = WindowSpacing.around(typical, TailLimits(**pilots[0].header["limits"]))
    ladders = {
        side: asdict(build_ladder(stations, spacing, direction, rungs[side]))
        for side, direction in SIDES.items()
    }
    return Stored({"about": pilots[0].header["about"], **ladders}, {})


def rung(
    model: Model,
    seed: int,
    ladder: Stored,
    pilots: Sequence[Stored],
    side: str,
    index: int,
    pace: Pace,
    budget: Budget,
    checkpoint: Checkpoint | None = None,
) -> Stored:
    """Run two chains, one from each pilot, at one temperature inside one umbrella window."""
    bias = Bias(*ladder.header[side]["rungs"][index])
    runner = _runner(model, seed, "rung", f"{side}{index}", checkpoint)
    result = run_rung(runner, bias, list(map(unpack_stations, pilots)), pace, budget)
    if result.problem:
        cure = "sampling.steps, to go on from here" if result.steps else "sampling.pilot_steps"
        log.info("not converged: %s. Raise %s.", result.problem, cure)
    arrays, header = pack_rung(result)
    return Stored(header, arrays)


def glue(draws: Sequence[Stored], ladder: Stored, rungs: Mapping[str, Sequence[Stored]]) -> Stored:
    """Join the draws and the converged rungs into one normalised distribution, with its errors."""
    typical = np.vstack([part.arrays["records"] for part in draws])
    ladders = {SIDES[side]: list(map(unpack_rung, rungs[side])) for side in SIDES}
    drawn = [example for part in draws for example in unpack_examples(part.arrays)]
    return summarise(Distribution.tested(typical, ladders), ladder.header, ladders, drawn)


def _runner(model: Model, seed: int, stage: str, own: str, checkpoint: Checkpoint | None) -> Runner:
    stream = partial(generator, seed, stage, f"{model.name}-{own}")
    return Runner(model.new_chain(), stream, checkpoint)
