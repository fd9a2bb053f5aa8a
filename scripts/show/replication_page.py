"""Write docs/replication.md from its template, with every number taken from results/reference/."""

from netres.common.sources import WORKFLOW_ROOT
from netres.review.replication_page import render

if __name__ == "__main__":
    (WORKFLOW_ROOT / "docs" / "replication.md").write_text(render(), encoding="utf-8")
