"""Each figure's label, caption and claims.

A caption is the file in workflow/report/ that the figure's rule names for Snakemake's report. It
is plain text that only says what is drawn, and so holds for any run.
"""

import re
from fnmatch import fnmatchcase
from pathlib import Path

from netres.common.sources import WORKFLOW_ROOT
from netres.review.folders import kind_of
from netres.review.narrative.markup import as_text
from netres.review.verdicts import Row

FOLDER = WORKFLOW_ROOT / "workflow" / "report"
_ADDED = [
    *("fig7_control", "exponential_limit", "growth_scaling"),
    *("growth_single_precision", "growth_squared", "rate_functions"),
]
LABELS = {
    **{f"fig{number}": f"T{number}" for number in range(1, 11)},
    **{f"growth_fig{number}": f"G{number}" for number in range(1, 6)},
    **{name: f"A{number}" for number, name in enumerate(_ADDED, 1)},
}
"""The transport and the growth paper's figures keep their numbers, and A marks our additions."""
_SHOWN_IN = {
    "full_*": "fig2",
    "decay_order": "fig4",
    "resilient_depth": "fig4",
    "small_world_depth": "fig4",
    "erdos_renyi_depth": "fig6",
    "spatial_depth": "fig7",
    "split_*": "fig7_control",
    "fixed_positions_*": "fig7_control",
    "*limit_is_exponential": "exponential_limit",
    "*_closed_form": "exponential_limit",
    "growth_unselected_degrees": "growth_fig2",
    "growth_weighted_bimodal": "growth_fig4",
    "growth_cutoff_is_finite_size": "growth_scaling",
}
"""For the claims whose place in the paper does not name the figure of ours that shows them."""


def caption(name: str) -> str:
    """Return the caption of the figure of that `name` as one line of Markdown, with its label."""
    label, stem = (f"Fig. {LABELS[name]}", name) if name in LABELS else (name, kind_of(Path(name)))
    words = (FOLDER / f"{stem}.rst").read_text(encoding="utf-8").split()
    return f"**{as_text(label)}.** {' '.join(words)}"


def figure_of(claim: Row) -> str:
    """Return the name of the figure that shows this `claim`, or nothing if none does."""
    for pattern, name in _SHOWN_IN.items():
        if fnmatchcase(claim["claim"], pattern):
            return name
    named = re.findall(r"Fig\. (\w+)", claim["where"])
    return next((name for name, label in LABELS.items() if label in named), "")
