"""All stages in one call, in memory. The workflow's rules run the same stages as jobs."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from joblib import Parallel, delayed
from tqdm.auto import tqdm

from netres.common.checkpoint import Checkpoint
from netres.rare import stages
from netres.rare.allocation import allocate
from netres.rare.glued import Glued
from netres.rare.model import Model
from netres.rare.rung import Budget, Pace
from netres.rare.schedule import Schedule
from netres.rare.spacing import SIDES
from netres.rare.target import ROUNDS, allotted
from netres.storage import Stored


def sample_model(
    model: Model, schedule: Schedule, seed: int, cores: int = 1, progress: bool = False
) -> Stored:
    """The glued distribution. The number of cores changes no number in it."""
    places = [(side, index) for side, count in schedule.rungs.items() for index in range(count)]
    jobs = len(schedule.draws) + schedule.checked + len(stages.STARTS) + len(schedule.end_rungs)
    with (
        tqdm(total=jobs + len(places), unit="job", disable=not progress) as bar,
        Parallel(cores, return_as="generator", batch_size=1, max_nbytes=None) as parallel,
        TemporaryDirectory() if schedule.target else nullcontext() as scratch,
    ):

        def run(name: str, calls: Sequence[Callable[[], Stored]]) -> list[Stored]:
            bar.set_description(name)
            results = []
            for result in parallel(delayed(call)() for call in calls):
                results.append(result)
                bar.update()
            return results

        draw = partial(stages.draws, model, seed)
        first = run(
            "draws",
            [partial(stages.check, model, seed)] * schedule.checked
            + [partial(draw, part, count) for part, count in enumerate(schedule.draws)],
        )
        checks, draws = first[: schedule.checked], first[schedule.checked :]
        walk = partial(
            stages.pilot,
            model,
            seed,
            depths=schedule.depths,
            block=schedule.pilot_block,
            checks=checks if schedule.elastic_pilots else [],
        )
        pilots = run("pilots", [partial(walk, origin) for origin in stages.STARTS])
        ladder = stages.ladder(draws, pilots, schedule.rungs, schedule.at_most, checks)

        places = [place for place in places if place[1] < len(ladder.header[place[0]]["rungs"])]
        bar.total = jobs + len(places)

        def lengths(
            allocation: Stored | None, *place: Any
        ) -> tuple[Pace, Budget, Checkpoint | None]:
            """Rungs that may have to go on later keep a checkpoint until this call ends."""
            kept = Checkpoint(Path(scratch, f"{place}.npz")) if scratch else None
            return schedule.pace, allotted(schedule.budget, allocation, *place), kept

        def climb(allocation: Stored | None) -> dict[str, list[Stored]]:
            rung = partial(stages.rung, model, seed, ladder, pilots)
            calls = [partial(rung, *place, *lengths(allocation, *place)) for place in places]
            finished = list(zip(places, run("rungs", calls), strict=True))
            return {side: [rung for at, rung in finished if at[0] == side] for side in SIDES}

        def finish(allocation: Stored | None) -> list[Stored]:
            end = partial(stages.end_rung, model, seed, draws, ladder)
            sides = schedule.end_rungs
            return run(
                "end rungs", [partial(end, rungs[s], s, *lengths(allocation, s)) for s in sides]
            )

        rungs = climb(None)
        glued = first_pass = stages.glue(draws, ladder, rungs, finish(None))
        if schedule.target:
            bar.total += ROUNDS * (len(places) + len(schedule.end_rungs))
            for _ in range(ROUNDS):
                allocation = allocate(Glued(glued), schedule.target, Glued(first_pass))
                glued = stages.glue(draws, ladder, climb(allocation), finish(allocation))
    return glued
