"""`netres assess`: the resilience of a network in a file."""

import io
import json
import math
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from netres.errors import NetresError

if TYPE_CHECKING:
    from netres.transport.assessment import Assessment

_READING = "Reading the file"
_PICTURES = (".pdf", ".png", ".svg")


def assess(
    file: Annotated[
        Path,
        typer.Argument(
            help="An edge list, CSV, matrix, GraphML, GML, Pajek, MATPOWER or TNTP file.",
            readable=False,
        ),
    ],
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
    plot: Annotated[
        Path | None, typer.Option(help="Draw the loads, on a map if it can: .pdf, .png or .svg.")
    ] = None,
    table: Annotated[
        Path | None, typer.Option("--csv", help="Write each link's load, circuits and N-1 result.")
    ] = None,
    length: Annotated[
        str | None,
        typer.Option(metavar="COLUMN", help="Route by this column or attribute, not by hops."),
    ] = None,
    scan: Annotated[bool, typer.Option(help="Fail every link in turn (the N-1 table).")] = True,
    cascade: Annotated[bool, typer.Option(help="Follow the cascade for each f_b.")] = True,
    backup_shares: Annotated[
        str, typer.Option("--fb", help="The cascade's values of f_b, with commas between.")
    ] = "0.5,1,1.5,2,2.5,3",
    cores: Annotated[
        int | None, typer.Option(min=1, show_default="all", help="Cores for the scan.")
    ] = None,
    progress: Annotated[bool, typer.Option(help="Show long steps' progress on stderr.")] = True,
    largest_component: Annotated[
        bool,
        typer.Option(
            "--largest-component",
            help="Assess the largest part of a disconnected network.",
            rich_help_panel=_READING,
        ),
    ] = False,
    columns: Annotated[
        str | None,
        typer.Option(
            help="The columns of a link's ends, as in from,to or 2,3.", rich_help_panel=_READING
        ),
    ] = None,
    header: Annotated[
        bool | None,
        typer.Option(help="Whether the first row is a header.", rich_help_panel=_READING),
    ] = None,
    separator: Annotated[
        str | None, typer.Option(help="One character, tab or space.", rich_help_panel=_READING)
    ] = None,
    encoding: Annotated[
        str | None,
        typer.Option(help="For files that are not Unicode: cp1252, say.", rich_help_panel=_READING),
    ] = None,
) -> None:
    """Report a network's backup capacity, cascades, N-1 table and bridges."""
    from netres.networks.names import printable
    from netres.networks.read_network import read_network
    from netres.transport.assessment import Assessment
    from netres.transport.assessment_csv import write_links
    from netres.transport.assessment_report import as_data, as_text

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # for names that a code page lacks
    try:
        shares = _parse_shares(backup_shares) if cascade else []
        if plot and plot.suffix.lower() not in _PICTURES:
            raise NetresError(f"--plot needs a name that ends in {', '.join(_PICTURES)}: {plot}")
        network = read_network(
            file,
            largest_component=largest_component,
            columns=None if columns is None else columns.split(","),
            header=header,
            separator=separator,
            encoding=encoding,
            length=length,
        )
        _check_outputs(file, plot, table)
        assessment = Assessment(
            network.graph,
            cores=cores or _all_cores(),
            progress=progress,
            by_length=length is not None,
        )
        if plot:
            _draw(assessment, plot)
        if table:  # before the report, whose reader may close the pipe early
            with _writing(table):
                write_links(table, assessment, scan)
        if as_json:
            typer.echo(json.dumps(as_data(network, assessment, shares, scan), allow_nan=False))
        else:
            for place, paragraph in enumerate(as_text(network, assessment, shares, scan)):
                typer.echo(f"\n{paragraph}" if place else paragraph)
    except NetresError as error:
        typer.echo(f"netres: {printable(str(error))}", err=True)
        raise typer.Exit(1) from None


def _check_outputs(file: Path, *outputs: Path | None) -> None:
    """Before the long steps, so that a bad path wastes none of them."""
    paths = [path for path in outputs if path]
    if len({path.resolve() for path in paths}) < len(paths):
        raise NetresError("--csv and --plot need different files")
    for path in paths:
        with _writing(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            if path.exists() and path.samefile(file):
                raise NetresError(f"{path} is the network's own file: write to another")
            if path.is_dir() or not os.access(path if path.exists() else path.parent, os.W_OK):
                raise NetresError(f"cannot write {path}: it is a folder, or is protected")


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise NetresError(f"cannot write {path}: {error.strerror}") from None


def _parse_shares(text: str) -> list[float]:
    try:
        shares = [float(word) for word in text.split(",")]
    except ValueError:
        shares = [math.nan]
    if not all(0 <= share < math.inf for share in shares):
        raise NetresError(f"--fb takes numbers from 0 up, as in 0.5,1,2, not '{text}'")
    return shares


def _all_cores() -> int:
    """Those that this process may use, which on a cluster are fewer than the machine has."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _draw(assessment: "Assessment", path: Path) -> None:
    from netres.networks.names import printable
    from netres.plots.loads import loads_figure
    from netres.plots.style import save_figure
    from netres.transport.assessment_report import link_name

    graph, top = assessment.graph, assessment.top_failure
    marked = {top.link: f"highest load: {link_name(assessment, top.link)}"}
    if top.worst_hit is not None:
        marked[top.worst_hit] = f"worst hit when it fails: {link_name(assessment, top.worst_hit)}"
    names = [printable(label) for label in graph.vs["label"]]
    with _writing(path):
        save_figure(loads_figure(graph, assessment.loads, names, marked), path)
