"""The `netres` command."""

import sys

import typer

from netres.commands.assess import assess
from netres.commands.bench import bench
from netres.commands.review import compare, redraw, reference, report
from netres.commands.workflow import run, status
from netres.errors import NetresError

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
app.command(context_settings={"ignore_unknown_options": True})(run)
for command in (status, redraw, report, compare, reference, assess, bench):
    app.command()(command)


@app.callback()
def netres() -> None:
    """Reproduce two papers on network resilience, and assess your own networks."""


def main() -> None:
    try:
        app()
    except (NetresError, OSError) as error:
        sys.exit(f"netres: {error}")
