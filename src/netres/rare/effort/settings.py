"""The config's `sampling` section, whose keys are also keywords of `netres.sample`."""

from typing import Annotated

from pydantic import Field

from netres.common.settings import Count, Positive, Real, Section, Whole

USUAL_SAMPLES = 100
"""In each rung, they give a tail of ten decades an error of about 0.15."""
MOST_RUNGS = 200
"""Each rung is a job. So many reach some 600 decades, and more would be a typing error."""
Rungs = Annotated[Whole, Field(ge=0, le=MOST_RUNGS)]


class Sampling(Section):
    """config.yaml explains each key. A length that is None follows the move (see `lengths`)."""

    draws: Annotated[Whole, Field(ge=50, le=10**7)] = 2000
    pilot_steps: Annotated[Whole, Field(ge=16)] | None = None
    burn_in: Count | None = None
    steps: Count | None = None
    wanted_samples: Count = USUAL_SAMPLES
    budget: Annotated[Real, Field(ge=1)] = 60
    record_every: Count | None = None
    upper_rungs: Rungs
    lower_rungs: Rungs
    depth: Positive
