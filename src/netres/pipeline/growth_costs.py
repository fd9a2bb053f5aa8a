"""What the growth jobs cost: rough laws through their measured times and sizes."""

from netres.growth.batches import Batch
from netres.growth.settings import NoGrowth
from netres.pipeline.costs import Cost

START_SECONDS = 4
"""Imports, and loading the compiled code. Compiling it, once per machine, takes 15 more."""

# β at which half of the networks leave S₋, and the seconds for a 50-node network that does
ESCAPE = {
    ("signed", "distinct"): (5.0, 0.042),
    ("signed", "paired"): (10.0, 0.02),
    ("weighted", "distinct"): (22.0, 0.008),
    ("weighted", "paired"): (120.0, 0.012),
    ("squared", "distinct"): (50.0, 0.003),
    ("squared", "paired"): (120.0, 0.012),
}
ROUNDING_SECONDS = {"plain_solver": 0.037, "permuting_solver": 0.015}
"""For a 50-node network that grows under a single-precision solver."""


def batch_seconds(batch: Batch) -> float:
    model, scale = batch.model, batch.model.size / 50
    if batch.study in ROUNDING_SECONDS:
        return float(ROUNDING_SECONDS[batch.study] * scale**3 * batch.count)
    each = 4e-4 + 1.5e-4 * scale**2.3 * {"unselected": 0.01, "acyclic": 0.4}.get(model.rule, 1)
    if model.links != "signed":
        each += 2.3e-3 * scale**1.6
    if model.rule == "metropolis":
        half, slow = ESCAPE[model.links, model.attachment]
        each += slow * scale**3.5 / (1 + min(model.beta / half, 1e3) ** 6)
    if batch.study.endswith("structure"):
        each += 4e-3 * scale**1.4
    return float(each * batch.count)


def batch_megabytes(batch: Batch) -> float:
    """The rows of measurements, and the engine's table of paths."""
    size = batch.model.size
    return (batch.count * (4 * size + 500) + 4 * size**2) / 1e6


def grow(batches: list[Batch]) -> Cost:
    megabytes = Cost().megabytes + 4 * sum(map(batch_megabytes, batches))
    return Cost(START_SECONDS + sum(map(batch_seconds, batches)), megabytes)


def control(settings: NoGrowth) -> Cost:
    return Cost(START_SECONDS + 1.2e-5 * settings.steps * (settings.size / 20) ** 2)
