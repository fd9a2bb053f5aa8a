"""`netres bench`: speed, as ratios to baselines that are timed in the same run."""

import json
from collections.abc import Iterable
from dataclasses import asdict
from enum import StrEnum
from importlib import import_module
from typing import Annotated

import typer

from netres.common.benchmark import Timing


class Suite(StrEnum):
    transport = "transport"
    growth = "growth"
    scaling = "scaling"
    rivals = "rivals"
    mixing = "mixing"
    sampler = "sampler"


_MODULES = {
    Suite.transport: "netres.transport.bench.steps",
    Suite.growth: "netres.growth.bench",
    Suite.scaling: "netres.transport.bench.scaling",
    Suite.rivals: "netres.transport.bench.rivals",
    Suite.mixing: "netres.transport.bench.mixing",
    Suite.sampler: "netres.studies.bench",
}


def bench(
    suites: Annotated[
        list[Suite] | None, typer.Argument(show_default="transport and growth")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON list.")] = False,
) -> None:
    """Time the engines and the sampler against baselines. The default takes about two minutes."""
    found = []
    for suite in suites or [Suite.transport, Suite.growth]:
        timings: Iterable[Timing] = import_module(_MODULES[suite]).timings()
        for timing in timings:
            found.append(asdict(timing))
            ours, theirs = timing.seconds, timing.baseline_seconds
            line = f"{timing.case:<62}{ours:9.3g} s against {theirs:9.3g} s {theirs / ours:6.1f}x"
            typer.echo(line, err=as_json)
    if as_json:
        typer.echo(json.dumps(found, indent=1))
