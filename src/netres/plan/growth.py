"""The jobs behind the growth paper's figures and tables."""

from netres.config import Config
from netres.plan.graph import Plan


def plan_growth(plan: Plan, config: Config) -> None:
    """Add them to the plan."""
