"""The distributions that a config asks for: each one's model, and the work that it gets."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import product
from pathlib import Path
from typing import Any

from netres.errors import NetresError
from netres.graphs.ensembles import ENSEMBLES
from netres.pipeline import costs
from netres.pipeline.config import Config, preset_config
from netres.rare.schedule import Schedule, schedule_for, schedule_of
from netres.studies.settings import OwnModel, OwnNetwork, point_name, points_of
from netres.transport.paper import EITHER_END, PAPER_ENSEMBLES, stands_for
from netres.transport.settings import MOST_NODES, sampling_at

DECADES_PAST_A_NETWORK = 4
"""So that what lies beyond the ladder adds next to nothing to the network's tail probability."""
SHORT_LADDER = 5
"""The variances of a tail's rungs add up. So in a paper's ladder of more rungs than this, each
wants more samples in proportion, and the tail ends with the same error."""


@dataclass(frozen=True)
class Study:
    model: str
    """The wildcard: an ensemble of the paper, network_NAME, or model_NAME with any point."""
    size: int
    name: str
    """Of its diagnostics and its saved distribution."""
    build: str
    """The function that makes its `Model`, from the `arguments`."""
    arguments: Mapping[str, Any]
    files: Sequence[str]
    """What else the model is made of, as `Step.reads` lists it."""
    uses: Sequence[str]
    schedule: Schedule
    speed: costs.Speed
    seeds: Sequence[int]
    target_error: float | None = None
    point: Mapping[str, Any] = field(default_factory=dict)
    """The values of the parameters that a sweep varies."""
    is_glued: bool = True
    """Otherwise only its draws are used."""

    @property
    def family(self) -> str:
        """The name that all points of a sweep share."""
        return self.model.partition(".")[0]

    @property
    def recipe(self) -> dict[str, Any]:
        return {"build": self.build, "arguments": self.arguments}

    @property
    def reads(self) -> list[str]:
        return [f"code:{self.build}", *self.files]


def studies_of(config: Config) -> dict[tuple[str, int], Study]:
    """By model and size."""
    studies = list(_paper_studies(config))
    studies += [_network_study(config, *named) for named in config.networks.items()]
    studies += [study for named in config.models.items() for study in _own_studies(config, *named)]
    return {(study.model, study.size): study for study in studies}


def ensemble_code(name: str) -> str:
    return f"code:{ENSEMBLES[name].__module__}:{ENSEMBLES[name].__name__}"


def _engine(config: Config) -> dict[str, str]:
    moves = "paper" if config.engine == "igraph" else config.moves
    return {"engine": config.engine, "moves": moves}


def _paper_studies(config: Config) -> Iterator[Study]:
    typical, larger = config.transport.typical, config.transport.rates.larger
    for ensemble in PAPER_ENSEMBLES:
        glued = {*config.sizes, *(larger.sizes if ensemble in larger.ensembles else ())}
        for size in sorted({*glued, *typical.sizes}):
            schedule = _whole_schedule(config, size)
            if size not in config.sizes:
                schedule = _fragile_schedule(config, size, larger.rungs, larger.depth)
            yield replace(_paper_study(config, ensemble, size, schedule), is_glued=size in glued)
    size = config.sizes[-1]
    rungs = sampling_at(size, config.sampling).upper_rungs
    yield _paper_study(config, EITHER_END, size, _fragile_schedule(config, size, rungs, None))


def _whole_schedule(config: Config, size: int) -> Schedule:
    schedule = schedule_of(sampling_at(size, config.sampling), size, whole_upper_tail=True)
    more = {side: max(rungs / SHORT_LADDER, 1) for side, rungs in schedule.rungs.items()}
    return replace(schedule, more_samples=more)


def _fragile_schedule(config: Config, size: int, rungs: int, depth: float | None) -> Schedule:
    """For a rate function or a control, which need one tail only, and less precision."""
    changes = {"draws": config.transport.typical.draws, "upper_rungs": rungs, "lower_rungs": 0}
    schedule = schedule_of(sampling_at(size, config.sampling).model_copy(update=changes), size)
    return replace(schedule, depths={"upper": depth, "lower": 0})


def _paper_study(config: Config, ensemble: str, size: int, schedule: Schedule) -> Study:
    parameters = config.ensembles[stands_for(ensemble)]
    return Study(
        ensemble,
        size,
        f"{ensemble}-{size}",
        "netres.transport.model:paper_model",
        {"ensemble": ensemble, "size": size, "parameters": parameters, **_engine(config)},
        [ensemble_code(ensemble)],
        ["engine", "moves", f"ensembles.{stands_for(ensemble)}"],
        schedule,
        costs.backup_speed(size, config.engine, ensemble),
        [config.seed],
    )


def _network_study(config: Config, name: str, network: OwnNetwork) -> Study:
    size, model = _size_of(network), f"network_{name}"
    update = {"upper_rungs": network.rungs, "lower_rungs": network.rungs}
    sampling = sampling_at(size, config.sampling).model_copy(
        update={**update, "depth": DECADES_PAST_A_NETWORK}
    )
    schedule = schedule_of(sampling, size)
    if network.model:
        rungs = update if "rungs" in network.model_dump(exclude_defaults=True) else {}
        given = {**_sampling_given(config), **rungs, "depth": DECADES_PAST_A_NETWORK}
        schedule = schedule_for(DECADES_PAST_A_NETWORK, size, given, anchored=True)
    return Study(
        model,
        size,
        model,
        "netres.studies.files:null_model",
        {
            "name": model,
            "network": str(network.file),
            "options": network.options,
            "file": network.model and str(network.model),
            **_engine(config),
        },
        [f"file:{network.file}", *_model_files(network.model, network.inputs)],
        [
            "engine",
            *(f"networks.{name}.{key}" for key in network.model_dump(exclude_defaults=True)),
        ],
        network.applied_to(schedule, size),
        costs.null_speed(size, "igraph" if network.model else config.engine),
        network.seeds_from(config.seed),
        network.target_error,
    )


def _size_of(network: OwnNetwork) -> int:
    """Read now, so that a file that cannot be used stops the run before any job."""
    from netres.networks import read_network  # slow to import, and seldom needed

    try:
        graph = read_network(network.file, **network.options).graph
    except NetresError as error:
        advice = f" (in the config: {', '.join(network.options)})"
        raise NetresError(f"{error}{advice if ' --' in str(error) else ''}") from None
    if graph.vcount() > MOST_NODES:
        raise NetresError(f"{network.file} has {graph.vcount()} nodes; the limit is {MOST_NODES}")
    return int(graph.vcount())


def _own_studies(config: Config, name: str, own: OwnModel) -> Iterator[Study]:
    changes = own.model_dump(include={"depth", "upper_rungs", "lower_rungs"}, exclude_none=True)
    given, step = {**_sampling_given(config), **changes}, own.step_microseconds / 1e6
    files = [*_model_files(own.file, own.inputs), *map(ensemble_code, filter(None, [own.ensemble]))]
    for point, size in product(points_of(own.sweep), own.sizes):
        model = f"model_{name}{point_name(point)}"
        arguments = {
            "name": f"{model}-{size}",
            "size": size,
            "file": own.file and str(own.file),
            "ensemble": own.ensemble,
            "parameters": config.parameters_of(name, own.parameters | point),
        }
        speed = costs.Speed(size, step, draw_seconds=5 * step)
        if own.ensemble and not own.file:
            speed = costs.backup_speed(size, config.engine, own.ensemble)
        yield Study(
            model,
            size,
            f"{model}-{size}",
            "netres.studies.files:own_model",
            {**arguments, **_engine(config)},
            files,
            ["engine", "moves"]
            + [
                f"models.{name}.{key}"
                for key in ("file", "target_error", "most_effort", *changes)
                if key in own.model_dump(exclude_defaults=True)
            ],
            own.applied_to(schedule_for(given["depth"], size, given), size),
            speed,
            own.seeds_from(config.seed),
            own.target_error,
            point,
        )


def _model_files(file: Path | None, inputs: Sequence[Path]) -> list[str]:
    from netres.studies.own_modules import own_modules  # slow to import, and seldom needed

    return [f"file:{path}" for path in ([file, *own_modules(file), *inputs] if file else [])]


def _sampling_given(config: Config) -> dict[str, Any]:
    """A preset's lengths and rungs suit the paper's model, so others take only the changes."""
    usual = preset_config(config.preset).sampling.model_dump()
    return {
        key: value
        for key, value in config.sampling.model_dump().items()
        if key in ("draws", "wanted_samples", "depth") or value != usual[key]
    }
