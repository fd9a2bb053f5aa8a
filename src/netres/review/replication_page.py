"""The text of docs/replication.md, with every number from results/reference/."""

from netres.common.sources import REFERENCE
from netres.review.narrative.evidence import Evidence
from netres.review.narrative.passages import Narrative


def render() -> str:
    """Return the page as Markdown."""
    return Narrative(Evidence.saved_in(REFERENCE)).markdown("replication")
