"""The jobs that measure one distribution: draws, pilots, ladder, rungs, gluing, diagnostics."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from netres.plan.graph import Inputs, Plan
from netres.rare.settings import Sampling

START_SECONDS = 2
"""Python's start, and the engine's once it is compiled."""
_PILOT_ROUNDS, _PILOT_STATIONS = 8, 50
_BLOCK_STEPS = 500


@dataclass(frozen=True)
class Study:
    label: str
    """Names its files and seeds its jobs."""
    model: Mapping[str, Any]
    size: int
    step_seconds: float
    draw_seconds: float
    inputs: Inputs = field(default_factory=dict)

    @property
    def megabytes(self) -> float:
        return 400 + 150 * (self.size / 2000) ** 2

    def block(self, every: int) -> int:
        """Steps between chances to checkpoint: some seconds' worth, on either engine."""
        steps = _BLOCK_STEPS * min(1, (400 / self.size) ** 2)
        return every * max(1, int(steps / every))


def plan_draws(plan: Plan, study: Study, seed: int, count: int) -> list[str]:
    jobs = min(math.ceil(count * study.size**2 / 1.6e8), 100, count)
    return [
        plan.add(
            "draws",
            f"{study.label}-part{part}",
            {"seed": seed, "model": study.model, "count": (count + part) // jobs},
            study.inputs,
            seconds=START_SECONDS + study.draw_seconds * count / jobs,
            megabytes=study.megabytes,
        )
        for part in range(jobs)
    ]


def plan_distribution(plan: Plan, study: Study, seed: int, sampling: Sampling) -> str:
    """Returns the path of the glued distribution."""
    draws = plan_draws(plan, study, seed, sampling.draws)
    common = {"seed": seed, "model": study.model}
    pilot_block = 2 * (sampling.pilot_steps // _PILOT_ROUNDS // 2)
    pilots = [
        plan.add(
            "pilot",
            f"{study.label}-{name}",
            {**common, "origin": origin, "depth": sampling.depth, "block": pilot_block},
            study.inputs,
            seconds=START_SECONDS + study.step_seconds * sampling.pilot_steps * _PILOT_STATIONS,
            megabytes=study.megabytes,
        )
        for name, origin in (("below", "typical"), ("above", "extreme"))
    ]
    counts = {"upper": sampling.upper_rungs, "lower": sampling.lower_rungs}
    ladder = plan.add("ladder", study.label, counts, {"draws": draws, "pilots": pilots}, seconds=1)

    every, most_steps = sampling.record_every, round(sampling.budget * sampling.steps)
    pace = {"block": study.block(every), "every": every, "burn_in": sampling.burn_in}
    budget = {
        "steps": sampling.steps,
        "most_steps": most_steps,
        "wanted_samples": sampling.wanted_samples,
        "rungs": sum(counts.values()),
        "rescue": sampling.rescue,
    }
    usual_steps = 2 * (sampling.burn_in + math.sqrt(sampling.steps * most_steps))  # in two chains
    rungs = {
        side: [
            plan.add(
                "rung",
                f"{study.label}-{side}{index}",
                {**common, "side": side, "index": index, "pace": pace, "budget": budget},
                {**study.inputs, "ladder": [ladder], "pilots": pilots},
                seconds=START_SECONDS + study.step_seconds * usual_steps,
                megabytes=study.megabytes + most_steps / every / 1000,
            )
            for index in range(count)
        ]
        for side, count in counts.items()
    }
    weights = sum(counts.values()) * (sampling.draws + budget["rungs"] * 2 * most_steps / every)
    glued = plan.add(
        "glue",
        study.label,
        {"size": study.size, "backup_capacity": "file" not in study.model},
        {"draws": draws, "ladder": [ladder], **rungs},
        seconds=1 + weights / 1e6,
        megabytes=300 + weights * 1e-4,
    )
    plan.publish(f"figures/diagnostics/{study.label}.pdf", "diagnostics.py", {"glued": [glued]})
    return glued
