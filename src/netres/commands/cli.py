"""The `netres` command."""

import sys
from typing import Annotated

import typer

from netres import __version__
from netres.commands.assess import assess
from netres.commands.bench import bench
from netres.commands.review import article, compare, redraw, reference, report
from netres.commands.workflow import run, status
from netres.errors import NetresError

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
app.command(context_settings={"ignore_unknown_options": True})(run)
for command in (status, redraw, article, report, compare, reference, assess, bench):
    app.command()(command)


def _show_version(is_asked: bool) -> None:
    if is_asked:
        typer.echo(f"netres {__version__}")
        raise typer.Exit


@app.callback()
def netres(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version and exit.")
    ] = False,
) -> None:
    """Reproduce two papers on network resilience, and assess your own networks."""


def main() -> None:
    try:
        app()
    except (NetresError, OSError) as error:
        sys.exit(f"netres: {error}")
