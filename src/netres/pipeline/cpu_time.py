"""The CPU time of each simulation, which the job notes itself when it ends.

Snakemake's benchmarks do not give it. Their wall time grows on a busy machine, and after its first
15 seconds they sample a job's CPU time only every 30, so they miss its end.
"""

import time
from pathlib import Path

from netres.common.sources import digest
from netres.storage import whole_file


def note_cpu_time(output: str) -> None:
    """Note all the CPU time of this process, its start included, as the cost of that `output`."""
    with whole_file(_note(output)) as file:
        file.write(f"{time.process_time():.3f}\t{output}\n".encode())


def cpu_seconds(output: str) -> float:
    """Return what was noted for that `output`, or 0 if nothing was."""
    note = _note(output)
    return float(note.read_bytes().split()[0]) if note.exists() else 0.0


def _note(output: str) -> Path:
    prefix, results, rest = output.partition("results/")  # a host workflow adds a prefix
    return Path(prefix + results, "benchmarks", "cpu", f"{digest(rest)}.tsv")
