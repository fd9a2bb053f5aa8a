"""What a sampling job samples, built from the job's parameters."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from netres.common.checkpoint import checkpointed
from netres.common.seeds import generator
from netres.common.sources import digest, file_hash
from netres.errors import NetresError
from netres.graphs.chain import GraphChain, graph_of
from netres.graphs.ensembles import Ensemble, SameDegrees, named_ensemble
from netres.own.model_file import ModelFile
from netres.pipeline.job import Job
from netres.rare.runner import Runner
from netres.rare.terrain import Reach
from netres.transport.model import backup_model, highest_backup_capacity


@dataclass(frozen=True)
class Subject:
    chain: GraphChain
    reach: Reach
    label: str = ""
    """The name of a user's observable."""


def subject_of(job: Job) -> Subject:
    model, depth = job.params["model"], job.params.get("depth")
    if "file" in model:
        return _own_model(model, depth)
    if "network" in job.inputs:
        (network,) = job.load("network")
        chain = backup_chain(SameDegrees(graph_of(network.arrays)), model)
        anchor = network.header["backup_capacity"]
        return Subject(chain, Reach(lower_depth=depth, upper_depth=depth, anchor=anchor))
    reach = Reach(highest=highest_backup_capacity(model["size"]), lower_depth=depth)
    return Subject(backup_chain(ensemble_of(model), model), reach)


def ensemble_of(model: Mapping[str, Any]) -> Ensemble:
    return named_ensemble(model["ensemble"], model["size"], model["parameters"])


def backup_chain(ensemble: Ensemble, model: Mapping[str, Any]) -> GraphChain:
    if model["engine"] == "igraph":
        return GraphChain(backup_model(ensemble))
    from netres.transport.engine.chain import ALL_MOVES, PAPER_MOVE, CompiledChain  # needs Numba

    return CompiledChain(ensemble, PAPER_MOVE if model.get("moves") == "paper" else ALL_MOVES)


@contextmanager
def checkpointed_runner(job: Job, chain: GraphChain, keep: bool = False) -> Iterator[Runner]:
    """The checkpoint is keyed by all but the job's `budget`, so that a longer run finds it."""
    recipe = {key: value for key, value in job.params.items() if key != "budget"}
    label = job.output.stem.rpartition("-")[0]
    name = f"{job.output.parent.name}-{label}-{digest(job.source, recipe, job.inputs)}.npz"
    path = job.output.parent.with_name("checkpoints") / name
    with checkpointed(path) as checkpoint:
        stream = partial(generator, job.params["seed"], job.output.parent.name, label)
        yield Runner(chain, stream, checkpoint)
        if not keep:
            path.unlink(missing_ok=True)


def _own_model(model: Mapping[str, Any], depth: float | None) -> Subject:
    path = Path(model["file"])
    if file_hash(path) != model["hash"]:
        raise NetresError(f"{path} has changed since this job was planned: run again")
    file, size = ModelFile.read(path), model["size"]
    given = ensemble_of(model) if model["ensemble"] else None
    reach = Reach(*file.bounds(size), depth, depth, integer=file.integer)
    return Subject(GraphChain(file.model(size, given, model["parameters"])), reach, file.label)
