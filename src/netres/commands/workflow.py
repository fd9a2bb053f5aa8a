"""`netres run` and `netres status`."""

import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from netres.common.sources import WORKFLOW_ROOT

_PROFILE = "workflow/profiles/slurm"


def run(
    arguments: Annotated[list[str] | None, typer.Argument(help="Passed on to Snakemake.")] = None,
) -> None:
    """Run the workflow in the current folder, as in: netres run figures/fig4.pdf --cores 2"""
    shipped = _PROFILE if Path(_PROFILE).exists() else str(WORKFLOW_ROOT / _PROFILE)
    words = [shipped if word.rstrip("/") == _PROFILE else word for word in arguments or []]
    snakemake = [
        sys.executable,
        "-P",
        "-m",
        "snakemake",
        "--snakefile",
        str(WORKFLOW_ROOT / "Snakefile"),
    ]
    os.environ["PWD"] = str(Path.cwd())  # by which the rules find a config.yaml under --directory
    os.execv(sys.executable, [*snakemake, *words])


def status() -> None:
    """Show what is done for each figure, and what has not converged, in the last run that began."""
    from netres.review.last_run import last_run
    from netres.review.progress import progress_lines

    config = (begun := last_run()).config
    typer.echo(f"Preset {config['preset']}, seed {config['seed']}, sizes {config['sizes']}")
    for line in progress_lines(begun):
        typer.echo(line)
