"""Turns a config into the jobs of a run. The Snakemake rules only look their jobs up here."""

from netres.config import Config
from netres.plan.graph import Plan
from netres.plan.growth import plan_growth


def build_plan(config: Config) -> Plan:
    plan = Plan(note="" if config.preset == "paper" else f"{config.preset} preset")
    plan_growth(plan, config)
    return plan
