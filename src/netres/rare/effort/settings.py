"""The config's `sampling` section."""

from typing import Annotated

from pydantic import Field

from netres.common.settings import Count, Positive, Real, Section, Whole

USUAL_R = (0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9)
"""The rescaled values at which a rate function is extrapolated."""
MOST_RUNGS = 200
Rungs = Annotated[Whole, Field(ge=0, le=MOST_RUNGS)]


class Sampling(Section):
    draws: Annotated[Whole, Field(ge=50, le=10**7)]
    pilot_steps: Annotated[Whole, Field(ge=16)]
    burn_in: Count
    steps: Count
    wanted_samples: Count
    budget: Annotated[Real, Field(ge=1)]
    rescue: Annotated[Real, Field(ge=1)]
    record_every: Count
    upper_rungs: Rungs
    lower_rungs: Rungs
    depth: Positive
