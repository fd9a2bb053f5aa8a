"""The `netres` command."""

import typer

from netres.commands.assess import assess

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
app.command()(assess)


@app.callback()
def main() -> None:
    """Reproduce two papers on network resilience, and assess your own networks."""
