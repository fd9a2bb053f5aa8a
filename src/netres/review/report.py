"""One offline page of a saved run: its verdicts, and its figures with their captions."""

import json
from base64 import b64encode
from pathlib import Path
from tempfile import TemporaryDirectory

from netres.errors import NetresError
from netres.review.folders import kind_of
from netres.review.redraw import redraw_figures
from netres.review.verdicts import TEMPLATES, rendered, verdict_rows


def report_page(reference: Path) -> str:
    if not (provenance := reference / "provenance.json").exists():
        raise NetresError(f"{reference} has no provenance.json: save a run by `netres reference`")
    with TemporaryDirectory() as folder:
        figures = [
            {
                "name": path.stem,
                "png": b64encode(path.read_bytes()).decode(),
                "caption": (TEMPLATES / f"{kind_of(path)}.rst").read_text(encoding="utf-8"),
            }
            for path in redraw_figures(reference, Path(folder), "png")
        ]
    return rendered(
        "report.html.jinja",
        run=json.loads(provenance.read_bytes()),
        claims=verdict_rows(reference / "claims.csv", reference / "tables" / "readings.csv"),
        figures=figures,
    )
