"""A batch of networks: what the plan asks for, and what a job grows."""

from dataclasses import astuple, dataclass
from typing import Any, Literal, Self

from numpy.random import Generator

from netres.common.seeds import generator
from netres.growth.model import Model

Control = Literal["plain_solver", "permuting_solver", "squared_strengths", "squared_structure"]
"""Readings that we searched for, and that are not the model as written."""
Study = Literal["degrees", "sweep", "histogram", "strengths", "structure", "scaling", Control]
"""The section of the config that a batch serves, which decides what is measured on it."""


@dataclass(frozen=True)
class Batch:
    study: Study
    model: Model
    first: int
    count: int

    @classmethod
    def from_json(cls, fields: dict[str, Any]) -> Self:
        return cls(**{**fields, "model": Model(**fields["model"])})

    def stream(self, seed: int, purpose: str | int) -> Generator:
        """Each network has a stream of its own, so no result depends on how jobs are cut."""
        return generator(seed, "growth", self.study, *astuple(self.model), purpose)
