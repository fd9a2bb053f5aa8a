"""A run in HTML: one offline page for a saved run, and the first page of Snakemake's report."""

from base64 import b64encode
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from netres.review.narrative.evidence import Evidence
from netres.review.narrative.figures import FOLDER, LABELS, caption, figure_of
from netres.review.narrative.markup import as_html
from netres.review.narrative.passages import Narrative
from netres.review.redraw import redraw_figures
from netres.review.verdicts import Row


def report_page(reference: Path) -> str:
    """Return the page of the run that is saved in the folder `reference`."""
    evidence = Evidence.saved_in(reference)
    with TemporaryDirectory() as folder:
        return page_with(evidence, redraw_figures(reference, Path(folder), "png"))


def page_with(evidence: Evidence, pictures: Iterable[Path]) -> str:
    """Return a run's findings from its `evidence`, then its `pictures` with captions and claims."""
    narrative = Narrative(evidence)
    drawn = {path.stem: b64encode(path.read_bytes()).decode() for path in pictures}

    def table(claims: list[Row]) -> str:
        return as_html(narrative.markdown("claims", shown=claims) if claims else "")

    figures = [
        {
            "name": name,
            "label": LABELS.get(name, name),
            "png": drawn[name],
            "caption": as_html(caption(name)),
            "claims": table([row for row in evidence.claims if figure_of(row) == name]),
        }
        for name in LABELS | drawn
        if name in drawn
    ]
    pages = Environment(
        loader=FileSystemLoader(FOLDER),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
    )
    return pages.get_template("report.html.jinja").render(
        summary=as_html(narrative.markdown("summary")),
        figures=figures,
        other_claims=table([row for row in evidence.claims if figure_of(row) not in drawn]),
        run=as_html(narrative.markdown("run")),
    )


def first_page(evidence: Evidence) -> str:
    """Return the findings and every verdict from that `evidence`, for Snakemake's report."""
    narrative = Narrative(evidence)
    return as_html(narrative.markdown("summary") + "\n" + narrative.markdown("appendix"))
