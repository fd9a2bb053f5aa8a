"""`netres.sample`: the whole method in one call."""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from tempfile import mkdtemp
from typing import Annotated, Any, Literal

import igraph as ig
from pydantic import Field

from netres.common.settings import Count, Positive, Real, Whole, validated
from netres.errors import NetresError
from netres.graphs.generators import global_generators_kept
from netres.graphs.settings import EnsembleName, checked_parameters
from netres.rare.effort.schedule import DECADES_PAST_AN_ANCHOR, schedule_for
from netres.rare.results.glued import Glued
from netres.rare.results.pooling import pool
from netres.rare.whole_run import sample_model
from netres.studies.definition import Bounds, Definition, Maker, Measure, Mover
from netres.studies.identity import check_kept_values, study_key
from netres.studies.result import Result
from netres.studies.settings import Repeats, point_name, points_of
from netres.studies.sweep import Sweep
from netres.transport.settings import MOST_NODES

USUAL_DEPTH = 12


class Arguments(Repeats):
    ensemble: EnsembleName | None
    size: Annotated[Whole, Field(ge=2, le=MOST_NODES)]
    seed: Annotated[Whole, Field(ge=0)]
    depth: Positive
    until: Real | None
    cores: Count
    engine: Literal["compiled", "igraph"]


@global_generators_kept()
def sample(
    observe: Measure,
    *,
    ensemble: str | ig.Graph | None = None,
    draw: Maker | None = None,
    network: ig.Graph | None = None,
    size: int | None = None,
    parameters: Mapping[str, Any] | None = None,
    integer: bool = False,
    depth: float | None = None,
    until: float | None = None,
    seed: int = 1,
    seeds: int | Sequence[int] = 1,
    target_error: float | None = None,
    most_effort: float = 20,
    bounds: Bounds | None = None,
    label: str | None = None,
    record: Mapping[str, Measure] | None = None,
    move: Mover | None = None,
    extreme: Maker | None = None,
    engine: str = "compiled",
    folder: str | Path | None = None,
    cores: int = 1,
    progress: bool = True,
    name: str = "sample",
    **sampling: float,
) -> Result:
    """Return both tails of the distribution of `observe`, with error bars, by umbrella sampling.

    Give one of `ensemble`, `draw` and `network`, which say what is observed.

    Args:
        observe: A function from a graph, or from whatever `draw` returns, to a number. It gets a
            copy. If it has a parameter named `rng`, it may be random, and takes its randomness from
            that NumPy generator. Draws on which it is not finite are left out.
        ensemble: The name of an ensemble: "erdos_renyi", "gnm", "configuration", "block_model",
            "barabasi_albert", "geometric", "spatial", "small_world" or "small_world_either_end".
            A graph stands for all connected graphs with its degrees.
        draw: A function `draw(size, rng, **parameters)` that returns an independent draw of any
            kind. It takes its randomness from `rng` or from igraph's own functions.
        network: A graph that is held fixed, so that only the randomness of `observe` varies.
        size: The number of nodes, N. It also sets the chains' lengths. A given graph has its own.
        parameters: Those of the named ensemble, or keywords for `draw`, `move` and `extreme`.
        integer: Whether all values are whole numbers.
        depth: The decades below the peak to which each tail is followed. The default is 12. Past
            the value `until`, or a given graph's own value, it counts from there.
        until: A value that its tail has to pass, however rare it is. The default depth is then 4.
        seed: The master seed, which decides every random number.
        seeds: A number of independent runs to pool, or a list of their seeds.
        target_error: The largest standard error that any bin may have, in decades.
        most_effort: The budget for that, as a multiple of the work without a target.
        bounds: The lowest and the highest value that can occur, with None for one that is unknown.
            A tail that stops short of a bound and of its depth is then marked.
        label: The observable's name, for tables and figures.
        record: Further quantities to average in each bin, as a dictionary from names to functions.
        move: A function `move(graph, rng, **parameters)` that is reversible with respect to `draw`,
            and returns a new graph or None. Without it, the random numbers of `draw` are replayed.
        extreme: A function like `draw` that builds a graph far out in a tail, to start chains from.
        engine: "compiled" or "igraph", for `netres.backup_capacity` on the paper's ensembles.
        folder: Where to save the work. The same call then resumes after an interruption, and a call
            for more `seeds` or a smaller `target_error` goes on from there.
        cores: The number of processes, which changes no result.
        progress: Whether to show a progress bar.
        name: Calls under different names have independent random numbers at one seed.
        **sampling: Overrides of the work that netres would choose. A rung is one window of values
            with the two Markov chains that sample it.
            draws: The number of independent draws, by default 2,000.
            wanted_samples: The effective samples at which a rung stops, by default 100. With 400,
                the errors are half as large.
            upper_rungs, lower_rungs: The number of rungs in that tail. With 0, it is skipped.
            steps: The fewest recorded steps of each chain.
            budget: The most, as a multiple of `steps`, by default 60. Raise it if a rung has too
                few samples, or its chains disagree.
            burn_in: The steps of each chain before it records.
            record_every: The steps from one record to the next.
            pilot_steps: The steps at each stop of the first, exploring walks.

    Returns:
        A `Result`, whose `table`, `probability` and `plot` give the distribution.
    """
    is_null = isinstance(ensemble, ig.Graph)
    if network is not None and (ensemble is not None or not isinstance(network, ig.Graph)):
        raise NetresError("`network` must be an igraph.Graph, and takes the place of an `ensemble`")
    if (graph := ensemble if isinstance(ensemble, ig.Graph) else network) is not None:
        if size not in (None, graph.vcount()) or parameters:
            raise NetresError("a given network takes no other `size` and no `parameters`")
        ensemble, size = None, graph.vcount()
    if depth is None:
        depth = USUAL_DEPTH if until is None else DECADES_PAST_AN_ANCHOR
    content = {"ensemble": ensemble, "size": size, "seed": seed, "cores": cores, "engine": engine}
    content |= {"seeds": seeds, "target_error": target_error, "most_effort": most_effort}
    given = validated(Arguments, {**content, "depth": depth, "until": until}, source="sample")
    is_anchored = is_null or until is not None
    schedule = schedule_for(given.size, {**sampling, "depth": given.depth}, is_anchored, "sample")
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
    if graph is not None:
        model = (
            definition.null_model(name, graph)
            if is_null
            else definition.fixed_model(f"{name}-{size}", graph)
        )
    else:
        parameters = parameters or {}
        if given.ensemble:
            parameters = checked_parameters(given.ensemble, parameters, "parameters", "sample")
        model = definition.model(f"{name}-{given.size}", given.size, given.ensemble, parameters)
    model, schedule = model.until(given.until), given.applied_to(schedule)
    if folder is not None:
        folder = Path(folder, study_key(model, (vars(definition), graph, parameters)))
    runs = [
        sample_model(model, schedule, each, given.cores, progress, folder)
        for each in given.seeds_from(given.seed)
    ]
    if isinstance(folder, Path):
        for run in runs:
            check_kept_values(model, Glued(run), folder)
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
    """Run `sample` on `observe` at every combination of the `values`, with these other `keywords`.

    `values` has a list for each parameter that is varied, under its name or under "size".
    """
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
