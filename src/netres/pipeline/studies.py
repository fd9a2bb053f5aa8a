"""The distributions that a config asks for: each one's model, and the work that it gets."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from netres.errors import NetresError
from netres.graphs.ensembles import ENSEMBLES
from netres.pipeline import costs
from netres.pipeline.config import Config, preset_config
from netres.rare.schedule import Schedule, parts_of, schedule_for, schedule_of
from netres.studies.settings import OwnModel, OwnNetwork
from netres.transport.paper import PAPER_ENSEMBLES
from netres.transport.settings import MOST_NODES, sampling_at

DECADES_PAST_A_NETWORK = 4
"""So that what lies beyond the ladder adds next to nothing to the network's tail probability."""


@dataclass(frozen=True)
class Study:
    model: str
    """The wildcard: an ensemble of the paper, model_NAME or network_NAME."""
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

    @property
    def recipe(self) -> dict[str, Any]:
        return {"build": self.build, "arguments": self.arguments}

    @property
    def reads(self) -> list[str]:
        return [f"code:{self.build}", *self.files]


def studies_of(config: Config) -> dict[tuple[str, int], Study]:
    """By model and size."""
    studies = [study for name in PAPER_ENSEMBLES for study in _paper_studies(config, name)]
    studies += [_network_study(config, *named) for named in config.networks.items()]
    studies += [study for named in config.models.items() for study in _own_studies(config, *named)]
    return {(study.model, study.size): study for study in studies}


def ensemble_code(name: str) -> str:
    return f"code:{ENSEMBLES[name].__module__}:{ENSEMBLES[name].__name__}"


def _engine(config: Config) -> dict[str, str]:
    moves = "paper" if config.engine == "igraph" else config.moves
    return {"engine": config.engine, "moves": moves}


def _paper_studies(config: Config, ensemble: str) -> Iterator[Study]:
    typical, parameters = config.transport.typical, config.ensembles[ensemble]
    for size in sorted({*config.sizes, *typical.sizes}):
        schedule = schedule_of(sampling_at(size, config.sampling), size, whole_upper_tail=True)
        if size not in config.sizes:
            schedule = replace(schedule, draws=parts_of(typical.draws, size))
        yield Study(
            ensemble,
            size,
            f"{ensemble}-{size}",
            "netres.transport.model:paper_model",
            {"ensemble": ensemble, "size": size, "parameters": parameters, **_engine(config)},
            [ensemble_code(ensemble)],
            ["engine", "moves", f"ensembles.{ensemble}"],
            schedule,
            costs.backup_speed(size, config.engine, ensemble),
        )


def _network_study(config: Config, name: str, network: OwnNetwork) -> Study:
    size, model = _size_of(network), f"network_{name}"
    update = {"upper_rungs": network.rungs, "lower_rungs": network.rungs}
    sampling = sampling_at(size, config.sampling).model_copy(
        update={**update, "depth": DECADES_PAST_A_NETWORK}
    )
    return Study(
        model,
        size,
        model,
        "netres.studies.files:null_model",
        {
            "name": model,
            "network": str(network.file),
            "options": network.options,
            "file": None,
            **_engine(config),
        },
        [f"file:{network.file}"],
        ["engine", f"networks.{name}"],
        schedule_of(sampling, size),
        costs.null_speed(size, config.engine),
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
    from netres.studies.own_modules import own_modules  # slow to import, and seldom needed

    changes = own.model_dump(include={"depth", "upper_rungs", "lower_rungs"}, exclude_none=True)
    given, step = {**_sampling_given(config), **changes}, own.step_microseconds / 1e6
    files = [f"file:{path}" for path in (own.file, *own_modules(own.file), *own.inputs)]
    for size in own.sizes:
        arguments = {
            "name": f"model_{name}-{size}",
            "size": size,
            "file": str(own.file),
            "ensemble": own.ensemble,
            "parameters": config.parameters_of(name, own.parameters),
        }
        yield Study(
            f"model_{name}",
            size,
            f"model_{name}-{size}",
            "netres.studies.files:own_model",
            {**arguments, **_engine(config)},
            [*files, *map(ensemble_code, filter(None, [own.ensemble]))],
            [f"models.{name}.{key}" for key in ("file", *changes)],
            schedule_for(given["depth"], size, given),
            costs.Speed(size, step, draw_seconds=5 * step),
        )


def _sampling_given(config: Config) -> dict[str, Any]:
    """A preset's lengths and rungs suit the paper's model, so others take only the changes."""
    usual = preset_config(config.preset).sampling.model_dump()
    return {
        key: value
        for key, value in config.sampling.model_dump().items()
        if key in ("draws", "wanted_samples", "depth") or value != usual[key]
    }
