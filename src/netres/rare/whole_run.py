"""All stages in one call, in memory. The workflow's rules run the same stages as jobs."""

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
    places = [(side, index) for side, count in schedule.rungs.items() for index in range(count)]
    jobs = len(schedule.draws) + schedule.checked + len(stages.STARTS) + len(schedule.end_rungs)
    with (
        tqdm(total=jobs + len(places), unit="job", disable=not progress) as bar,
        Parallel(cores, return_as="generator", batch_size=1, max_nbytes=None) as parallel,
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

        lengths = (schedule.pace, schedule.budget)
        places = [place for place in places if place[1] < len(ladder.header[place[0]]["rungs"])]
        bar.total = jobs + len(places)
        climb = partial(stages.rung, model, seed, ladder, pilots)
        finished = run("rungs", [partial(climb, *place, *lengths) for place in places])
        rungs: dict[str, list[Stored]] = {side: [] for side in schedule.rungs}
        for (side, _), rung in zip(places, finished, strict=True):
            rungs[side].append(rung)

        finish = partial(stages.end_rung, model, seed, draws, ladder)
        ends = run(
            "end rungs",
            [partial(finish, rungs[side], side, *lengths) for side in schedule.end_rungs],
        )
    return stages.glue(draws, ladder, rungs, ends)
