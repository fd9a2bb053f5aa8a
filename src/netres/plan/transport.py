"""The jobs behind the transport paper's figures and tables."""

import math
from collections.abc import Sequence
from typing import Any, get_args

from netres.pipeline.config import Config
from netres.plan.graph import Plan
from netres.plan.sampling import START_SECONDS, Study, plan_distribution, plan_draws
from netres.rare.settings import Sampling
from netres.transport.settings import EnsembleName, upper_rungs_at

ENSEMBLES: tuple[str, ...] = get_args(EnsembleName)
DENSITY_FIGURES = {"small_world": "fig4", "erdos_renyi": "fig6", "spatial": "fig7"}
_NETWORKS_PER_JOB = 250


def plan_transport(plan: Plan, config: Config) -> str:
    """Add them to the plan, and return the path of the table of measured claims."""
    settings, parameters = config.transport, config.ensembles.model_dump()
    glued = {name: _distributions(plan, config, name) for name in ENSEMBLES}
    largest = {name: paths[-1:] for name, paths in glued.items()}
    tables: dict[str, str] = {}

    def figure(name: str, inputs: dict[str, Any], script: str = "", **params: Any) -> None:
        tables[name] = plan.table(name, inputs, params, script)
        plan.figure(name, tables[name], script)

    def export(name: str, inputs: dict[str, Any], **params: Any) -> None:
        tables[name] = plan.table(name, inputs, params)
        plan.export(name, tables[name])

    figure("fig1", {}, seed=config.seed, size=settings.drawn_size, ensembles=parameters)
    figure("fig2", {"failures": _failures(plan, config)})
    figure("fig3", {"cascades": [_cascades(plan, config, n) for n in settings.cascades.sizes]})
    for name, number in DENSITY_FIGURES.items():
        about = {"ensemble": name, "parameters": parameters[name]}
        tail_from = getattr(settings.tail_from, name)
        figure(number, {"glued": glued[name]}, "density", tail_from=tail_from, **about)
    figure("fig5", {"glued": largest["small_world"]})

    rates = {
        name: plan.add(
            "extrapolate",
            name,
            {"ensemble": name, "parameters": parameters[name], **settings.rates.model_dump()},
            {"glued": glued[name]},
        )
        for name in ENSEMBLES
    }
    tables["fig8"] = rates["small_world"]
    plan.figure("fig8", tables["fig8"])
    figure("rate_functions", {"rates": list(rates.values())})
    figure("fig9", {name: largest[name] for name in ("erdos_renyi", "spatial")})
    figure("fig10", {**largest, "cold": _cold_chains(plan, config)})

    export("census", {"counts": _census(plan, config)})
    export("typical", {"draws": _all_draws(plan, config)})
    export("equilibration", {"chains": _equilibration(plan, config)})
    inputs = {name: [path] for name, path in tables.items()}
    return plan.table("transport_claims", inputs, {"ensembles": parameters})


def step_seconds(size: int, engine: str) -> float:
    """Measured in the fragile tail, where steps cost most."""
    if engine == "igraph":
        return 2e-4 + 0.025 * (size / 400) ** 2
    return 2e-5 + 7e-4 * math.pow(size / 400, 1.9)


def engine_of(config: Config) -> dict[str, str]:
    return {
        "engine": config.engine,
        "moves": "paper" if config.engine == "igraph" else config.moves,
    }


def _study(config: Config, name: str, size: int) -> Study:
    step = step_seconds(size, config.engine)
    rejections = 3e-3 + 0.03 * (size / 400) ** 1.6 if name == "spatial" else 5e-4
    model = {**_ensemble(config, name, size), **engine_of(config)}
    return Study(f"{name}-{size}", model, size, step, draw_seconds=rejections + 2 * step)


def _ensemble(config: Config, name: str, size: int) -> dict[str, Any]:
    return {"ensemble": name, "size": size, "parameters": config.ensembles.model_dump()[name]}


def _distributions(plan: Plan, config: Config, name: str) -> list[str]:
    studies = (_study(config, name, size) for size in config.sizes)
    return [
        plan_distribution(plan, study, config.seed, sampling_at(study.size, config.sampling))
        for study in studies
    ]


def sampling_at(size: int, sampling: Sampling) -> Sampling:
    """Smaller networks need fewer rungs. Their steps are cheap, and they get more of them."""
    more = min(max(400 / size, 1), 8)
    update = {
        key: round(more * getattr(sampling, key)) for key in ("pilot_steps", "burn_in", "steps")
    }
    update["upper_rungs"] = upper_rungs_at(size, sampling.upper_rungs)
    return sampling.model_copy(update=update)


def _all_draws(plan: Plan, config: Config) -> list[str]:
    typical = config.transport.typical
    counts = dict.fromkeys(typical.sizes, typical.draws)
    counts |= dict.fromkeys(config.sizes, config.sampling.draws)
    return [
        path
        for name in ENSEMBLES
        for size, count in sorted(counts.items())
        for path in plan_draws(plan, _study(config, name, size), config.seed, count)
    ]


def _failures(plan: Plan, config: Config) -> list[str]:
    size, networks = config.transport.failures.size, config.transport.failures.networks
    model, jobs = _ensemble(config, "small_world", size), math.ceil(networks / _NETWORKS_PER_JOB)
    return [
        plan.add(
            "failures",
            f"small_world-{size}-part{part}",
            {"seed": config.seed, "model": model, "count": (networks + part) // jobs},
            seconds=START_SECONDS + networks / jobs * size * step_seconds(size, "igraph"),
        )
        for part in range(jobs)
    ]


def _cascades(plan: Plan, config: Config, size: int) -> str:
    settings, model = config.transport.cascades, _ensemble(config, "small_world", size)
    params = {"model": model, "count": settings.networks, "shares": settings.backup_shares}
    seconds = START_SECONDS + settings.networks * 8 * step_seconds(size, "igraph")
    return plan.add(
        "cascades", f"small_world-{size}", {"seed": config.seed, **params}, seconds=seconds
    )


def _census(plan: Plan, config: Config) -> list[str]:
    paths = []
    for name in ENSEMBLES:
        count = config.transport.census // (1 if name == "erdos_renyi" else 20)
        for size in config.sizes:
            params = {"seed": config.seed, "count": count, **_ensemble(config, name, size)}
            seconds = 1 + count * (1e-4 + size * (4e-6 if name == "spatial" else 1.2e-6))
            paths.append(plan.add("census", f"{name}-{size}", params, seconds=seconds))
    return paths


def _cold_chains(plan: Plan, config: Config) -> list[str]:
    cold, size = config.transport.cold, config.sizes[-1]
    return [
        _tempered(plan, config, name, size, temperature, starts, cold.sweeps, repeats=1)
        for name in ENSEMBLES
        for starts in [["typical"] if name == "small_world" else ["typical", "complete"]]
        for temperature in cold.temperatures
    ]


def _equilibration(plan: Plan, config: Config) -> list[str]:
    test, starts = config.transport.equilibration, ["typical", "complete", "bottleneck"]
    return [
        _tempered(plan, config, "erdos_renyi", test.size, value, starts, test.sweeps, test.repeats)
        for value in test.temperatures
    ]


def _tempered(
    plan: Plan,
    config: Config,
    name: str,
    size: int,
    temperature: float,
    starts: Sequence[str],
    sweeps: int,
    repeats: int,
) -> str:
    study, every = _study(config, name, size), min(size, 100)
    params = {
        "seed": config.seed,
        "model": {**study.model, "moves": "paper"},
        "temperature": temperature,
        "starts": starts,
        "repeats": repeats,
        "blocks": math.ceil(sweeps * size / every),
        "block": every,
    }
    dense = size / 40 if "complete" in starts and temperature > 0 else 0
    seconds = START_SECONDS + repeats * (len(starts) + dense) * sweeps * size * study.step_seconds
    label = f"{study.label}-T{temperature:g}"
    return plan.add("tempered", label, params, seconds=seconds, megabytes=study.megabytes + size)
