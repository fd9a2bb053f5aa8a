"""All stages in one call. The workflow's rules run the same stages as jobs."""

import os
import threading
import time
from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import asdict
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from joblib import Parallel, delayed
from tqdm import tqdm

from netres.common.sources import digest
from netres.rare import stages
from netres.rare.effort.allocation import allocate
from netres.rare.effort.schedule import Schedule
from netres.rare.effort.target import ROUNDS, allotted
from netres.rare.exploring.spacing import SIDES
from netres.rare.model import Model
from netres.rare.results.glued import Glued
from netres.rare.saved_jobs import Job
from netres.storage import Stored


def sample_model(
    model: Model,
    schedule: Schedule,
    seed: int,
    cores: int = 1,
    progress: bool = False,
    folder: Path | None = None,
) -> Stored:
    """Return the glued distribution of `model`, from the work in `schedule` and the master `seed`.

    `cores` processes share the jobs, and `progress` shows a bar. If a `folder` is given, which must
    be this model's alone, jobs are saved there and taken up again. None of them changes a number.
    """
    places = [(side, index) for side, count in schedule.rungs.items() for index in range(count)]
    jobs = len(schedule.draws) + schedule.checked + len(stages.STARTS) + len(schedule.end_rungs)
    workers = {"backend": "loky", "initializer": _end_with, "initargs": (os.getpid(),)}
    with (
        tqdm(total=jobs + len(places), unit="job", disable=not progress) as bar,
        Parallel(
            cores, return_as="generator", batch_size=1, max_nbytes=None, **workers
        ) as parallel,
        # Rungs that may have to go on for a target error need their checkpoints in any case.
        TemporaryDirectory() if schedule.target and not folder else nullcontext(folder) as home,
    ):
        own_folder = Path(home, f"seed{seed}-{digest(schedule.before_lengths)}") if home else None

        def run(name: str, calls: Sequence[Job]) -> list[Stored]:
            bar.set_description(name)
            results = []
            for result in parallel(delayed(call.run)(own_folder) for call in calls):
                results.append(result)
                bar.update()
            return results

        first = run(
            "draws",
            [Job(partial(stages.check, model, seed), "check")] * schedule.checked
            + [
                Job(partial(stages.draws, model, seed, part, count), f"draws{part}-{count}")
                for part, count in enumerate(schedule.draws)
            ],
        )
        checks, draws = first[: schedule.checked], first[schedule.checked :]
        usual_draws = draws[: len(schedule.usual_draws)]
        walk = partial(
            stages.pilot,
            model,
            seed,
            depths=schedule.depths,
            block=schedule.pilot_block,
            checks=checks if schedule.elastic_pilots else [],
        )
        pilots = run("pilots", [Job(partial(walk, at), f"pilot-{at}") for at in stages.STARTS])
        ladder = stages.ladder(usual_draws, pilots, schedule.rungs, schedule.at_most, checks)

        places = [place for place in places if place[1] < len(ladder.header[place[0]]["rungs"])]
        bar.total = jobs + len(places)

        def climb(allocation: Stored | None) -> dict[str, list[Stored]]:
            calls = []
            for side, index in places:
                budget = allotted(schedule.budget_in(side), allocation, side, index)
                rung = partial(stages.rung, model, seed, ladder, pilots, side, index)
                name, length = f"rung-{side}{index}", digest(asdict(budget))
                calls.append(Job(partial(rung, schedule.pace, budget), name, length))
            finished = list(zip(places, run("rungs", calls), strict=True))
            return {side: [rung for at, rung in finished if at[0] == side] for side in SIDES}

        def finish(allocation: Stored | None) -> list[Stored]:
            calls = []
            for side in schedule.end_rungs:
                budget = allotted(schedule.budget, allocation, side)
                end = partial(stages.end_rung, model, seed, usual_draws, ladder, rungs[side], side)
                # Its search follows from the first rungs, and so from their budget.
                name = f"end-{side}-{digest(asdict(schedule.budget_in(side)))}"
                calls.append(Job(partial(end, schedule.pace, budget), name, digest(asdict(budget))))
            return run("end rungs", calls)

        rungs = climb(None)
        glued = first_pass = stages.glue(draws, ladder, rungs, finish(None))
        if schedule.target:
            bar.total += ROUNDS * (len(places) + len(schedule.end_rungs))
            for _ in range(ROUNDS):
                allocation = allocate(Glued(glued), schedule.target, Glued(first_pass))
                glued = stages.glue(draws, ladder, climb(allocation), finish(allocation))
    return glued


def _end_with(parent: int) -> None:
    """End this worker when its parent has gone, which a signal may bring about with no clean-up."""

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(0.2)
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
