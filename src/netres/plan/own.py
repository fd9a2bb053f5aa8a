"""The jobs behind users' own networks and models."""

from typing import Any

from netres.common.sources import file_hash
from netres.errors import NetresError
from netres.own.settings import OwnModel, OwnNetwork
from netres.pipeline.config import Config, validated
from netres.plan.graph import Plan
from netres.plan.sampling import Study, plan_distribution
from netres.plan.transport import engine_of, sampling_at, step_seconds
from netres.transport.settings import MOST_NODES

DECADES_PAST_A_NETWORK = 4
"""So that what lies beyond the ladder adds next to nothing to the network's tail probability."""


def plan_own(plan: Plan, config: Config) -> None:
    for name, network in config.networks.items():
        _plan_network(plan, config, f"network_{name}", network)
    for name, model in config.models.items():
        _plan_model(plan, config, name, model)


def _plan_network(plan: Plan, config: Config, name: str, network: OwnNetwork) -> None:
    options = network.model_dump(exclude={"file", "rungs"})
    params = {"file": str(network.file), "hash": file_hash(network.file), "options": options}
    read = plan.add("network", name, params, seconds=10)
    size = _size_of(network)
    step = step_seconds(size, config.engine)
    study = Study(name, engine_of(config), size, step, 5 * step + size * 1e-5, {"network": [read]})
    rungs = {"upper_rungs": network.rungs, "lower_rungs": network.rungs}
    sampling = sampling_at(size, config.sampling).model_copy(
        update={**rungs, "depth": DECADES_PAST_A_NETWORK}
    )
    glued = plan_distribution(plan, study, config.seed, sampling)
    table = plan.table(name, {"glued": [glued]}, {"name": network.file.name}, script="own_network")
    plan.figure(name, table, script="own_network")


def _size_of(network: OwnNetwork) -> int:
    """Read now, so that a file that cannot be used stops the run before any job."""
    from netres.networks import read_network  # slow to import, and seldom needed

    try:
        graph = read_network(network.file, **network.model_dump(exclude={"file", "rungs"})).graph
    except NetresError as error:
        advice = " (in the config: largest_component, columns, header, separator, encoding)"
        raise NetresError(f"{error}{advice if ' --' in str(error) else ''}") from None
    if graph.vcount() > MOST_NODES:
        raise NetresError(f"{network.file} has {graph.vcount()} nodes; the limit is {MOST_NODES}")
    return int(graph.vcount())


def _plan_model(plan: Plan, config: Config, name: str, own: OwnModel) -> None:
    file = {"file": str(own.file), "hash": file_hash(own.file), "ensemble": own.ensemble}
    parameters = _parameters(config, name, own)
    changes = own.model_dump(include={"depth", "upper_rungs", "lower_rungs"}, exclude_none=True)
    sampling, step = config.sampling.model_copy(update=changes), own.step_microseconds / 1e6
    glued = []
    for size in own.sizes:
        model = {**file, "size": size, "parameters": parameters}
        study = Study(f"model_{name}-{size}", model, size, step, draw_seconds=5 * step)
        glued.append(plan_distribution(plan, study, config.seed, sampling))
    table = plan.table(f"model_{name}", {"glued": glued}, script="own_model")
    plan.figure(f"model_{name}", table, script="own_model")


def _parameters(config: Config, name: str, own: OwnModel) -> dict[str, Any]:
    """A built-in ensemble keeps the config's parameters, but for those that the model gives."""
    if not own.ensemble:
        return own.parameters
    usual = getattr(config.ensembles, own.ensemble)
    content = {**usual.model_dump(), **own.parameters}
    parameters = validated(type(usual), content, f"models.{name}.parameters").model_dump()
    if parameters.get("mean_degree", 0) >= own.sizes[0] - 1:
        raise NetresError(f"config: models.{name}: mean_degree is too high for N = {own.sizes[0]}")
    return dict(parameters)
