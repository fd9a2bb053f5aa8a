"""All five stages in one call, in memory. The workflow's rules run the same stages as jobs."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from joblib import Parallel, delayed
from tqdm.auto import tqdm

from netres.common.checkpoint import Checkpoint
from netres.rare import stages
from netres.rare.allocation import allocate
from netres.rare.glued import Glued
from netres.rare.model import Model
from netres.rare.rung import Budget
from netres.rare.schedule import Schedule
from netres.rare.target import ROUNDS, allotted
from netres.storage import Stored


def sample_model(
    model: Model, schedule: Schedule, seed: int, cores: int = 1, progress: bool = False
) -> Stored:
    """The glued distribution. The number of cores changes no number in it."""
    places = [(side, index) for side, count in schedule.rungs.items() for index in range(count)]
    with (
        tqdm(total=0, unit="job", disable=not progress) as bar,
        Parallel(cores, return_as="generator", batch_size=1, max_nbytes=None) as parallel,
        TemporaryDirectory() if schedule.target else nullcontext() as scratch,
    ):

        def run(stage: str, calls: Sequence[Callable[[], Stored]]) -> list[Stored]:
            bar.set_description(f"seed {seed}, {stage}", refresh=False)
            bar.reset(len(calls))
            results = []
            for result in parallel(delayed(call)() for call in calls):
                results.append(result)
                bar.update()
            return results

        def climb(stage: str, budgets: Sequence[Budget]) -> Stored:
            calls = []
            for (side, index), budget in zip(places, budgets, strict=True):
                # Rungs that may have to go on later keep a checkpoint until this call ends.
                kept = Checkpoint(Path(scratch, f"{side}{index}.npz")) if scratch else None
                place = (ladder, [below, above], side, index, schedule.pace, budget, kept)
                calls.append(partial(stages.rung, model, seed, *place))
            rungs: dict[str, list[Stored]] = {side: [] for side in schedule.rungs}
            for (side, _), rung in zip(places, run(stage, calls), strict=True):
                rungs[side].append(rung)
            return stages.glue(draws, ladder, rungs)

        draw = partial(stages.draws, model, seed)
        walk = partial(stages.pilot, model, seed, depths=schedule.depths)
        *draws, below, above = run(
            "draws and pilots",
            [partial(draw, part, count) for part, count in enumerate(schedule.draws)]
            + [partial(walk, origin, block=schedule.pilot_block) for origin in stages.STARTS],
        )
        ladder = stages.ladder(draws, [below, above], schedule.rungs)
        first = glued = climb("rungs", [schedule.budget] * len(places))
        if schedule.target:
            for _ in range(ROUNDS):
                allocation = allocate(Glued(glued), schedule.target, Glued(first))
                budgets = [allotted(schedule.budget, allocation, *place) for place in places]
                glued = climb("longer rungs", budgets)
    return glued
