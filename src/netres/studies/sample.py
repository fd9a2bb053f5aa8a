"""`netres.sample`: the whole method in one call."""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from tempfile import mkdtemp
from typing import Annotated, Any, Literal

import igraph as ig
from pydantic import Field

from netres.common.settings import Count, Positive, Whole, validated
from netres.errors import NetresError
from netres.graphs.generators import global_generators_kept
from netres.graphs.settings import EnsembleName, checked_parameters
from netres.rare.glued import Glued
from netres.rare.pooling import pool
from netres.rare.schedule import schedule_for
from netres.rare.whole_run import sample_model
from netres.studies.definition import Bounds, Definition, Maker, Measure, Mover
from netres.studies.result import Result
from netres.studies.settings import Repeats, point_name, points_of
from netres.studies.sweep import Sweep
from netres.transport.settings import MOST_NODES


class Arguments(Repeats):
    ensemble: EnsembleName | None
    size: Annotated[Whole, Field(ge=2, le=MOST_NODES)]
    seed: Annotated[Whole, Field(ge=0)]
    depth: Positive
    cores: Count
    engine: Literal["compiled", "igraph"]


@global_generators_kept()
def sample(
    observe: Measure,
    *,
    ensemble: str | ig.Graph | None = None,
    size: int | None = None,
    parameters: Mapping[str, Any] | None = None,
    integer: bool = False,
    depth: float = 12,
    seed: int = 1,
    seeds: int | Sequence[int] = 1,
    target_error: float | None = None,
    most_effort: float = 20,
    bounds: Bounds | None = None,
    label: str | None = None,
    record: Mapping[str, Measure] | None = None,
    draw: Maker | None = None,
    move: Mover | None = None,
    extreme: Maker | None = None,
    engine: str = "compiled",
    cores: int = 1,
    progress: bool = True,
    name: str = "sample",
    **sampling: float,
) -> Result:
    """Both tails of the distribution of `observe(graph)`, by umbrella sampling.

    `ensemble` is "erdos_renyi", "small_world" or "spatial", with `size` nodes and these
    `parameters`; or a graph, which stands for all connected graphs with its degrees; or is left out
    in favour of your own `draw` and `move`. Each tail is followed `depth` decades down from the
    peak. The work follows from that; other keywords override it, like the keys of the config's
    `sampling`. docs/python.md has the rest.
    """
    network = ensemble if isinstance(ensemble, ig.Graph) else None
    if network is not None:
        if size not in (None, network.vcount()) or parameters:
            raise NetresError("a network's null ensemble takes no other `size` and no `parameters`")
        ensemble, size = None, network.vcount()
    content = {"ensemble": ensemble, "size": size, "seed": seed, "cores": cores, "engine": engine}
    repeats = {"seeds": seeds, "target_error": target_error, "most_effort": most_effort}
    given = validated(Arguments, {**content, **repeats, "depth": depth}, source="sample")
    schedule = schedule_for(given.depth, given.size, sampling, network is not None, "sample")
    definition = Definition(
        observe,
        draw,
        move,
        extreme,
        (lambda _: bounds) if bounds is not None else None,
        integer,
        label,
        record or {},
        given.engine,
    )
    if network is not None:
        model = definition.null_model(name, network)
    else:
        parameters = parameters or {}
        if given.ensemble:
            parameters = checked_parameters(given.ensemble, parameters, "parameters", "sample")
        model = definition.model(f"{name}-{given.size}", given.size, given.ensemble, parameters)
    schedule = given.applied_to(schedule, given.size)
    runs = [
        sample_model(model, schedule, each, given.cores, progress)
        for each in given.seeds_from(given.seed)
    ]
    if len(runs) == 1 and not given.target_error:
        return Result(runs[0])
    try:
        return Result(pool(list(map(Glued, runs)), given.target_error))
    except (NetresError, MemoryError) as error:
        folder = Path(mkdtemp(prefix="netres-"))
        for number, run in enumerate(runs, 1):
            Result(run).save(folder / f"run{number}.npz")
        raise NetresError(
            f"the runs could not be pooled ({error!r}). `netres.load` opens each, in {folder}"
        ) from error


def sweep(observe: Measure, values: Mapping[str, Sequence[Any]], **keywords: Any) -> Sweep:
    """`sample` at every combination of these values, of parameters or of "size"."""
    for name, listed in values.items():
        if isinstance(listed, str) or not isinstance(listed, Collection) or not len(listed):
            raise NetresError(f"sweep: {name}: should be a list of values (got {listed!r})")
    results, points = [], points_of(values)
    for point in points:
        size = point.pop("size", keywords.get("size"))
        own: dict[str, Any] = {
            "size": size,
            "name": keywords.get("name", "sample") + point_name(point),
        }
        own["parameters"] = {**(keywords.get("parameters") or {}), **point}
        results.append(sample(observe, **keywords | own))
    return Sweep(results, points)
