"""All stages in one call. The workflow's rules run the same stages as jobs."""

import os
import threading
import time
from collections.abc import Mapping, Sequence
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
from netres.rare.effort.target import ROUNDS
from netres.rare.exploring.spacing import SIDES
from netres.rare.model import Model
from netres.rare.results.glued import Glued
from netres.rare.saved_jobs import Job
from netres.storage import Stored

Place = tuple[str, int | None]
"""A rung's tail and its index there, which is None for the end rung."""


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
    jobs = len(schedule.draws) + schedule.checked + len(stages.STARTS) + len(schedule.end_rungs)
    workers = {"backend": "loky", "initializer": _end_with, "initargs": (os.getpid(),)}
    with (
        tqdm(total=jobs + sum(schedule.rungs.values()), unit="job", disable=not progress) as bar,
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
            steps=schedule.pilot_steps,
            checks=checks,
        )
        pilots = run("pilots", [Job(partial(walk, at), f"pilot-{at}") for at in stages.STARTS])
        ladder = stages.ladder(usual_draws, pilots, schedule.rungs, schedule.at_most)

        places: list[Place] = [
            (side, index) for side in SIDES for index in range(len(ladder.header[side]["rungs"]))
        ]
        ends: list[Place] = [(side, None) for side in schedule.end_rungs]
        bar.total = bar.n + len(places) + len(ends)
        budget = asdict(schedule.budget)
        first_pass: dict[Place, Stored] = {}

        def job(side: str, index: int | None, allotted: int) -> Job:
            if index is None:
                own = [first_pass[place] for place in places if place[0] == side]
                stage = partial(stages.end_rung, model, seed, usual_draws, ladder, own, side)
                # Its search follows from the first rungs, and so from their budget.
                name = f"end-{side}-{digest(budget)}"
            else:
                stage = partial(stages.rung, model, seed, ladder, pilots, side, index)
                name = f"rung-{side}{index}"
            stage = partial(stage, schedule.pace, schedule.budget, allotted)
            return Job(stage, name, digest(budget, allotted))

        def climb(name: str, steps: Mapping[Place, int]) -> dict[Place, Stored]:
            calls = [job(*place, allotted) for place, allotted in steps.items()]
            return dict(zip(steps, run(name, calls), strict=True))

        def glue(done: Mapping[Place, Stored]) -> Stored:
            rungs = {side: [done[at] for at in places if at[0] == side] for side in SIDES}
            return stages.glue(draws, ladder, rungs, [done[at] for at in ends])

        first_pass |= climb("rungs", dict.fromkeys(places, 0))
        first_pass |= climb("end rungs", dict.fromkeys(ends, 0))
        latest = dict(first_pass)
        glued = first_curve = glue(latest)
        for _ in range(ROUNDS if schedule.target else 0):
            assert schedule.target
            allocation = allocate(Glued(glued), schedule.target, Glued(first_curve))
            steps = {at: n for at in latest if (n := stages.allotted_to(allocation, *at))}
            bar.total += len(steps)
            latest |= climb("longer rungs", steps)
            glued = glue(latest)
    return glued


def _end_with(parent: int) -> None:
    """End this worker when its parent has gone, which a signal may bring about with no clean-up."""

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(0.2)
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
