"""All five stages in one call, in memory. The workflow's rules run the same stages as jobs."""

from collections.abc import Callable, Sequence
from functools import partial

from joblib import Parallel, delayed
from tqdm.auto import tqdm

from netres.rare import stages
from netres.rare.model import Model
from netres.rare.schedule import Schedule
from netres.storage import Stored


def sample_model(
    model: Model, schedule: Schedule, seed: int, cores: int = 1, progress: bool = False
) -> Stored:
    """The glued distribution. The number of cores changes no number in it."""
    jobs = len(schedule.draws) + len(stages.STARTS) + sum(schedule.rungs.values())
    with (
        tqdm(total=jobs, desc="draws and pilots", unit="job", disable=not progress) as bar,
        Parallel(cores, return_as="generator", batch_size=1, max_nbytes=None) as parallel,
    ):

        def run(calls: Sequence[Callable[[], Stored]]) -> list[Stored]:
            results = []
            for result in parallel(delayed(call)() for call in calls):
                results.append(result)
                bar.update()
            return results

        draw = partial(stages.draws, model, seed)
        walk = partial(stages.pilot, model, seed, depths=schedule.depths)
        *draws, below, above = run(
            [partial(draw, part, count) for part, count in enumerate(schedule.draws)]
            + [partial(walk, origin, block=schedule.pilot_block) for origin in stages.STARTS]
        )
        ladder = stages.ladder(draws, [below, above], schedule.rungs)

        bar.set_description("rungs")
        climb = partial(stages.rung, model, seed, ladder, [below, above])
        places = [(side, index) for side, count in schedule.rungs.items() for index in range(count)]
        finished = run([partial(climb, *place, schedule.pace, schedule.budget) for place in places])

    rungs: dict[str, list[Stored]] = {side: [] for side in schedule.rungs}
    for (side, _), rung in zip(places, finished, strict=True):
        rungs[side].append(rung)
    return stages.glue(draws, ladder, rungs)
