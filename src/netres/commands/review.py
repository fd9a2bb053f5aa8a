"""`netres redraw`, `article`, `report`, `compare` and `reference`: commands on a saved run."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from netres.common.sources import REFERENCE

Reference = Annotated[
    Path, typer.Option(exists=True, file_okay=False, show_default="the one that ships with netres")
]


class Picture(StrEnum):
    pdf = "pdf"
    png = "png"
    svg = "svg"


def redraw(
    to: Annotated[Path, typer.Option(help="The folder for the figures.")] = Path("figures/redrawn"),
    kind: Annotated[Picture, typer.Option("--format")] = Picture.pdf,
    reference: Reference = REFERENCE,
    style: Annotated[
        Path | None, typer.Option(exists=True, dir_okay=False, help="A matplotlib style file.")
    ] = None,
    stamp: Annotated[
        bool, typer.Option(help="Say in each figure's corner where its data come from.")
    ] = True,
) -> None:
    """Draw all paper-scale figures from the reference tables, without simulating."""
    from netres.review.redraw import redraw_figures

    for path in redraw_figures(reference, to, kind.value, style, stamp=stamp):
        typer.echo(path)


def article(
    to: Annotated[Path, typer.Option(help="The PDF to write.")] = Path(
        "figures/redrawn/article.pdf"
    ),
    reference: Reference = REFERENCE,
) -> None:
    """Typeset the replication article from the reference tables, without simulating."""
    from netres.review.article import saved_article

    _write(to, saved_article(reference))


def report(
    to: Annotated[Path, typer.Option(help="The page to write.")] = Path("figures/report.html"),
    reference: Reference = REFERENCE,
) -> None:
    """Write one offline page with the reference run's findings, figures and verdicts."""
    from netres.review.report import report_page

    _write(to, report_page(reference).encode())


def _write(path: Path, content: bytes) -> None:
    from netres.storage import whole_file

    with whole_file(path) as file:
        file.write(content)
    typer.echo(path)


def compare(
    figures: Annotated[Path, typer.Argument(help="The folder with your tables.")] = Path("figures"),
    reference: Reference = REFERENCE,
) -> None:
    """Compare your run with the reference, within error bars. Exits with 1 if they differ."""
    from netres.review.comparison import changed_verdicts, compare_runs

    table = compare_runs(figures, reference)
    typer.echo(table.to_string(index=False, float_format="{:.2f}".format))
    if len(changed := changed_verdicts(figures, reference)):
        typer.echo(f"\nVerdicts that changed:\n{changed.to_string(index=False)}")
    raise typer.Exit(int(table["verdict"].str.startswith("differs").any()))


def reference(
    to: Annotated[Path, typer.Argument(help="The folder to write.")],
    add: Annotated[
        bool,
        typer.Option("--add", help="Keep the folder's other tables, and give its verdicts anew."),
    ] = False,
) -> None:
    """Save the last run's finished tables and provenance, for the commands with `--reference`."""
    from netres.review.last_run import last_run
    from netres.review.provenance import save_reference

    for path in save_reference(last_run(), to, add):
        typer.echo(path)
