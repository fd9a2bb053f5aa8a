"""What the keys in the paths of results cover, apart from the config."""

from collections.abc import Iterable
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

from netres.common.sources import PACKAGE, SCRIPTS, WORKFLOW_ROOT, Sources, digest

BEGAN = "NETRES_BEGAN"
"""The variable from which jobs learn when Snakemake read the code."""
CHANGED = "the code has changed since this run began, or a file: run again"
TRANSPORT_CODE = ("rare", "graphs", "transport")
GROWTH_CODE = ("growth",)
_SHARED_CODE = ("common", "errors.py", "storage.py", "pipeline/job.py")
_EVALUATING = ("tables", "claims", "bench", "assessment")
"""The modules of those packages whose names begin so take no part in any simulation."""
_LIBRARIES = ("numpy", "scipy", "igraph", "numba", "python-flint")
_version = cache(version)


def sampler(packages: Iterable[str], own_files: Iterable[Path] = ()) -> Sources:
    """Return what a simulation is made of: these `packages` of netres, and a user's `own_files`."""
    code = [
        file
        for file in _python_files(*packages, *_SHARED_CODE)
        if not any(part.startswith(_EVALUATING) for part in file.relative_to(PACKAGE).parts)
    ]
    return Sources.read([*code, *sorted(SCRIPTS.glob("*.py")), *own_files])


def all_code() -> list[Path]:
    """Return every file of netres that has a say in a figure or a table."""
    packages = {path.parent.name for path in PACKAGE.glob("*/__init__.py")} - {"commands"}
    rules = [*WORKFLOW_ROOT.glob("workflow/rules/*.smk"), WORKFLOW_ROOT / "workflow/claims.yaml"]
    return [*_python_files(*packages, "storage.py"), *SCRIPTS.glob("**/*.py"), *rules]


def key_of(sources: Sources, *settings: Any) -> str:
    """Return a hash of the `sources`, the `settings` and the versions of the libraries."""
    return digest(sources.key, settings, list(map(_version, _LIBRARIES)))


def checkpoint_of(job: Any) -> Path:
    """Return where a `job` saves its progress. It is Snakemake's, or a script's `snakemake`.

    The name covers all but the length of the job, so that a longer one finds the same checkpoint.
    """
    left_out = {"budget", "effort", "aim", "round", "allocation", "earlier", "sources"}
    given = [
        {name: value for name, value in named.items() if name not in left_out}
        for named in (job.wildcards, job.params, job.input)
    ]
    kind = Path(job.output[0]).stem.partition("-")[0]
    results = str(job.log[0]).rpartition("/logs/")[0]  # with the prefix of any host workflow
    return Path(results, "checkpoints", f"{kind}-{key_of(job.params.sources, given)}.npz")


def _python_files(*places: str) -> list[Path]:
    paths = (PACKAGE / place for place in places)
    return [file for path in paths for file in (path.rglob("*.py") if path.is_dir() else [path])]
