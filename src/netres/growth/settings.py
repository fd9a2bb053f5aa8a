"""The `growth` section of the config. config.yaml explains each key."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from netres.common.settings import Count, Grid, Positive, Real, Section, Whole
from netres.growth.model import LARGEST_SIZE, Attachment

Size = Annotated[Whole, Field(gt=4, le=LARGEST_SIZE)]
Beta = Annotated[Real, Field(ge=0)]
Sample = Annotated[Whole, Field(ge=2, le=10**7)]
"""A number of networks. One alone has no error bar."""


class FitRange(Section):
    lowest: Count
    highest: Count

    @model_validator(mode="after")
    def _spans_three_degrees(self) -> Self:
        if self.highest < self.lowest + 2:
            raise ValueError("a fit needs at least three degrees")
        return self


class Step(Section):
    size: Annotated[Size, Field(le=16)]
    beta: Beta


class OneEnsemble(Section):
    size: Size
    beta: Beta
    networks: Sample


class Degrees(OneEnsemble):
    cutoff: Annotated[Real, Field(gt=-1, le=0)]


class Sweep(Section):
    size: Size
    betas: Grid[Beta]
    weighted_betas: Grid[Beta]
    networks: Sample


class Histogram(OneEnsemble):
    other_attachment_beta: Beta


class Strengths(OneEnsemble):
    other_attachment_networks: Sample


class Structure(OneEnsemble):
    sizes: Grid[Size]
    betas: Grid[Beta]


class Scaling(Section):
    sizes: Grid[Size]
    beta: Beta
    nodes: Annotated[Count, Field(le=10**8)]


class NoGrowth(Section):
    # Five nodes leave the links hardly any room, and beyond 54 the polynomials can overflow.
    size: Annotated[Whole, Field(ge=6, le=54)]
    beta: Beta
    steps: Annotated[Whole, Field(ge=40_000, le=10**9)]


class SinglePrecision(Section):
    betas: Grid[Beta]
    plain_networks: Sample
    permuting_networks: Sample


class Squared(Section):
    networks: Sample
    structure_networks: Sample


class GrowthSettings(Section):
    start_size: Annotated[Whole, Field(ge=4)]
    attachment: Attachment
    patience: Annotated[Count, Field(le=10**12)]
    job_seconds: Annotated[Positive, Field(ge=1)]
    fit_degrees: FitRange
    step: Step
    degrees: Degrees
    sweep: Sweep
    histogram: Histogram
    strengths: Strengths
    structure: Structure
    scaling: Scaling
    no_growth: NoGrowth
    single_precision: SinglePrecision
    squared: Squared
