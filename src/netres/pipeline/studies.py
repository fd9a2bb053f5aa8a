"""The distributions that a config asks for: each one's model, its work, and its keys."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property
from itertools import product
from pathlib import Path
from typing import Any

from netres.common.sources import Sources, digest
from netres.errors import NetresError
from netres.graphs.ensembles import ENSEMBLES
from netres.pipeline import costs
from netres.pipeline.config import Config
from netres.pipeline.keys import TRANSPORT_CODE, key_of, sampler
from netres.rare.effort.schedule import DECADES_PAST_AN_ANCHOR, Schedule, schedule_for
from netres.rare.effort.settings import USUAL_SAMPLES
from netres.rare.effort.target import Target
from netres.studies.settings import (
    NetworkFile,
    OwnModel,
    OwnNetwork,
    Repeats,
    point_name,
    points_of,
)
from netres.transport.paper import EITHER_END, PAPER_ENSEMBLES, stands_for
from netres.transport.settings import MOST_NODES, upper_rungs_at

TRANSPORT_SECTIONS = ("engine", "moves", "sizes", "sampling", "transport")
_NOT_OF_ONE_RUN = {"sizes", "sweep", "scale", "rates_at", "step_microseconds"}
"""Every other key of a user's model is part of its study's key, unless it is one of `Repeats`."""


@dataclass(frozen=True)
class Study:
    model: str
    """The wildcard: an ensemble of the paper, network_NAME, or model_NAME with any point."""
    size: int
    name: str
    """Of its diagnostics and its saved distribution."""
    recipe: Mapping[str, Any]
    """The function that can `build` its `Model`, and the `arguments` for that."""
    sources: Sources
    sections: Sequence[str]
    """The parts of the config whose changes its labels name."""
    schedule: Schedule
    speed: costs.Speed
    seeds: Sequence[int]
    target_error: float | None = None
    point: Mapping[str, Any] = field(default_factory=dict)
    """The values of the parameters that a sweep varies."""
    is_glued: bool = True
    """Otherwise only its draws are used."""
    settings: Mapping[str, Any] = field(default_factory=dict)
    """A user's entry under `models` or `networks`."""

    @cached_property
    def wildcards(self) -> dict[str, Any]:
        """Those in the paths of its results, with the hashes that sampling.smk describes."""
        schedule = asdict(self.schedule)
        effort = digest([schedule.pop(name) for name in ("pace", "budget")])
        aim = digest(schedule.pop("target"))
        key = key_of(self.sources, self.recipe, self.settings, schedule)
        pooling = digest(key, effort, aim, self.seeds, self.target_error)
        hashes = {"key": key, "effort": effort, "aim": aim, "pooling": pooling}
        return {"model": self.model, "size": self.size, "seed": self.seeds[0], **hashes}


def studies_of(config: Config) -> dict[tuple[str, int], Study]:
    """By model and size."""
    studies = list(_paper_studies(config, sampler(TRANSPORT_CODE)))
    studies += [_network_study(config, *named) for named in config.networks.items()]
    studies += [study for named in config.models.items() for study in _own_studies(config, *named)]
    return {(study.model, study.size): study for study in studies}


def _recipe(config: Config, build: str, **arguments: Any) -> dict[str, Any]:
    moves = "paper" if config.engine == "igraph" else config.moves
    arguments |= {"engine": config.engine, "moves": moves}
    # Snakemake compares params as text, so their order must not follow that of the config.
    ordered = json.loads(json.dumps(arguments, sort_keys=True, default=str))
    return {"build": build, "arguments": ordered}


def _paper_studies(config: Config, sources: Sources) -> Iterator[Study]:
    def study(ensemble: str, size: int, schedule: Schedule) -> Study:
        parameters = config.ensembles[stands_for(ensemble)]
        model = {"ensemble": ensemble, "size": size, "parameters": parameters}
        return Study(
            ensemble,
            size,
            f"{ensemble}-{size}",
            _recipe(config, "netres.transport.model:paper_model", **model),
            sources,
            [*TRANSPORT_SECTIONS, f"ensembles.{stands_for(ensemble)}"],
            schedule,
            costs.backup_speed(size, config.engine, ensemble),
            [config.seed],
        )

    typical, larger = config.transport.typical, config.transport.rates.larger
    for ensemble in PAPER_ENSEMBLES:
        glued = {*config.sizes, *(larger.sizes if ensemble in larger.ensembles else ())}
        for size in sorted({*glued, *typical.sizes}):
            schedule = _whole_schedule(config, size)
            if size not in config.sizes:
                schedule = _fragile_schedule(config, size, larger.rungs, larger.depth)
            yield replace(study(ensemble, size, schedule), is_glued=size in glued)
    size = config.sizes[-1]
    rungs = upper_rungs_at(size, config.sampling.upper_rungs)
    yield study(EITHER_END, size, _fragile_schedule(config, size, rungs, None))


def _backup_schedule(config: Config, size: int, **changes: Any) -> Schedule:
    """Return the config's `sampling` with these changes, for the backup capacity's own moves.

    The tests have proved those moves, so they get no check, and they allow no end rung.
    """
    schedule = schedule_for(size, config.sampling.model_dump() | changes)
    return replace(schedule, checked=False, end_rungs=[])


def _whole_schedule(config: Config, size: int) -> Schedule:
    """For a figure of the paper, whose fragile tail runs to the end of the support."""
    rungs = upper_rungs_at(size, config.sampling.upper_rungs)
    schedule = _backup_schedule(config, size, upper_rungs=rungs)
    schedule = replace(schedule, depths={**schedule.depths, "upper": None})
    if not (precision := config.transport.precision).most_steps:
        return schedule
    errors = {"upper": precision.fragile, "lower": precision.resilient}
    up_to = precision.up_to * size**2 / 4
    return schedule.aiming_at(Target(errors, most_steps=precision.most_steps, up_to=up_to))


def _fragile_schedule(config: Config, size: int, rungs: int, depth: float | None) -> Schedule:
    """For a rate function or a control, which need one tail only, and have no target error."""
    draws = config.transport.typical.draws
    schedule = _backup_schedule(config, size, draws=draws, upper_rungs=rungs, lower_rungs=0)
    return replace(schedule, depths={"upper": depth, "lower": 0})


def _network_study(config: Config, name: str, network: OwnNetwork) -> Study:
    size, model = _size_of(network), f"network_{name}"
    rungs = {"upper_rungs": network.rungs, "lower_rungs": network.rungs}
    # The paper's rungs stop early because a target error follows, which a network need not have.
    wanted = config.stated_sampling.get("wanted_samples", USUAL_SAMPLES)
    schedule = _backup_schedule(
        config, size, depth=DECADES_PAST_AN_ANCHOR, wanted_samples=wanted, **rungs
    )
    if network.model:
        stated = rungs if "rungs" in network.model_dump(exclude_defaults=True) else {}
        given = {**_sampling_given(config), **stated, "depth": DECADES_PAST_AN_ANCHOR}
        schedule = schedule_for(size, given, anchored=True)
    arguments = {"network": network.file, "options": network.options, "file": network.model}
    return Study(
        model,
        size,
        model,
        _recipe(config, "netres.studies.files:null_model", name=model, **arguments),
        _own_sources(network.model, [network.file, *network.inputs], "networks"),
        ["engine", "sampling", *_own_sections(f"networks.{name}", network)],
        network.applied_to(schedule),
        costs.null_speed(size, "igraph" if network.model else config.engine),
        network.seeds_from(config.seed),
        network.target_error,
        settings=network.model_dump(exclude={*Repeats.model_fields}),
    )


def _size_of(network: NetworkFile) -> int:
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
    if is_anchored := own.until is not None:
        changes.setdefault("depth", DECADES_PAST_AN_ANCHOR)
    given, step = {**_sampling_given(config), **changes}, own.step_microseconds / 1e6
    if fixed := own.network:
        sizes, sources = (
            [_size_of(fixed)],
            _own_sources(own.file, [fixed.file, *own.inputs], "networks"),
        )
    else:
        sizes, sources = own.sizes, _own_sources(own.file, own.inputs)
    in_tables = {*_NOT_OF_ONE_RUN, "ensemble", "parameters", "seeds", "inputs"}
    for point, size in product(points_of(own.sweep), sizes):
        model = f"model_{name}{point_name(point)}"
        arguments = {
            "name": f"{model}-{size}",
            "size": size,
            "file": own.file,
            "ensemble": own.ensemble,
            "parameters": config.parameters_of(name, own.parameters | point),
            "network": fixed and {"path": fixed.file, **fixed.options},
            "until": own.until,
        }
        speed = costs.Speed(size, step, draw_seconds=5 * step)
        if own.ensemble and ENSEMBLES[own.ensemble].compiled and not own.file:
            speed = costs.backup_speed(size, config.engine, own.ensemble)
        yield Study(
            model,
            size,
            f"{model}-{size}",
            _recipe(config, "netres.studies.files:own_model", **arguments),
            sources,
            ["engine", "moves", "sampling", *_own_sections(f"models.{name}", own, in_tables)],
            own.applied_to(schedule_for(size, given, is_anchored)),
            speed,
            own.seeds_from(config.seed),
            own.target_error,
            point,
            settings=own.model_dump(exclude={*_NOT_OF_ONE_RUN, *Repeats.model_fields}),
        )


def _own_sections(place: str, own: Repeats, exclude: set[str] | None = None) -> list[str]:
    return [f"{place}.{key}" for key in own.model_dump(exclude=exclude, exclude_defaults=True)]


def _own_sources(file: Path | None, inputs: Sequence[Path], *packages: str) -> Sources:
    from netres.studies.own_modules import own_modules  # slow to import, and seldom needed

    modules = [file, *own_modules(file)] if file else []
    return sampler([*TRANSPORT_CODE, "studies", *packages], [*modules, *inputs])


def _sampling_given(config: Config) -> dict[str, Any]:
    """A preset's lengths and rungs suit the paper's model, so others take only those stated."""
    always = config.sampling.model_dump(include={"draws", "depth"})
    return always | config.stated_sampling
