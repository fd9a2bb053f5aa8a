"""The replication article, which Typst sets from a run's narrative and its drawn figures."""

import shutil
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

import typst

from netres.common.sources import digest
from netres.errors import NetresError
from netres.review.narrative.evidence import Evidence
from netres.review.narrative.figures import FOLDER
from netres.review.narrative.markup import as_html
from netres.review.narrative.passages import Narrative
from netres.review.redraw import redraw_figures

LAYOUT = FOLDER / "article.typ"


def article_text(evidence: Evidence) -> str:
    """Return the article on the run with this `evidence`, as the XML that the layout reads."""
    return f"<article>{as_html(Narrative(evidence).markdown('article'))}</article>"


def fingerprint(text: str) -> str:
    """Return a key for that `text` and the layout. A PDF has it among its keywords."""
    return f"netres-{digest(text, LAYOUT.read_text(encoding='utf-8'))}"


def typeset(evidence: Evidence, figures: Iterable[Path]) -> bytes:
    """Return the PDF of the article on the run with this `evidence`, given its `figures` as PDF.

    Typst uses its own fonts alone, and writes no date, so the same input gives the same bytes.
    """
    text = article_text(evidence)
    with TemporaryDirectory() as folder:
        for path in [LAYOUT, *figures]:
            shutil.copyfile(path, Path(folder, path.name))
        inputs = {"text": text, "fingerprint": fingerprint(text)}
        source = str(Path(folder, LAYOUT.name))
        return typst.compile(source, ignore_system_fonts=True, sys_inputs=inputs)


def saved_article(reference: Path) -> bytes:
    """Return the PDF of the article on the run that is saved in the folder `reference`."""
    evidence = Evidence.saved_in(reference)
    if not any(row["main"] for row in evidence.claims):
        raise NetresError(
            f"{reference} has no verdicts, or those of an earlier netres, and the article needs "
            "today's. `netres report` shows such a run."
        )
    with TemporaryDirectory() as folder:
        return typeset(evidence, redraw_figures(reference, Path(folder), "pdf", stamp=False))
