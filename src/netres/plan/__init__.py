"""Turns a config into the jobs of a run. The Snakemake rules only look their jobs up here."""

from netres.common.sources import file_hash
from netres.pipeline.claims import CLAIMS_FILE
from netres.pipeline.config import Config
from netres.plan.graph import Plan
from netres.plan.growth import plan_growth
from netres.plan.own import plan_own
from netres.plan.transport import plan_transport


def build_plan(config: Config) -> Plan:
    plan = Plan(note="" if config.preset == "paper" else f"{config.preset} preset")
    measured = [plan_transport(plan, config), plan_growth(plan, config)]
    claims = plan.table("claims", {"measured": measured}, {"claims": file_hash(CLAIMS_FILE)})
    plan.publish("figures/claims.csv", "export.py", {"table": [claims]})
    plan_own(plan, config)
    return plan
